import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { State } from '../../src/engine/store/state';
import { pack } from '../../src/formats/files/writing';
import { SAVE_VERSION } from '../../src/formats/migrations';
import { onTableAt } from '../../src/formats/save';
import { RULESETS } from '../../src/rules/registry';
import { CHUNK_DOTS } from '../../src/world/fog';
import { refusal } from '../server/harness';
import { fixtureFile, repacked, VERSIONS } from '../support/files';
import { randomSource } from '../support/random-play';
import { contentsOf, readTable as read, tableFileOf } from '../support/table-files';
import { fightOf } from './fights';
import { roll, runDown, sampleSave, sha256 } from './sample';

const BOMBS = Object.fromEntries(['bomb-a', 'bomb-b', 'bomb-c'].map((name) => [name, strToU8('0')]));
const latest = () => fixtureFile(`table-${VERSIONS.at(-1)}.zip`);

test.each(VERSIONS)('format %i has a table fixture, which is read', async (version) => {
  const { pictures, ...save } = await read(fixtureFile(`table-${version}.zip`));
  expect([save.version, save.title, save.checkpoints[0].name]).toEqual([SAVE_VERSION, 'Lay-by', 'Before the ram']);
  expect(save.history.map(({ label }) => label)).toContain('Truck: Run Down');
  const { art } = new State(onTableAt(save.stored, save.checkpoints[0].number)).get('unit', 'truck');
  expect([...pictures.values()].map((bytes) => `picture:${sha256(bytes)}:8x16`)).toEqual([art]);
});

test('a map’s picture is packed even when only the history has it, and a user’s text names none', async () => {
  const picture = Buffer.from('a map');
  const backdrop = { box: { left: 0, top: 0, right: 20, bottom: 20 }, pixels: [9, 9], id: sha256(picture) };
  const save = sampleSave((send) => {
    const notes = `"art":"picture:${'a'.repeat(64)}:1x1"`;
    send({ type: 'edit', subject: { kind: 'profile', id: 'truck' }, path: ['notes'], value: notes });
  });
  const { after } = save.records.find(({ kind }) => kind === 'scene');
  save.history.at(-1).changes.push({ kind: 'scene', id: '', before: { ...after, backdrop }, after });
  expect((await read(await tableFileOf(save, picture))).pictures).toEqual(new Map([[sha256(picture), picture]]));
});

test.each(RULESETS)('the fight that `npm run fixture` writes for $title is read back', async (ruleset) => {
  const { history, checkpoints } = await read(await tableFileOf(fightOf(ruleset)));
  expect([history.length > 0, checkpoints[0].name]).toEqual([true, 'First question']);
});

test('an export over the limit is refused, and blames the history only if it has one', async () => {
  const save = sampleSave((send) => send(roll()));
  expect(await pack(contentsOf(save), 5000)).toEqual(refusal(/over the limit.*Try without the history/));
  expect((await pack(contentsOf({ ...save, history: [] }), 5000)).refused).toMatch(/^(?!.*history).*over the limit/);
});

test('a long entry is read as several short ones, which make the same changes and animate once', async () => {
  const save = sampleSave((send, state) => send(runDown(state)));
  const chunk = (id) => ({ kind: 'fogChunk', id: `${id}`, before: null, after: Array(CHUNK_DOTS).fill(-(2 ** 31)) });
  const long = save.history.at(-1);
  long.changes.push(...Array.from({ length: 3000 }, (_, id) => chunk(id)));
  long.events.push({ kind: 'shot', unit: 'truck', target: 'pickup', hit: true, weapon: 'shell', secret: false });
  const short = (await read(await tableFileOf(save))).history.filter(({ step }) => step === long.step);
  expect(short.length).toBeGreaterThan(1);
  for (const list of ['changes', 'events'])
    expect(JSON.stringify(short.flatMap((entry) => entry[list]))).toBe(JSON.stringify(long[list]));
});

