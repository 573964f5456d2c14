import { describe, expect, test } from 'vitest';
import { distance } from '../../src/geometry/point';
import { ARENAS, gap, play, rams, victimsOf } from '../support/autopilot';

describe.each(ARENAS)('under $title', ({ title, open, vehicle, mark, moving, onRoad }) => {
  const meeting = (east, own = {}, other = {}, ...more) =>
    open([{ id: 'a', template: vehicle, sheet: moving, ...own }, { id: 'b', template: mark, east, ...other }, ...more]);

  test('Attack fires on an enemy', () => {
    expect(victimsOf(play(meeting(22), { kind: 'attack' }, 3))).toContain('b');
  });

  test('a named target comes before a nearer enemy', () => {
    const game = meeting(14, {}, { south: -1 }, { id: 'c', template: mark, east: 15, south: 1 });
    expect(victimsOf(play(game, { kind: 'attack', target: 'c' }, 3))[0]).toBe('c');
  });

  test('Pursue closes in, and fires on the way', () => {
    const game = meeting(30);
    const gaps = [];
    const steps = [1, 2, 3, 4].flatMap(() => {
      const turn = play(game, { kind: 'pursue' });
      gaps.push(gap(game));
      return turn;
    });
    expect(Math.min(...gaps)).toBeLessThanOrEqual(10);
    expect(victimsOf(steps)).toContain('b');
  });

  // Segments has no collisions.
  if (title !== 'segments')
    test('Ram runs down an enemy that is within reach', () => {
      expect(rams(play(meeting(12), { kind: 'ram' }))).toBe(true);
    });

  test('Flee gets away, and attacks nobody', () => {
    const game = meeting(-10);
    const steps = play(game, { kind: 'flee' }, onRoad ? 3 : 12);
    expect([victimsOf(steps), rams(steps)]).toEqual([[], false]);
    if (onRoad) expect(game.unit('a').pose.x).toBeGreaterThan(30);
    else expect(game.unit('a')).toMatchObject({ present: false, pose: { x: expect.toSatisfy((x) => x > 50) } });
  });

  test('Hold stops, stays there, and fires', () => {
    const game = meeting(14, {}, { south: 2 });
    const steps = play(game, { kind: 'hold' }, 3);
    const stop = game.unit('a').pose;
    play(game, { kind: 'hold' }, 2);
    expect(game.ruleset.card(game.state, game.unit('a')).underWay).toBe(false);
    expect(distance(game.unit('a').pose, stop)).toBe(0);
    expect(victimsOf(steps)).toContain('b');
  });

  if (onRoad)
    test.each(['attack', 'pursue', 'ram'])('%s also races for the destination', (kind) => {
      const game = meeting(-30);
      play(game, { kind }, 3);
      expect(game.unit('a').pose.x).toBeGreaterThan(30);
    });

  test.each(['attack', 'ram'])('%s leaves a neutral alone', (kind) => {
    const steps = play(meeting(12, {}, { side: 'neutral' }), { kind });
    expect([victimsOf(steps), rams(steps)]).toEqual([[], false]);
  });

  test.each(['flee', 'hold'])('a neutral on %s starts no fight', (kind) => {
    const steps = play(meeting(12, { side: 'neutral' }, { side: 'party' }), { kind }, 2);
    expect([victimsOf(steps), rams(steps)]).toEqual([[], false]);
  });

  test('a neutral that is ordered to attack does so', () => {
    const game = meeting(14, { side: 'neutral' }, { side: 'party' });
    expect(victimsOf(play(game, { kind: 'attack' }, 3))).toContain('b');
  });

  test('a neutral that is ordered to attack is fired on', () => {
    const game = meeting(14, {}, { side: 'neutral' }).run({ type: 'order', units: ['b'], order: { kind: 'attack' } });
    expect(victimsOf(play(game, { kind: 'attack' }, 3))).toContain('b');
  });
});
