import { describe, expect, test } from 'vitest';
import { startersOf } from '../../src/engine/contract/ruleset';
import { RULESETS } from '../../src/rules/registry';
import { ask, fixtureFile, playedSave } from '../support/files';
import { damagedCopy, IS_LONG, mutated, PATIENCE } from '../support/mutation';
import { quartered } from '../support/pictures';
import { randomSource } from '../support/random-play';
import { tableFileOf } from '../support/table-files';
import { line, universalVtt } from '../support/universal-vtt';
import { UPLOADS } from './endpoints';
import { call, connect, serve } from './harness';
import { Verdicts } from './verdicts';

const json = (value) => Buffer.from(JSON.stringify(value));
const either = (random, bytes) =>
  random.int(0, 3) === 0 ? damagedCopy(random, bytes) : json(mutated(random, JSON.parse(bytes)));

/** For each kind of upload, what a GM does next with one that was accepted. */
const USES = {
  async '/api/maps'(server, { id, plan }, verdicts) {
    const [right, bottom] = plan?.cells ?? [10, 8];
    const map = { kind: 'file', upload: id, box: { left: 0, top: 0, right, bottom }, unclosed: 'doors' };
    const wanted = { table: null, rules: 'speed-bands', grid: 'square', scale: 'dm', fog: 'sight', map };
    const table = await ask(server, '/api/encounters', '', wanted);
    verdicts.require('an encounter', table);
    if (table.key) (await connect(server, table.key)).socket.close();
  },
  async '/api/tokens'(server, { art }, verdicts) {
    verdicts.require('a token', (await call(server, `/tokens/${art.split(':')[1]}/FF0000/wreck`)).body);
  },
  async '/api/handouts'(server, { art }, verdicts) {
    verdicts.require('a handout', (await call(server, `/handouts/${art.split(':')[1]}`)).body);
  },
  async '/api/garage/import'(server, { id }, verdicts) {
    verdicts.require('an export', await ask(server, '/api/garage/export', '', { id }));
  },
  async '/api/tables/import'(server, { key }, verdicts) {
    const gm = await connect(server, key);
    const tv = await connect(server, gm.roomStatus.joinLinks.screenKey);
    const { checkpoints } = await ask(server, '/api/table/checkpoints', key);
    const replay = (type) => gm.socket.emitWithAck('replay', { type });
    for (const type of ['open', 'close']) verdicts.watch(type, await replay(type));
    for (const type of ['redo', ...Array(12).fill('undo')]) verdicts.watch(type, await gm.send({ type }));
    for (const { id } of checkpoints)
      verdicts.require('a checkpoint', await ask(server, '/api/table/checkpoints/return', key, { id }));
    verdicts.require('the log', await ask(server, '/api/table/log', key, { secrets: true }));
    for (const { socket } of [gm, tv]) socket.close();
  },
};

/** One file in ten goes to some other upload, as it does when a GM picks the wrong one. */
async function fuzz(paths, [quick, long], make) {
  const [server, verdicts, random] = [await serve(), new Verdicts(), randomSource(1)];
  for (let count = 0; count < (IS_LONG ? long : quick); count++) {
    const [bytes, path] = [await make(random), random.pick(random.int(0, 9) > 0 ? paths : UPLOADS)];
    const answer = await ask(server, path, '', bytes);
    verdicts.count([count, path], answer);
    if (answer.refused === undefined) await USES[path](server, answer, verdicts);
    verdicts.watch([count, path, 'in use'], {});
  }
  verdicts.expectNoError();
  return verdicts;
}

describe('a mutated file is refused with a cause, or can be used', { timeout: PATIENCE }, () => {
  test.each(['png', 'jpeg', 'webp'])('a %s picture', async (format) => {
    const bytes = await quartered(40, 30).withMetadata({ orientation: 6 }).toFormat(format).toBuffer();
    await fuzz(['/api/maps', '/api/tokens'], [4, 80], (random) => damagedCopy(random, bytes));
  });

  test('a Universal VTT map', async () => {
    const bytes = universalVtt({
      line_of_sight: [line(1, 1, 5, 1, 5, 5)],
      objects_line_of_sight: [line(6, 6, 7, 6, 7, 7, 6, 6.01)],
      portals: [{ bounds: line(1, 1, 1, 2), closed: false }],
      image: '',
    });
    expect((await fuzz(['/api/maps'], [30, 1500], (random) => either(random, bytes))).accepted).toBeGreaterThan(0);
  });

  test('a vehicle', async () => {
    const plain = RULESETS.flatMap(({ id, templates }) =>
      templates.map(({ name, art, sheet }) =>
        json({ format: 'hexroad-vehicle', version: 1, ruleset: id, name, art, sheet }),
      ),
    );
    const make = (random) => either(random, random.int(0, 9) > 0 ? random.pick(plain) : fixtureFile('vehicle-1.json'));
    expect((await fuzz(['/api/garage/import'], [30, 1500], make)).accepted).toBeGreaterThan(0);
  });

  test('a table’s zip', async () => {
    await fuzz(['/api/tables/import'], [20, 1000], (random) => damagedCopy(random, fixtureFile('table-1.zip')));
  });

  test.each(RULESETS)('the records of a table of $title', async (ruleset) => {
    const whole = playedSave(startersOf([ruleset])[0], 1, 4);
    await fuzz(['/api/tables/import'], [6, 80], (random) => {
      const save = structuredClone(whole);
      const { changes, events } = random.pick(save.history);
      const lists = [save.records, save.records, changes, events, save.checkpoints[0].records];
      const list = random.pick(lists.filter(({ length }) => length > 0));
      const kind = random.pick([...new Set(list.map(({ kind }) => kind))]);
      const index = list.indexOf(random.pick(list.filter((each) => each.kind === kind)));
      list[index] = mutated(random, list[index]);
      // Some are too broken to be written at all.
      return tableFileOf(save).catch(() => Buffer.from('PK'));
    });
  });
});
