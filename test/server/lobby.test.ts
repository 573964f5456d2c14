import { describe, expect, test, vi } from 'vitest';
import { roll, sampleSave } from '../formats/sample';
import { readSave } from '../support/saves';
import { connect, playing, post, serve, shown, terminal } from './harness';

describe('tables', () => {
  test('tables from one starter have different titles', async () => {
    const { lobby } = await serve();
    const titles = [];
    for (const starter of ['crossroads', 'scrapyard', 'crossroads', 'crossroads'])
      titles.push((await lobby.createTable({ starter })).title);
    expect(titles).toEqual(['Crossroads', 'Scrapyard', 'Crossroads 2', 'Crossroads 3']);
  });

  test('the open dice and the road repeat with a seed, even 0, and never without one; secret dice never do', async () => {
    const server = await serve();
    const diceWith = async (seed) => {
      const { body } = await post(server, '/api/tables', { starter: 'crossroads', seed });
      return readSave(server.database, body.id).records.find(({ kind }) => kind === 'dice').after;
    };
    const [first, again] = [await diceWith(0), await diceWith(0)];
    expect([again.open, again.road]).toEqual([first.open, first.road]);
    expect(again.secret).not.toEqual(first.secret);
    expect((await diceWith(1)).open).not.toEqual(first.open);
    expect((await diceWith()).open).not.toEqual((await diceWith()).open);
  });

  test('the list has the last played first, and round 0 outside a fight', async () => {
    const { server, table, gm } = await playing();
    const later = await server.addGame(sampleSave());
    const listed = () => server.lobby.tables().map(({ id, round }) => [id, round]);
    expect(listed()).toEqual([
      [later.id, 1],
      [table.id, 1],
    ]);
    const clock = vi.spyOn(Date, 'now').mockReturnValue(later.playedAt + 1);
    await gm.send({ type: 'fight', on: false });
    clock.mockRestore();
    expect(listed()).toEqual([
      [table.id, 0],
      [later.id, 1],
    ]);
  });

  test('a table leaves memory with its last screen, and comes back as it was', async () => {
    const { server, table, gm } = await playing();
    await gm.send(roll());
    const roomNow = () => server.lobby.withRoom(table.id, (room) => room);
    const room = await roomNow();
    gm.socket.close();
    await expect.poll(() => room.isEmpty, { timeout: 30_000 }).toBe(true);
    expect(shown(await connect(server, table.key))).toEqual(shown(gm));
    expect(await roomNow()).not.toBe(room);
  });

  test('a table whose rules are missing says so', async () => {
    terminal();
    const server = await serve({ rulesets: [] });
    await expect(connect(server, (await server.addGame(sampleSave())).key)).rejects.toThrow(/rules.*speed-bands/);
  });
});

describe('seats', () => {
  const hide = (value) => ({ type: 'edit', subject: { kind: 'profile', id: 'lurker-id' }, path: ['hidden'], value });

  test.each(['player', 'screen'])('a %s is sent nothing of a hidden unit until it is revealed', async (role) => {
    const { records, ...save } = sampleSave();
    const { after: pickup } = records.find(({ id }) => id === 'pickup');
    const lurker = { ...pickup, id: 'lurker-id', name: 'Lurker', hidden: true, pose: { ...pickup.pose, x: 3.5 } };
    const { server, table, gm } = await playing({
      ...save,
      records: [...records, { kind: 'unit', id: lurker.id, after: lurker }],
    });
    const guest = await connect(
      server,
      role === 'screen' ? gm.roomStatus.joinLinks.screenKey : server.lobby.addPlayer(table.id, 'Ana').key,
    );

    for (const command of [{ type: 'place', unit: lurker.id, at: { x: 5, y: 5, heading: 0 } }, roll('d6', true)]) {
      expect(await gm.send(command)).toEqual({ done: true });
    }
    await guest.caughtUp();
    expect(guest.heard).toHaveLength(1);
    expect(JSON.stringify(guest.heard)).not.toMatch(/lurker/i);
    expect(JSON.stringify(guest.heard)).not.toContain(table.key);
    expect([guest.view.get('dice'), guest.history]).toEqual([undefined, null]);

    await gm.send(hide(false));
    await guest.caughtUp();
    expect(guest.view.get('unit', lurker.id).name).toBe('Lurker');
  });

  test('a player’s key gives none of the GM’s powers', async () => {
    const { server, table, gm } = await playing();
    const player = await connect(server, server.lobby.addPlayer(table.id, 'Ana').key);
    await gm.send(roll());
    for (const command of [{ type: 'redo' }, { type: 'remove', unit: 'pickup' }]) {
      expect((await player.send(command)).refused).toContain('Only the GM');
    }
  });

  test('a preference reaches each screen of its seat alone, takes effect, and survives a restart', async () => {
    const { server, table, gm } = await playing();
    const second = await connect(server, table.key, { transports: ['polling'] });
    const player = await connect(server, server.lobby.addPlayer(table.id, 'Ana').key);
    expect(await gm.socket.emitWithAck('preferences', { ownDice: true })).toEqual({ done: true });
    await Promise.all([second.caughtUp(), player.caughtUp()]);
    const seat = { ...gm.welcome.seat, ownDice: true };
    expect([gm, second, player].map(({ heard }) => heard.filter(([event]) => event === 'seat'))).toEqual([
      [['seat', seat]],
      [['seat', seat]],
      [],
    ]);

    await second.send(roll('d20'));
    expect(second.view.get('prompt').question).toMatchObject({ kind: 'roll', dice: [20] });
    expect((await connect(await server.restart(), table.key)).welcome.seat).toEqual(seat);
  });
});
