import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Animation } from '../../../src/client/animation';
import { chanceOf, pick } from '../../../src/geometry/chance';
import { WEAPON_KINDS } from '../../../src/world/drawn/weapon-kind';
import { hit, range } from '../../support/speed-bands';

const pose = (x) => ({ x, y: 0, heading: 90, altitude: 0 });
const UNITS = ['a', 'b', 'c', 'd', 'e', 'f'].map((id, i) => ({ id, pose: pose(i * 3), sheet: {} }));
const shot = (weapon = 'bullet', hit = true) => ({ kind: 'shot', unit: 'a', target: 'b', weapon, hit });
const harm = (unit, told) => ({ kind: 'harm', unit, at: pose(3), ...told });
const move = (unit, from, to) => ({ kind: 'move', unit, poses: [pose(from), pose(to)], shoved: false });

/** A screen that draws every 10 ms. */
function screen(units = () => UNITS, reducedMotion = false) {
  const animation = new Animation(units);
  let time = 0;
  return {
    animation,
    send: (...events) => animation.follow({ puts: [], events }),
    wait(ms, eachFrame = (_time) => {}) {
      for (const end = time + ms; time < end; time += 10) {
        animation.tick(time, reducedMotion);
        eachFrame(time);
        vi.advanceTimersByTime(10);
      }
    },
    effects: () => animation.effects.shown.value,
    callouts: () => animation.callouts.shown.value,
  };
}

