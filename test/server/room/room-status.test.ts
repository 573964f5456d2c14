import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { addressesOf } from '../../../src/server/addresses';
import { applyRoomCommand } from '../../../src/server/room/room-commands';
import { joinLinksOf } from '../../../src/server/room/room-status';
import { rosterOf } from '../../../src/server/storage/roster';
import { GM, roll } from '../../formats/sample';
import { connect, DONE, gathered, playing, post, refusal } from '../harness';

const endTurn = { type: 'act', unit: 'truck', offer: 'end-turn', choice: { kind: 'none' } };
const display = (changes) => ({ type: 'display', changes });
const join = (server, code, name) => post(server, '/api/join', { code, name });

describe('joining', () => {
  test('the invitation is 8 legible characters, typed in any case and with any gaps', async () => {
    const { server, table, gm } = await playing();
    const { invitation } = gm.roomStatus.joinLinks;
    expect(invitation).toMatch(/^[A-HJKMNP-Z2-9]{8}$/);
    const code = ` ${invitation.slice(0, 4)}-${invitation.slice(4)}`.toLowerCase();
    expect((await post(server, '/api/invitation', { code })).body).toEqual({ table: table.id, title: 'Lay-by' });
    const { key } = (await join(server, code, ' <b>Ana</b> ')).body;
    expect(await gm.news('roomStatus')).toMatchObject([{ players: [{ name: '<b>Ana</b>', online: false }] }]);
    expect((await connect(server, key)).welcome.seat).toMatchObject({ role: 'player', name: '<b>Ana</b>' });
  });

  test('a renewed invitation shuts out the old code, and keeps the players', async () => {
    const { server, gm, ana, code } = await gathered();
    await gm.commandRoom({ type: 'renew-invitation' });
    expect(await join(server, code, 'Cy')).toMatchObject({ status: 404, body: refusal(/does not open a table/) });
    expect(await ana.news('roomStatus')).toEqual([]);
    expect((await join(server, gm.roomStatus.joinLinks.invitation, 'Cy')).status).toBe(200);
    expect(await ana.send(endTurn)).toEqual(DONE);
  });

  test.each([
    ['ANA', /already called Ana/],
    ['gm', /already called GM/],
    ['  ', /at name/],
    ['x'.repeat(25), /at name/],
  ])('the name "%s" is refused', async (name, reason) => {
    const { server, gm, code } = await gathered();
    expect((await join(server, code, name)).body).toMatchObject(refusal(reason));
    expect(await gm.news('roomStatus')).toEqual([]);
  });

  test('a table seats 16 players', async () => {
    const { server, code } = await gathered();
    for (let count = 3; count <= 16; count++) expect((await join(server, code, `No. ${count}`)).status).toBe(200);
    expect((await join(server, code, 'Late')).body).toEqual(refusal(/seats 16 players/));
  });

  test('after 20 wrong codes a peer must wait, whatever its headers say, and right codes do not count', async () => {
    const { server, code, ana } = await gathered();
    for (let count = 0; count < 20; count++) {
      expect((await post(server, '/api/invitation', { code })).status).toBe(200);
      expect((await join(server, 'WRONG', 'Cy')).status).toBe(404);
    }
    const late = await post(server, '/api/invitation', { code }, { 'x-forwarded-for': '127.0.0.2' });
    expect(late).toMatchObject({ status: 429, body: refusal(/Wait a minute/) });
    expect(await ana.send(endTurn)).toEqual(DONE);
  });
});

describe('withdrawing a key', () => {
  test('a removed player is put out, is told why, and does not return with undo', async () => {
    const { server, gm, ana, ben } = await gathered();
    await ana.send(endTurn);
    await Promise.all([once(ana.socket, 'disconnect'), gm.commandRoom({ type: 'remove-player', player: ana.id })]);
    await expect(connect(server, ana.key)).rejects.toThrow('The GM has removed you');
    await gm.send({ type: 'undo' });
    await ben.caughtUp();
    expect(ben.roomStatus.players.map(({ name }) => name)).toEqual(['Ben']);
    expect(ben.view.get('unit', 'truck').owners).toEqual([]);
    expect(await gm.commandRoom({ type: 'remove-player', player: gm.welcome.seat.id })).toEqual(refusal(/no longer/));
  });

  test('a renewed screen key puts out the screens that hold the old one', async () => {
    const { server, gm, tv, screenKey } = await gathered();
    await Promise.all([once(tv.socket, 'disconnect'), gm.commandRoom({ type: 'renew-screen-key' })]);
    expect(gm.roomStatus.screens).toBe(0);
    await expect(connect(server, screenKey)).rejects.toThrow('withdrawn this table screen');
    expect((await connect(server, gm.roomStatus.joinLinks.screenKey)).welcome.seat.role).toBe('screen');
  });
});

