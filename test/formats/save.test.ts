import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MIGRATIONS, SAVE_VERSION } from '../../src/formats/migrations';
import { speedBands } from '../../src/rules/speed-bands';
import { listDesigns, putDesign } from '../../src/server/storage/garage/designs';
import { upgradeTable } from '../../src/server/storage/upgrading';
import { sceneSchema } from '../../src/world/scene';
import { unitSchema } from '../../src/world/unit';
import { connect, playing, serve, shown, terminal } from '../server/harness';
import { VERSIONS } from '../support/files';
import { putFormat1, readSave } from '../support/saves';
import { runDown, sampleSave, takeTheHit } from './sample';

const fixture = (version) => JSON.parse(readFileSync(new URL(`fixtures/version-${version}.json`, import.meta.url)));

test('every format before the latest has its fixtures', () => {
  for (let version = 1; version < SAVE_VERSION; version++) {
    expect(VERSIONS).toContain(version);
    expect(fixture(version).version).toBe(version);
  }
});

describe.each(VERSIONS)('format version %i', (version) => {
  test('upgrades to the shapes of today, in its records and its history', async () => {
    const server = await serve();
    const { records, history } = readSave(server.database, (await server.addGame(fixture(version))).id);
    const schemas = {
      unit: unitSchema.extend({ sheet: speedBands.sheetSchema }),
      scene: sceneSchema,
    };
    const all = [...records, ...history.flatMap(({ changes }) => changes)];
    for (const [kind, schema] of Object.entries(schemas)) {
      const found = all.flatMap((put) => (put.kind === kind ? [put.before, put.after].filter(Boolean) : []));
      expect(found).not.toHaveLength(0);
      for (const record of found) expect(schema.parse(record)).toEqual(record);
    }
    const { house } = records.find(({ kind }) => kind === 'game').after;
    expect(speedBands.houseSchema.parse(house)).toEqual(house);
  });

  test('opens at its prompt, goes back and forth through its history, and plays on', async () => {
    const { gm } = await playing(fixture(version));
    const opened = shown(gm);
    expect(gm.view.get('prompt').unit).toBe('pickup');
    expect(gm.history).toEqual({ undo: 'Truck: Run Down', redo: 'Roll d100' });

    const { stepsDone } = fixture(version);
    for (let step = 0; step < stepsDone; step++) await gm.send({ type: 'undo' });
    expect([gm.history.undo, gm.view.get('prompt')]).toEqual([null, undefined]);
    for (let step = 0; step < stepsDone; step++) await gm.send({ type: 'redo' });
    expect(shown(gm)).toEqual(opened);

    expect(await gm.send(takeTheHit(gm.view))).toEqual({ done: true });
    expect(gm.view.get('prompt')).toBeUndefined();
    expect(gm.view.get('unit', 'pickup').sheet.lastHit).not.toBe('none');
  });
});

describe('migrations', () => {
  const marking = (mark) => ({
    record: (record, { kind, ruleset }) =>
      kind === 'unit' ? { ...record, marks: [...(record.marks ?? []), `${mark} ${ruleset}`] } : record,
    event: (event) => ({ ...event, marks: [...(event.marks ?? []), mark] }),
  });
  const [A, B] = [marking('a'), marking('b')];
  const marksIn = (things) => new Set(things.map(({ marks }) => marks?.join()));

  /** A table as format 1 stored it, not yet upgraded. */
  async function stored(game = fixture(1)) {
    const server = await serve();
    const { database, lobby } = server;
    const table = await lobby.addTable({ ...game, parts: [] }, (id) => putFormat1(database, id, game));
    return { server, database, ...table };
  }

  test('run in order on the records, and on both sides and the events of each stored step', async () => {
    const { database, id } = await stored();
    upgradeTable(database, id, [A, B]);
    upgradeTable(database, id, [A, B]);

    const { version, records, history, stepsDone } = readSave(database, id);
    const units = (puts) => puts.filter(({ kind }) => kind === 'unit');
    const changes = units(history.flatMap((entry) => entry.changes));
    const both = new Set(['a speed-bands,b speed-bands']);
    expect([version, stepsDone, history.length]).toEqual([3, fixture(1).stepsDone, fixture(1).history.length]);
    expect(marksIn(units(records).map(({ after }) => after))).toEqual(both);
    expect(marksIn(changes.flatMap(({ before, after }) => [before, after]))).toEqual(both);
    expect(marksIn(history.flatMap(({ events }) => events))).toEqual(new Set(['a,b']));
  });

  test('run on checkpoints, and on the designs in the garage', async () => {
    const checkpoints = [{ name: 'Start', savedAt: 5, records: fixture(1).records }];
    const records = fixture(1).records.filter(({ kind }) => kind !== 'unit');
    const { database, id } = await stored({ ...fixture(1), records, history: [], checkpoints });
    upgradeTable(database, id, [A, B]);
    const save = readSave(database, id);
    expect(save.checkpoints).toEqual([{ number: 1, name: 'Start', savedAt: 5 }]);
    const units = save.stored.flatMap(({ kind, after }) => (kind === 'unit' ? after : []));
    expect(marksIn(units)).toEqual(new Set(['a speed-bands,b speed-bands']));

    putDesign(database, 'speed-bands', { name: 'Mule', art: 'car', sheet: {} });
    const rename = {
      record: (design, { kind, ruleset }) => ({ ...design, name: `${design.name} ${kind} ${ruleset}` }),
    };
    expect(listDesigns(database, [...MIGRATIONS, rename])[0].name).toBe('Mule design speed-bands');
  });

  test('a table skips those that it has had', async () => {
    const server = await serve();
    const { id } = await server.addGame({ ...sampleSave((send, state) => send(runDown(state))), version: 2 });
    upgradeTable(server.database, id, [A, B]);
    expect(marksIn(readSave(server.database, id).history.flatMap(({ events }) => events))).toEqual(new Set(['b']));
  });

  test('one that throws leaves the table as it was, for the next start to upgrade', async () => {
    const { server, database, id, key } = await stored();
    expect(() => upgradeTable(database, id, [A, { event: (event) => event.missing.field }])).toThrow(TypeError);
    expect((await connect(await server.restart(), key)).history.undo).toBe('Truck: Run Down');
  });

  test('a table that cannot be upgraded says so, and keeps no other shut', async () => {
    const said = terminal();
    const { server, key } = await stored({ ...fixture(1), records: [] });
    const other = await server.addGame(sampleSave());
    const again = await server.restart();
    expect(said()).toContain('"Lay-by" could not be upgraded');
    await expect(connect(again, key)).rejects.toThrow(/could not be upgraded from format 1/);
    expect((await connect(again, other.key)).view.scene.name).toBe('Lay-by');
  });

  test('a table from a newer version is refused with the cause, and is left alone', async () => {
    terminal();
    const server = await serve();
    const { id, key } = await server.addGame({ ...fixture(1), version: SAVE_VERSION + 1 });
    const before = readSave(server.database, id);
    await expect(connect(server, key)).rejects.toThrow(/Lay-by was saved by a newer Hexroad.*Update/);
    expect(readSave(server.database, id)).toEqual(before);
  });
});