/** A real attack that hits for 7, as a screen is told of it. */
function attacked() {
  const game = range();
  const shown = screen(() => game.state.all('unit'));
  const follow = ({ changes, events }) => shown.animation.follow({ puts: changes, events });
  const before = game.applied.length;
  hit(game, 'hull').roll(7);
  const steps = game.applied.slice(before);
  follow({ changes: steps.flatMap(({ changes }) => changes), events: steps.flatMap(({ events }) => events) });
  return { game, follow, ...shown, lost: () => shown.animation.shown(game.unit('target')).sheet.lost };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('pacing', () => {
  test('the next move begins while the sparks are still falling', () => {
    const { send, wait, animation, effects } = screen();
    send(shot(), harm('b', { amount: 4 }), move('c', 0, 6));
    wait(700);
    expect(animation.moment.value.poses.get('c').x).toBeGreaterThan(0);
    expect(effects().map(({ kind }) => kind)).toContain('landing');
  });

  test.each([1, 6, 300])('a backlog of %i turns is played out within two seconds, and ends with the last', (turns) => {
    const { send, wait, animation, callouts } = screen();
    for (let turn = 0; turn < turns; turn++) send(move('a', turn, turn + 1), shot('rocket'));
    send(harm('f', { amount: 3 }));
    wait(2020);
    expect(animation.moment.value.poses.size).toBe(0);
    expect(callouts().at(-1)).toMatchObject({ unit: 'f', lost: 3 });
  });

  test('under a stream of turns that is too fast to play, no event begins over two seconds late', () => {
    const { send, wait, animation } = screen();
    let now = 0;
    const delays = [];
    animation.cues.on('begin', ({ event }) => delays.push(now - event.sent));
    for (let turn = 0; turn < 60; turn++) {
      send({ ...move('a', turn, turn + 1), sent: now }, { ...shot(), sent: now });
      wait(300, () => (now += 10));
    }
    expect(delays.length).toBeGreaterThan(100);
    expect(Math.max(...delays)).toBeLessThanOrEqual(2000);
  });

  test('of two hits, one that was stopped is not told beside one that did harm', () => {
    const { send, wait, callouts } = screen();
    send(harm('b', { amount: 13 }), harm('b', { words: 'No damage' }), harm('c', { words: 'No damage' }));
    wait(1000);
    expect(callouts().map(({ lost, consequences }) => [lost, consequences.length])).toEqual([
      [13, 0],
      [0, 1],
    ]);
  });

  test('a target is shown unharmed until the shot lands', () => {
    const { game, wait, lost, callouts } = attacked();
    expect(game.unit('target').sheet.lost).toBe(7);
    wait(150);
    expect([lost(), callouts()]).toEqual([0, []]);
    wait(500);
    expect([lost(), callouts()[0].lost]).toEqual([7, 7]);
  });

  test.each([150, 650])('an undo after %i ms stops the effects and the callout', (ms) => {
    const { game, follow, wait, effects, callouts, animation } = attacked();
    wait(ms);
    expect(effects()).not.toEqual([]);
    follow(game.run({ type: 'undo' }).applied.at(-1));
    wait(300);
    expect([effects(), callouts(), animation.unharmed.value.size]).toEqual([[], [], 0]);
  });

  test('once the smoke has gone nothing changes, so no frame is drawn, though the callout stays', () => {
    const { send, wait, effects, callouts, animation } = screen();
    send(harm('b', { amount: 9, out: 'destroyed' }));
    wait(1600);
    const [drawn, moment] = [effects(), animation.moment.value];
    wait(800);
    expect(effects()).toBe(drawn);
    expect(animation.moment.value).toBe(moment);
    expect(callouts()).toHaveLength(1);
    vi.advanceTimersByTime(110);
    expect(callouts()).toEqual([]);
  });

  test.each([1, 2, 3, 4])('however fast blows come, no second has more than three flashes (seed %i)', (seed) => {
    const { send, wait, effects } = screen();
    const chance = chanceOf(seed);
    const flashes = new Set<number>();
    for (let blow = 0; blow < 150; blow++) {
      send(
        pick(chance, [
          shot(pick(chance, WEAPON_KINDS)),
          { kind: 'explosion', at: pose(1), radius: 2 },
          { kind: 'impact', unit: 'a', at: pose(1) },
          harm('b', { out: 'destroyed' }),
        ]),
      );
      wait(10 * Math.floor(chance(0, seed * 8)), (time) => {
        for (const { manner, age } of effects()) if (manner === 'bright') flashes.add(time - age);
      });
    }
    const times = [...flashes];
    expect(times.length).toBeGreaterThan(10);
    expect(Math.min(...times.slice(3).map((time, i) => time - times[i]))).toBeGreaterThan(1000);
  });

  test('a vehicle that is destroyed explodes, and a figure only falls', () => {
    const { send, wait, effects } = screen();
    send(harm('b', { out: 'destroyed' }), harm('c', { out: 'fallen' }));
    wait(10);
    expect(effects().map(({ kind, at }) => `${at.unit} ${kind}`)).toEqual(['b explosion', 'c fall']);
  });
});

describe('callouts', () => {
  test('blows on one target add up, and each consequence is told once', () => {
    const { send, wait, callouts } = screen();
    const burning = { words: 'Burning', badge: 'fire' };
    send(shot(), harm('b', { amount: 4, ...burning }), shot(), harm('b', { amount: 5, ...burning }));
    send(harm('b', { words: 'Tyre blown' }));
    wait(1500);
    expect(callouts()).toMatchObject([{ lost: 9, consequences: [burning, { words: 'Tyre blown' }] }]);
  });

  test('being put out is told in place of lesser consequences', () => {
    const { send, wait, callouts } = screen();
    send(harm('b', { amount: 4, words: 'Burning' }), harm('b', { words: 'Destroyed', out: 'destroyed' }));
    wait(10);
    expect(callouts()).toMatchObject([{ lost: 4, consequences: [{ words: 'Destroyed' }] }]);
  });

  test('a blast on five targets tells all five in one frame', () => {
    const { send, wait, callouts } = screen();
    send({ kind: 'explosion', at: pose(6), radius: 7 }, ...[...'bcdef'].map((id) => harm(id, { amount: 2 })));
    const counts = new Set();
    wait(1000, () => counts.add(callouts().length));
    expect([...counts]).toEqual([0, 5]);
  });

  test('a miss is told, and a hit whose number is hidden says only that', () => {
    const { send, wait, callouts } = screen();
    send(shot('shell', false), harm('c', {}));
    wait(600);
    expect(callouts()).toMatchObject([
      { unit: 'b', shot: 'Miss' },
      { unit: 'c', shot: 'Hit', lost: 0 },
    ]);
  });

  test('with reduced motion the hit is still told, and every effect is still', () => {
    const { send, wait, callouts, effects } = screen(() => UNITS, true);
    send(shot(), harm('b', { amount: 4 }));
    wait(300);
    expect(callouts()).toMatchObject([{ lost: 4 }]);
    expect(effects().map(({ manner }) => manner)).toEqual(['still', 'still']);
  });
});
