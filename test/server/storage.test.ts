import Sqlite from 'libsql';
import { describe, expect, test, vi } from 'vitest';
import { RECENT_LOG } from '../../src/engine/store/log';
import { LAYOUT } from '../../src/server/storage/layout';
import { roll, sampleSave } from '../formats/sample';
import { readSave } from '../support/saves';
import { connect, playing, post, serve, shown, terminal } from './harness';

const [UNDO, REDO, DONE] = [{ type: 'undo' }, { type: 'redo' }, { done: true }];

const afterRolls = (open, secret = 0) =>
  sampleSave((send) => {
    for (let count = 0; count < open + secret; count++) send(roll('d6', count >= open));
  });

describe('commands', () => {
  test('a command that is sent again is applied once, also after a restart or an undo', async () => {
    const { server, table, gm } = await playing();
    const lines = gm.view.all('log').length;
    expect([await gm.send(roll(), 'same-command'), await gm.send(roll(), 'same-command')]).toEqual([DONE, DONE]);
    expect(gm.view.all('log')).toHaveLength(lines + 1);

    const again = await connect(await server.restart(), table.key);
    expect(await again.send(roll(), 'same-command')).toEqual(DONE);
    expect(again.view.all('log')).toHaveLength(lines + 1);
    await again.send(UNDO);
    await again.send(roll(), 'same-command');
    expect(again.view.all('log')).toHaveLength(lines);
  });

  test('the update comes before the reply', async () => {
    const { gm } = await playing();
    const heardAtReply = await new Promise((resolve) => {
      gm.socket.emit('command', { id: 'a-command-id', command: roll() }, () => resolve([...gm.heard]));
    });
    expect(heardAtReply.map(([event]) => event)).toEqual(['welcome', 'update']);
  });

  test('undo and redo carry on after a restart', async () => {
    const { server, table, gm } = await playing();
    const views = [shown(gm)];
    for (const dice of ['d4', 'd8']) {
      await gm.send(roll(dice));
      views.push(shown(gm));
    }
    await gm.send(UNDO);

    const again = await connect(await server.restart(), table.key);
    expect([shown(again), again.history]).toEqual([views[1], { undo: 'Roll d4', redo: 'Roll d8' }]);
    await again.send(REDO);
    expect(shown(again)).toEqual(views[2]);
    await again.send(UNDO);
    await again.send(UNDO);
    expect(shown(again)).toEqual(views[0]);
  });

  test('a new command replaces every step that was undone', async () => {
    const { gm } = await playing();
    for (const command of [roll('d4'), roll('d8'), UNDO, UNDO, roll('d12')]) await gm.send(command);
    expect(gm.history).toEqual({ undo: 'Roll d12', redo: null });
  });

  test('a command touches no other table', async () => {
    const { server, gm } = await playing();
    const other = await server.addGame(afterRolls(3));
    const [before, watcher] = [readSave(server.database, other.id), await connect(server, other.key)];
    for (const command of [roll(), { type: 'remove', unit: 'truck' }, UNDO]) await gm.send(command);
    await watcher.caughtUp();
    expect(watcher.heard).toHaveLength(1);
    expect(readSave(server.database, other.id)).toEqual(before);
  });

  test('a full disk refuses the command with the cause, and play goes on once there is room', async () => {
    const said = terminal();
    const { server, table, gm } = await playing();
    // SQLite raises this limit to the file's present size, and past it gives the error of a full disk.
    server.database.all('PRAGMA max_page_count = 1');
    let [before, heard, reply, sent] = [null, 0, DONE, 0];
    while (reply.done && sent < 100) {
      [before, heard] = [readSave(server.database, table.id), gm.heard.length];
      reply = await gm.send(roll(), `command-${++sent}`);
    }
    expect(reply.refused).toMatch(/could not be saved.*disk is full/);
    expect(said()).toContain('disk is full');
    expect(gm.heard).toHaveLength(heard);
    expect(readSave(server.database, table.id)).toEqual(before);
    expect(shown(await connect(server, table.key))).toEqual(shown(gm));
    const created = await post(server, '/api/tables', { starter: 'crossroads' });
    expect([created.status, created.body.refused]).toEqual([500, reply.refused]);
    expect(server.lobby.tables()).toHaveLength(1);

    server.database.all('PRAGMA max_page_count = 1000000');
    expect(await gm.send(roll(), `command-${sent}`)).toEqual(DONE);
    expect(readSave(server.database, table.id).stepsDone).toBe(before.stepsDone + 1);
    expect(shown(await connect(await server.restart(), table.key))).toEqual(shown(gm));
  });

  test('each commit is synced to the disk', async () => {
    const { database } = await serve();
    const FULL = 2;
    expect(database.all('SELECT * FROM pragma_synchronous, pragma_fullfsync')).toEqual([
      { synchronous: FULL, fullfsync: 1 },
    ]);
  });
});

describe('a long history', () => {
  const idsIn = ({ view }) => view.all('log').map(({ id }) => id);

  test('a screen that joins gets the latest lines, with those that undo has uncovered', async () => {
    const save = afterRolls(RECENT_LOG + 20);
    const all = save.records.flatMap(({ kind, id }) => (kind === 'log' ? id : []));
    const { server, table, gm } = await playing(save);
    expect(idsIn(gm)).toEqual(all.slice(-RECENT_LOG));
    for (let count = 0; count < 5; count++) await gm.send(UNDO);
    expect(idsIn(await connect(server, table.key))).toEqual(all.slice(-RECENT_LOG - 5, -5));
  });

  test('secret lines do not shorten a player’s log', async () => {
    const server = await serve();
    const [plain, secretive] = await Promise.all(
      [afterRolls(10), afterRolls(10, RECENT_LOG)].map(async (save) =>
        connect(server, server.lobby.addPlayer((await server.addGame(save)).id, 'Ana').key),
      ),
    );
    expect(secretive.welcome.view).toEqual(plain.welcome.view);
  });

  test('opening a table and playing read no more rows, and no query scans or sorts a history', async () => {
    const { database, addGame, port } = await serve();
    const tables = [await addGame(afterRolls(RECENT_LOG)), await addGame(afterRolls(3 * RECENT_LOG))];
    const [reads, writes] = [vi.spyOn(database, 'all'), vi.spyOn(database, 'run')];
    const rows = [];
    for (const { key } of tables) {
      reads.mockClear();
      const gm = await connect({ port }, key);
      for (const command of [roll(), UNDO, REDO]) await gm.send(command);
      rows.push(reads.mock.results.flatMap(({ value }) => value).length);
    }
    expect(rows[1]).toBe(rows[0]);

    const planner = new Sqlite(':memory:');
    planner.exec(LAYOUT.join(''));
    const plans = [...reads.mock.calls, ...writes.mock.calls]
      .filter(([sql]) => !sql.includes('FROM seats'))
      .flatMap(([sql, values]) => planner.prepare(`EXPLAIN QUERY PLAN ${sql}`).all(values))
      .map(({ detail }) => detail)
      .join('\n');
    expect(plans).not.toMatch(/SCAN|TEMP B-TREE/);
    expect(plans).toContain('open_lines');
  });
});
