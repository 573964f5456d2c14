import { describe, expect, test } from 'vitest';
import { MAX_MESSAGE_BYTES } from '../../../src/protocol/messages';
import { speedBands } from '../../../src/rules/speed-bands';
import { roll, runDown, sampleSave } from '../../formats/sample';
import { ask } from '../../support/files';
import { readSave } from '../../support/saves';
import { call, connect, gathered, playing, post, refusal, serve, shown, terminal } from '../harness';

const id = 'a-command-id';
const edit = (value) => ({ type: 'edit', subject: { kind: 'profile', id: 'truck' }, path: ['name'], value });

describe('on a socket', () => {
  test.each([
    ['no body', ['command'], /one part, not 0/],
    ['two bodies', ['command', { id, command: roll() }, {}], /one part, not 2/],
    ['null', ['command', null], /expected object/],
    ['bytes', ['command', Buffer.from('roll')], /not valid/],
    ['no id', ['command', { command: roll() }], /at id/],
    ['an unknown command', ['command', { id, command: { type: 'win' } }], /at command\.type/],
    ['a field of the wrong type', ['command', { id, command: roll(6) }], /at command\.dice/],
    ['an extra field', ['command', { id, command: roll(), seat: 'gm' }], /"seat"/],
    ['a command that the rules refuse', ['command', { id, command: roll('a lot') }], /Write dice like/],
    ['a role among its preferences', ['preferences', { ownDice: true, role: 'gm' }], /"role"/],
    ['an unknown event', ['shout', {}], /kind of message/],
    ['an event called "error"', ['error', {}], /kind of message/],
    ['too many bytes', ['command', { id, command: edit('é'.repeat(MAX_MESSAGE_BYTES / 2)) }], /64 KiB/],
  ])('a message with %s gets a reason and changes nothing', async (_, message, reason) => {
    const { server, table, gm } = await playing();
    const before = readSave(server.database, table.id);
    expect(await gm.socket.emitWithAck(...message)).toEqual({ refused: expect.stringMatching(reason) });
    expect(readSave(server.database, table.id)).toEqual(before);
    expect(gm.heard).toHaveLength(1);
    expect(await gm.send(roll(), id)).toEqual({ done: true });
    expect(gm.history.undo).toBe('Roll d6');
  });

  test('a message that asks for no reply changes nothing', async () => {
    const { gm } = await playing();
    gm.socket.emit('command', { id, command: roll() }).emit('preferences', { ownDice: true }).emit('command');
    await gm.caughtUp();
    expect(gm.heard).toHaveLength(1);
  });

  test('a message too deeply nested to read is refused with the cause', async () => {
    const { gm } = await playing();
    // Written as a raw packet, because the client could not encode it either.
    const reply = new Promise((resolve) => gm.socket.io.engine.once('message', resolve));
    gm.socket.io.engine.write(`27["command",${'['.repeat(30_000)}${']'.repeat(30_000)}]`);
    expect(await reply).toMatch(/refused.*nested too deeply/);
  });

  test('a flood of bytes closes that socket alone', async () => {
    const { server, table, gm } = await playing();
    const flooder = await connect(server, table.key);
    await expect(flooder.send(edit('x'.repeat(2 ** 21)))).rejects.toThrow('disconnected');
    expect(await gm.send(roll())).toEqual({ done: true });
  });

  test('a user’s text is stored as it was typed', async () => {
    const { server, table, gm } = await playing();
    const name = `<b>'); DROP--\0 "é" 🚚`;
    await gm.send(edit(name));
    expect((await connect(await server.restart(), table.key)).view.get('unit', 'truck').name).toBe(name);
  });

  test('an exception in the rules is a refusal, and is told to the terminal alone', async () => {
    const said = terminal();
    const broken = {
      ...speedBands,
      perform() {
        throw new Error('a secret of the game');
      },
    };
    const { server, table, gm } = await playing(sampleSave(), { rulesets: [broken] });
    const reply = await gm.send(runDown(gm.view));
    expect(reply.refused).toContain('nothing was changed');
    expect(reply.refused).not.toContain('secret');
    expect(said()).toContain('a secret of the game');
    expect(shown(await connect(server, table.key))).toEqual(shown(gm));
    expect(await gm.send(roll())).toEqual({ done: true });
  });
});

test.each(['a\0b', '\ud800'])('an id or a name that would not be stored as it is, %j, is refused', async (name) => {
  const { server, table, gm, code } = await gathered();
  const smoke = { id: name, kind: 'screen', style: 'smoke', centre: { x: 3, y: 3 }, radius: 1 };
  const map = { kind: 'blank', width: 9, height: 9, ground: 'grass' };
  const encounter = { table: null, name, rules: 'speed-bands', grid: 'square', scale: 'dm', map };
  expect([
    await gm.send({ type: 'build', put: [smoke], erase: [] }),
    await ask(server, '/api/join', '', { code, name }),
    await ask(server, '/api/table/rename', table.key, { name }),
    await ask(server, '/api/table/checkpoints/save', table.key, { name }),
    await ask(server, '/api/encounters', '', encounter),
  ]).toEqual(Array(5).fill(refusal(/cannot be stored/)));
});

describe('over HTTP', () => {
  test.each([
    ['malformed JSON', '{"starter":', {}, 400, /not valid JSON/],
    ['no body', '', {}, 400, /not valid/],
    ['another content type', { starter: 'crossroads' }, { 'content-type': 'text/plain' }, 415, /application\/json/],
    ['another charset', {}, { 'content-type': 'application/json; charset=latin1' }, 415, /charset/],
    ['a seed that is not whole', { starter: 'crossroads', seed: 1.5 }, {}, 400, /at seed/],
    ['an unknown starter', { starter: 'moon' }, {}, 400, /no starter called "moon"/],
    ['too many bytes', { starter: 'x'.repeat(MAX_MESSAGE_BYTES) }, {}, 413, /64 KiB/],
  ])('a request with %s gets a reason and makes no table', async (_, body, headers, status, reason) => {
    const server = await serve();
    const response = await post(server, '/api/tables', body, headers);
    expect([response.status, response.body]).toEqual([status, { refused: expect.stringMatching(reason) }]);
    expect(server.lobby.tables()).toEqual([]);
  });

  test('an address that cannot be decoded gets a reason', async () => {
    expect(await call(await serve(), '/pictures/%/small')).toMatchObject({ status: 400, body: refusal(/decode/) });
  });

  test('an unknown address gets a reason', async () => {
    expect(await call(await serve(), '/api/tables')).toMatchObject({
      status: 404,
      body: { refused: expect.stringContaining('nothing at') },
    });
  });
});