describe('a campaign that does not fit together is refused', () => {
  const save = sampleSave((send) => [send(roll()), send(roll())]);
  const checkpoints = [{ name: 'Dawn', savedAt: 0, records: save.records.filter(({ kind }) => kind !== 'listing') }];
  const whole = tableFileOf({ ...save, checkpoints, backstage: save.records });
  const changed = async (name, change) =>
    repacked(await whole, ({ edit }) =>
      edit(`${name}.jsonl`, (text) => {
        const items = text.trim().split('\n').map(JSON.parse);
        change(items, (holder, kind, until?) =>
          items.find((each) => each.holder === holder && each.kind === kind && each.until === until),
        );
        return items.map((item) => JSON.stringify(item)).join('\n');
      }),
    );
  const drop = (items, item) => items.splice(items.indexOf(item), 1);
  const staged = (items, step, more = {}) => items.push({ ...items[0], backstage: 'second', step, ...more });

  test('but a backstage history may start after step 1', async () => {
    const { history } = await read(await changed('history', (all) => [staged(all, 7), staged(all, 8)]));
    expect(history.flatMap(({ backstage, step }) => (backstage ? step : []))).toEqual([7, 8]);
  });

  // biome-ignore format: a table
  test.each([
    ['no listing', 'records', (all, of) => drop(all, of('second', 'listing')), /has no listing record/],
    ['no fight backstage', 'records', (all, of) => drop(all, of('second', 'fight')), /has no fight record/],
    ['no scene at a checkpoint', 'records', (all, of) => drop(all, of('first', 'scene', 2)), /“Dawn” has no scene/],
    ['a unit of the table itself', 'records', (all, of) => all.unshift({ ...of('first', 'unit'), holder: '' }), /belongs to no encounter/],
    ['an unknown encounter on the table', 'records', (_, of) => Object.assign(of('', 'game').after, { encounter: 'x' }), /the table names an encounter/],
    ['the same at a checkpoint', 'records', (_, of) => Object.assign(of('', 'game', 2).after, { encounter: 'x' }), /“Dawn” names an encounter/],
    ['a deleted one on the table', 'records', (_, of) => Object.assign(of('first', 'listing').after, { deleted: true }), /on the table, but deleted/],
    ['an end before the start', 'records', (_, of) => Object.assign(of('first', 'unit', 2), { since: 2 }), /ends before it begins/],
    ['two at once', 'records', (_, of) => Object.assign(of('first', 'scene'), { since: 1 }), /scene twice at one time/],
    ['scattered records', 'records', (all, of) => all.push(...drop(all, of('first', 'unit'))), /apart from the other records/],
    ['checkpoints out of order', 'checkpoints', (all) => all.push(all[0]), /out of order/],
    ['too many checkpoints', 'checkpoints', (all) => all.push(...Array.from({ length: 100 }, (_, i) => ({ ...all[0], number: i + 2 }))), /over 100 checkpoints/],
    ['a gap backstage', 'history', (all) => [staged(all, 3), staged(all, 5)], /step 5 of a backstage history comes after step 3/],
    ['an unknown backstage', 'history', (all) => staged(all, 1, { backstage: 'x' }), /names an encounter/],
    ['an unknown holder', 'history', (all) => Object.assign(all[0], { holder: 'x' }), /names an encounter/],
    ['half a step with holders', 'history', (all) => all.push({ ...all.at(-1), holder: '' }), /whose records/],
  ])('%s', async (_, name, change, reason) => expect(await read(await changed(name, change))).toEqual(refusal(reason)));

  test('a line without end', async () => {
    const file = repacked(await whole, ({ edit }) => edit('history.jsonl', () => ' '.repeat(33e6)));
    expect(await read(file)).toEqual(refusal(/a line of history.jsonl is over the limit of 32 MB/));
  });
});