describe('the room status', () => {
  test('shows who is connected, and is sent only when it differs', async () => {
    const { server, gm, ana, ben } = await gathered();
    const second = await connect(server, ana.key);
    await gm.send(roll());
    second.socket.close();
    ben.socket.close();
    await once(gm.socket, 'roomStatus');
    expect(await gm.news('roomStatus')).toMatchObject([{ screens: 1, players: [{ online: true }, { online: false }] }]);
  });

  test('shows its join links to the GM alone', async () => {
    const { server, ana, code, screenKey } = await gathered();
    for (const key of [ana.key, screenKey]) {
      const { welcome } = await connect(server, key);
      expect(welcome.roomStatus.joinLinks).toBeNull();
      expect(JSON.stringify(welcome)).not.toMatch(new RegExp(`${code}|${screenKey}`));
    }
  });

  test('survives a restart, with its claims', async () => {
    const { server, gm, ana, table } = await gathered();
    await gm.commandRoom({ type: 'pause', on: true });
    await gm.commandRoom(display({ rotation: 90 }));
    await gm.commandRoom(display({ blank: true }));
    const { crewSlots, joinLinks } = gm.roomStatus;
    const again = await connect(await server.restart(), table.key);
    expect(again.roomStatus).toMatchObject({
      paused: true,
      display: { rotation: 90, blank: true },
      crewSlots,
      joinLinks,
    });
    expect(again.view.get('unit', 'truck').owners).toEqual([ana.id]);
  });

  test('the GM and the table screen set one volume, which is kept, and a player cannot', async () => {
    const { server, gm, ana, table } = await gathered();
    const sound = (changes) => ({ type: 'sound', changes });
    const screen = await connect(server, gm.roomStatus.joinLinks.screenKey);
    expect(await gm.commandRoom(sound({ volume: 35 }))).toEqual(DONE);
    expect(await screen.commandRoom(sound({ muted: true }))).toEqual(DONE);
    expect(await ana.commandRoom(sound({ muted: false }))).toEqual(refusal(/Only the GM/));
    expect(await gm.commandRoom(sound({ volume: 101 }))).toEqual(refusal(/volume/));
    expect((await connect(await server.restart(), table.key)).roomStatus.sound).toEqual({ volume: 35, muted: true });
  });

  test('a pause stops every seat but the GM’s, and does not disown a command that came before it', async () => {
    const { gm, ana } = await gathered();
    const reactions = { type: 'reactions', unit: 'truck', reactions: 'never' };
    await ana.send(reactions, 'before-the-pause');
    await gm.commandRoom({ type: 'pause', on: true });
    expect(await ana.send(endTurn)).toEqual({ refused: 'The GM has paused the game.' });
    expect([await ana.send(reactions, 'before-the-pause'), await gm.send(roll())]).toEqual([DONE, DONE]);
    await gm.commandRoom({ type: 'pause', on: false });
    expect(await ana.send(endTurn)).toEqual(DONE);
  });

  test('the table screen plays the party only while touch is on', async () => {
    const { gm, tv } = await gathered();
    expect(await tv.send(endTurn)).toEqual(refusal(/not yours to play/));
    await gm.commandRoom(display({ touch: true }));
    expect(await tv.news('seat')).toMatchObject([{ touch: true }]);
    expect(await tv.send(endTurn)).toEqual(DONE);
    expect(await tv.send({ ...endTurn, unit: 'pickup' })).toEqual(refusal(/not yours to play/));
  });

  test('a preview is shown what the table screen is, is not counted, and only watches', async () => {
    const { server, table, gm, ana, tv, screenKey } = await gathered();
    await gm.commandRoom(display({ touch: true }));
    for (const key of [screenKey, table.key]) {
      const preview = await connect(server, key, { auth: { key, preview: true } });
      expect(preview.welcome).toMatchObject({ seat: { touch: false }, roomStatus: { screens: 1, joinLinks: null } });
      expect(preview.view.all('unit')).toEqual(tv.view.all('unit'));
      expect(await preview.send(endTurn)).toEqual(refusal(/only watch/));
    }
    await expect(connect(server, '', { auth: { key: ana.key, preview: true } })).rejects.toThrow('preview');
  });

  test.each([
    { type: 'pause', on: true },
    { type: 'renew-invitation' },
    { type: 'renew-screen-key' },
    { type: 'assign', crewSlots: ['truck'], player: null },
    { type: 'remove-player', player: 'someone' },
    { type: 'address', address: '127.0.0.1:1' },
    display({ touch: true }),
  ])('$type is the GM’s alone', async (roomCommand) => {
    const { gm, ana, tv } = await gathered();
    for (const screen of [ana, tv]) expect(await screen.commandRoom(roomCommand)).toEqual(refusal(/Only the GM/));
    expect(await gm.news('roomStatus')).toEqual([]);
  });
});

