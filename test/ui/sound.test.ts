import { signal } from '@preact/signals';
import { describe, expect, test } from 'vitest';
import { speedBands } from '../../src/rules/speed-bands';
import { onNewCall } from '../../src/ui/phone/call';
import { CHIMES } from '../../src/ui/sound/chimes';
import { voiceOf } from '../../src/ui/sound/placing';
import { playTable } from '../../src/ui/sound/play-table';
import { soundsOf } from '../../src/ui/sound/score';
import { boardOn } from '../support/board';
import { PLAYER, TestTable } from '../support/table';

const crossroads = () => new TestTable(speedBands, speedBands.starters[0]);
const endTurn = (game) => game.act(game.state.fight.active, 'end-turn');
const pose = (x, y, heading = 0) => ({ x, y, heading, altitude: 0 });
const north = (cells) => Array.from({ length: cells + 1 }, (_, n) => pose(0, -n));

describe('an event’s sound', () => {
  const { state } = crossroads();
  const heard = (event, ms = 800) => soundsOf(state, { event, ms });
  const driving = (poses, more?) => heard({ kind: 'move', unit: 'gun-wagon', poses, shoved: false, ...more })[0].sound;
  const squeals = (sound) => sound.filter(({ hz }) => hz?.[0] > 900);

  test('an engine is higher in a faster move', () => {
    const [slow, fast] = [3, 20].map((cells) => Math.max(...driving(north(cells))[0].hz));
    expect(fast).toBeGreaterThan(1.5 * slow);
  });

  test('tyres are silent on a straight, and squeal over the last 5 cells of hard braking', () => {
    expect(squeals(driving(north(10)))).toEqual([]);
    expect(squeals(driving(north(10), { braking: true }))[0]).toMatchObject({ at: 0.4, seconds: 0.4 });
  });

  test('a shot is heard at the gun, and then at its target as it lands, where a miss is not a hit', () => {
    const shot = (hit) => heard({ kind: 'shot', unit: 'bulwark', target: 'gun-wagon', weapon: 'shell', hit }, 300);
    const [fired, landed] = shot(true);
    expect([fired.from, landed.from]).toEqual(['bulwark', 'gun-wagon'].map((id) => state.get('unit', id).pose));
    expect(Math.min(...landed.sound.map(({ at }) => at))).toBe(0.3);
    expect(shot(false)[1].sound).not.toEqual(landed.sound);
  });

  test.each([
    [0, { x: 40, y: 0 }, 0.7],
    [0, { x: -20, y: 0 }, -0.35],
    [180, { x: 40, y: 0 }, -0.7],
    [90, { x: 0, y: -30 }, 0.7],
  ])('on a screen turned by %d°, one at %o is panned to %d', (turned, from, pan) => {
    const viewport = { centre: { x: 0, y: 0 }, zoom: 10, rotation: 0, width: 800, height: 600 };
    expect(voiceOf({ sound: [], from }, viewport, turned).pan[0]).toBeCloseTo(pan);
  });
});

test('a new turn is cued, unless it is a unit’s that the players cannot see', async () => {
  const game = crossroads();
  const { board } = boardOn(game);
  const played = [];
  playTable(board, { play: ({ sound }) => played.push(sound), hush() {} }, 0);
  const pass = () =>
    board.link.send({ type: 'act', unit: game.state.fight.active, offer: 'end-turn', choice: { kind: 'none' } });
  for (const { id } of game.state.all('unit'))
    game.attempt({ type: 'edit', subject: { kind: 'sheet', id }, path: ['motion', 'band'], value: 'stationary' });
  await pass();
  expect(played).toEqual([CHIMES.turn]);

  const { order, active } = game.state.fight;
  const next = game.unit(order[order.indexOf(active) + 1]);
  game.state.apply([{ kind: 'unit', id: next.id, after: { ...next, side: 'foes', fogged: true } }]);
  await pass();
  expect(game.state.fight.active).toBe(next.id);
  expect(played).toHaveLength(1);
});

test('a phone is called once for a turn and once for a question in it, however often its view is sent', () => {
  const game = crossroads();
  for (const { id } of game.state.all('unit'))
    game.attempt({ type: 'edit', subject: { kind: 'sheet', id }, path: ['motion', 'band'], value: 'stationary' });
  const own = game.unit(game.state.fight.order[1]);
  game.state.apply([{ kind: 'unit', id: own.id, after: { ...own, owners: [PLAYER.id] } }]);
  const [sent, calls] = [signal(0), []];
  const link = {
    seat: PLAYER,
    roomStatus: {},
    get view() {
      sent.value;
      return game.state;
    },
  };
  const resend = (puts = []) => {
    game.state.apply(puts);
    sent.value++;
    sent.value++;
  };
  onNewCall(link, (call) => calls.push(call));
  resend();
  expect(calls).toEqual([]);
  endTurn(game);
  resend();
  resend([{ kind: 'prompt', id: '', after: { id: 'asked', unit: own.id, question: {} } }]);
  resend([{ kind: 'prompt', id: '', after: null }]);
  expect(calls).toEqual(['yourTurn', 'question']);

  // As after a reload.
  onNewCall(link, (call) => calls.push(call));
  resend();
  expect(calls).toHaveLength(2);
});
