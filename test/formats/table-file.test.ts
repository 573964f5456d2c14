import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { State } from '../../src/engine/store/state';
import { SAVE_VERSION } from '../../src/formats/migrations';
import { readTableFile, writeTableFile } from '../../src/formats/table-file';
import { RULESETS } from '../../src/rules/registry';
import { refusal } from '../server/harness';
import { fixtureFile, repacked, VERSIONS } from '../support/files';
import { randomSource } from '../support/random-play';
import { sampleSave, sha256 } from './sample';

const read = (bytes) => readTableFile(bytes, RULESETS);
const write = async (save, picture?) => Buffer.concat(await writeTableFile(save, async () => picture));
const latest = () => fixtureFile(`table-${VERSIONS.at(-1)}.zip`);

test.each(VERSIONS)('format %i has a table fixture, which is read', async (version) => {
  const { save, pictures } = await read(fixtureFile(`table-${version}.zip`));
  expect([save.version, save.title, save.checkpoints[0].name]).toEqual([SAVE_VERSION, 'Lay-by', 'Before the ram']);
  expect(save.history.map(({ label }) => label)).toContain('Truck: Run Down');
  const { art } = new State(save.checkpoints[0].records).get('unit', 'truck');
  expect([...pictures.values()].map((bytes) => `picture:${sha256(bytes)}:8x16`)).toEqual([art]);
});

test('a map’s picture is packed even when only the history has it, and a user’s text names none', async () => {
  const picture = strToU8('a map');
  const save = sampleSave((send, state) => {
    const backdrop = { box: { left: 0, top: 0, right: 20, bottom: 20 }, pixels: [9, 9], id: sha256(picture) };
    const notes = `"art":"picture:${'a'.repeat(64)}:1x1"`;
    send({ type: 'edit', subject: { kind: 'profile', id: 'truck' }, path: ['notes'], value: notes });
    send({ type: 'new-encounter', opening: { scene: { ...state.scene, backdrop }, features: [], units: [] } });
    send({ type: 'undo' });
  });
  expect((await read(await write(save, picture))).pictures).toEqual(new Map([[sha256(picture), picture]]));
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
    ['too large unpacked', stating(501e6, latest), /unpacks to more than the limit of 500 MB/],
    ['larger than it says', stating(10, edited('history.jsonl', /^/, ' '.repeat(1e7))), /history\.jsonl does not unpack/],
    ['over 200 MB', () => new Uint8Array(200e6 + 1), /limit of 200 MB/],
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