describe('crew slots', () => {
  test('of two who claim a slot at once, one has it and the other is told who', async () => {
    const { gm, ana, ben, crewSlots } = await gathered();
    await ana.commandRoom({ type: 'release', crewSlots });
    const replies = await Promise.all([ana, ben].map((player) => player.commandRoom({ type: 'claim', crewSlots })));
    const [winner, name] = replies[0].done ? [ana, 'Ana'] : [ben, 'Ben'];
    expect(replies).toEqual(expect.arrayContaining([DONE, { refused: `${name} has taken that place.` }]));
    await gm.caughtUp();
    expect([gm.view.get('unit', 'truck').owners, gm.steps]).toEqual([[winner.id], gm.welcome.view.history]);
  });

  test('only the party’s can be claimed, only by a player, and only one’s own given up', async () => {
    const { gm, ben, tv, crewSlots } = await gathered();
    expect(await ben.commandRoom({ type: 'claim', crewSlots: ['pickup/0'] })).toEqual(refusal(/not in the party/));
    expect(await ben.commandRoom({ type: 'release', crewSlots })).toEqual(refusal(/not yours/));
    expect(await tv.commandRoom({ type: 'claim', crewSlots })).toEqual(refusal(/Only a player/));
    expect(await gm.news('roomStatus')).toEqual([]);
  });

  test('the GM can hand them to another player, or take them back', async () => {
    const { gm, ana, ben, crewSlots } = await gathered();
    await gm.commandRoom({ type: 'assign', crewSlots, player: ben.id });
    expect(await ana.send(endTurn)).toEqual(refusal(/not yours to play/));
    expect(ana.view.get('unit', 'truck').owners).toEqual([ben.id]);
    expect(await ben.send(endTurn)).toEqual(DONE);
    await gm.commandRoom({ type: 'assign', crewSlots, player: null });
    expect(gm.roomStatus.crewSlots.map(({ holder }) => holder)).toEqual(crewSlots.map(() => null));
  });
});

describe('addresses', () => {
  const card = (address, family = 'IPv4', internal = false) => [{ address, family, internal }];
  const interfaces = () => ({
    lo: card('127.0.0.1', 'IPv4', true),
    wan: card('203.0.113.9'),
    bridge: card('172.17.0.1'),
    wifi: [...card('fe80::1', 'IPv6'), ...card('192.168.1.5')],
  });

  test.each([
    ['::', ['192.168.1.5:80', '172.17.0.1:80', '203.0.113.9:80']],
    ['172.17.0.1', ['172.17.0.1:80']],
    ['127.0.0.1', []],
  ])('listening on %s gives %j', (address, expected) => {
    expect(addressesOf({ address, port: 80 }, interfaces)).toEqual(expected);
  });

  test('the GM’s pick is kept, and used while the machine has it', async () => {
    const { server, table, gm } = await playing();
    const pick = { type: 'address', address: 'b:80' };
    expect(await gm.commandRoom(pick)).toEqual(refusal(/does not have that address/));
    const roster = () => rosterOf(server.database, table.id);
    applyRoomCommand({ roster: roster(), crewSlots: [], addresses: ['a:80', 'b:80'] }, GM, pick).store(
      server.database,
      table.id,
    );
    const picked = [['a:80', 'b:80'], ['a:80'], []].map((addresses) => joinLinksOf(roster(), addresses).address);
    expect(picked).toEqual(['b:80', 'a:80', null]);
  });
});