test('one that was unpacked, saved on Windows and packed again in a folder is the same', async () => {
  const again = repacked(latest(), ({ members, edit }) => {
    for (const name of Object.keys(members)) {
      if (name.includes('.json') && members[name].length > 0)
        edit(name, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
      members[`Ma table é/${name}`] = members[name];
      delete members[name];
    }
  });
  expect(await read(again)).toEqual(await read(latest()));
});

describe('a bad file is refused with its cause', () => {
  const edited = (name, from, to) => () =>
    repacked(latest(), ({ edit }) => edit(name, (text) => text.replace(from, to)));
  const pictureIn = (members) => Object.keys(members).find((name) => name.startsWith('pictures/'));
  /** Its list of contents states another size for the history. */
  const stating = (size, zip) => () => {
    const bytes = Buffer.from(zip());
    bytes.writeUInt32LE(size, bytes.lastIndexOf('history.jsonl') - 22);
    return bytes;
  };
  const bomb = () => {
    const bytes = Buffer.from(repacked(latest(), ({ members }) => Object.assign(members, BOMBS)));
    for (const name of Object.keys(BOMBS)) bytes.writeUInt32LE(3e9, bytes.lastIndexOf(name) - 22);
    return bytes;
  };
  // biome-ignore format: a table
  test.each([
    ['empty', () => new Uint8Array(), /is empty/],
    ['cut short', () => latest().subarray(0, -30), /cut short/],
    ['two letters', () => strToU8('PK'), /cut short/],
    ['plain text', () => strToU8('Dear diary'), /not a table file/],
    ['a vehicle', () => fixtureFile('vehicle-1.json'), /holds a vehicle.*garage/],
    ['another zip', () => zipSync({ 'notes.txt': strToU8('x') }), /no table\.json/],
    ['newer', edited('table.json', /"version": \d+/, '"version": 99'), /newer Hexroad \(format 99/],
    ['other rules', edited('records.jsonl', 'speed-bands', 'chess'), /no rules called “chess”/],
    ['a broken line', edited('history.jsonl', '\n', '\n{'), /line 2 of history\.jsonl is not JSON/],
    ['nested without end', edited('history.jsonl', '"label"', `"x":${'['.repeat(1e5)}${']'.repeat(1e5)},"label"`), /line 1 of history\.jsonl is nested too deeply/],
    ['a NUL in its title', edited('table.json', '"Lay-by"', '"\\u0000"'), /at title.*cannot be stored/],
    ['no scene', edited('records.jsonl', /.*"kind":"scene".*\n/, ''), /has no scene record/],
    ['a vast map', edited('records.jsonl', '"width":20', '"width":1e30'), /scene.*far too large/],
    ['a broken wall', edited('records.jsonl', /^/, '{"kind":"feature","id":"w","after":{"id":"w","kind":"wall"}}\n'), /feature w in the table/],
    ['a bad sheet', edited('checkpoints.jsonl', /"integrity":\d+/, '"integrity":-1'), /unit \w+ in the checkpoint “Before the ram”, at sheet\.integrity/],
    ['a bad history', edited('history.jsonl', /"heading":0/, '"heading":"north"'), /step \d of the history/],
    ['a missing step', edited('table.json', /"stepsDone": \d+/, '"stepsDone": 50'), /but 50 were played/],
    ['a broken task', edited('records.jsonl', /"drive":\{/, '"drive":null,"was":{'), /agenda in the table/],
    ['no picture', () => repacked(latest(), ({ members }) => delete members[pictureIn(members)]), /pictures\/\w+ is missing/],
    ['another picture', () => repacked(latest(), ({ members, edit }) => edit(pictureIn(members), () => 'x')), /not the picture/],
    ['too large unpacked', stating(501e6, latest), /history\.jsonl is over the limit of 500 MB/],
    ['larger than it says', stating(10, edited('history.jsonl', /^/, ' '.repeat(1e7))), /history\.jsonl does not unpack/],
    ['a zip bomb', bomb, /unpacks to more than the limit of 8 GB/],
  ])('%s', async (_, file, reason) => expect(await read(file())).toEqual(refusal(reason)));

  test('a changed bit is noticed, or changes nothing', async () => {
    const [random, whole] = [randomSource(1), await read(latest())];
    let refused = 0;
    for (let count = 0; count < 150; count++) {
      const bytes = latest();
      bytes[random.int(0, bytes.length - 1)] ^= 1 << random.int(0, 7);
      const file = await read(bytes);
      if ('refused' in file) refused++;
      else expect(file).toEqual(whole);
    }
    expect(refused).toBeGreaterThan(100);
  });
});
