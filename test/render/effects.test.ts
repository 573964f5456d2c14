import { describe, expect, test } from 'vitest';
import { distance } from '../../src/geometry/point';
import { toMap } from '../../src/geometry/viewport';
import { jolted, shakeOf } from '../../src/render/effects/jolt';
import { particlesOf } from '../../src/render/effects/particles-of';
import { lifeOf } from '../../src/world/drawn/effect';
import { WEAPON_KINDS } from '../../src/world/drawn/weapon-kind';

// The shooter is 8 cells west of a target that faces north, so the target's left side is at x = 7.5.
const from = { x: 0, y: 0, heading: 90, unit: 'gun' };
const at = { x: 8, y: 0, heading: 0, unit: 'car' };
const TOKENS = [from, at].map((pose) => ({ id: pose.unit, pose, length: 2, width: 1, look: 'normal' }));
const VIEW = { centre: { x: 4, y: 0 }, zoom: 40, rotation: 0, width: 800, height: 600 };

const shot = (weapon, hit = true) => ({ kind: 'shot', weapon, from, at, hit, flight: 300 });
const landing = (weapon, hit = true) => ({ kind: 'landing', weapon, from, at, hit });
const CRASH = { kind: 'crash', at: { x: 7.5, y: 0, unit: 'car' }, force: 1 };
const BLOWS = [
  ...WEAPON_KINDS.flatMap((weapon) => [true, false].flatMap((hit) => [shot(weapon, hit), landing(weapon, hit)])),
  CRASH,
  { kind: 'explosion', at, radius: 0 },
  { kind: 'explosion', at: { x: 1, y: 1 }, radius: 3 },
  { kind: 'fall', at },
  { kind: 'dust', at, puffs: [{ x: 1, y: 0, after: 700 }], flight: 700 },
];

const effectOf = (blow, age, changes = {}) => ({ ...blow, age, seed: 1, manner: 'bright', ...changes });
const drawn = (blow, age, changes = {}, view = VIEW) => particlesOf(effectOf(blow, age, changes), TOKENS, view);
const AGES = Array.from({ length: 30 }, (_, i) => i * 40);
const shapesOf = (blow, changes = {}) =>
  new Set(AGES.flatMap((age) => drawn(blow, age, changes).map(({ shape }) => shape)));

describe('an effect', () => {
  test('is the same for the same seed and age, and differs for another seed', () => {
    expect(drawn(CRASH, 200)).toEqual(drawn(CRASH, 200));
    expect(drawn(CRASH, 200)).not.toEqual(drawn(CRASH, 200, { seed: 2 }));
  });

  test('has faded away by the end of its life', () => {
    expect(BLOWS.filter((blow) => drawn(blow, lifeOf(blow)).length > 0)).toEqual([]);
  });

  test('is a few hundred sprites at most, all somewhere, at any zoom and even at no range', () => {
    const pointBlank = WEAPON_KINDS.map((weapon) => ({ ...shot(weapon), from: at }));
    for (const zoom of [2, 400]) {
      for (const blow of [...BLOWS, ...pointBlank]) {
        const particles = drawn(blow, 250, {}, { ...VIEW, zoom });
        expect(particles.length).toBeLessThan(300);
        expect(particles.filter(({ x, y, length, degrees }) => !Number.isFinite(x + y + length + degrees))).toEqual([]);
      }
    }
  });

  test('of each weapon has its own shapes', () => {
    expect(new Set(WEAPON_KINDS.map((weapon) => [...shapesOf(shot(weapon))].sort().join())).size).toBe(6);
  });

  test.each([0, 90, 210])('strikes the side that faces the shooter, with the map turned by %i°', (rotation) => {
    const view = { ...VIEW, rotation };
    const star = drawn(landing('bullet'), 50, {}, view).find(({ shape }) => shape === 'star');
    expect(distance(toMap(view, star), { x: 7.5, y: 0 })).toBeLessThan(0.1);
  });

  test.each([1, 2, 3, 4])('that misses passes clear of the target, and raises dust beyond it (seed %i)', (seed) => {
    const rounds = AGES.flatMap((age) => drawn(shot('shell', false), age / 4, { seed })).filter(
      ({ shape }) => shape === 'tracer',
    );
    const abreast = rounds.map((round) => toMap(VIEW, round)).filter(({ x }) => Math.abs(x - 8) <= 0.5);
    expect(abreast).not.toEqual([]);
    expect(abreast.filter(({ y }) => Math.abs(y) <= 1)).toEqual([]);
    const dust = drawn(landing('shell', false), 20, { seed }).filter(({ shape }) => shape === 'dust');
    expect(dust.map((puff) => toMap(VIEW, puff).x > 8.5)).toEqual(Array(9).fill(true));
  });

  test.each(['dull', 'still'])('that is %s has no flash', (manner) => {
    const flashes = (changes) => {
      const shapes = BLOWS.flatMap((blow) => [...shapesOf(blow, changes)]);
      return ['glow', 'halo', 'star', 'muzzle', 'ring', 'hot', 'fire', 'core'].filter((each) => shapes.includes(each));
    };
    expect([flashes({}).length, flashes({ manner })]).toEqual([8, []]);
  });

  test('that is still does not move', () => {
    for (const blow of BLOWS)
      expect(drawn(blow, 0, { manner: 'still' })).toEqual(drawn(blow, 400, { manner: 'still' }));
    expect(drawn(shot('rocket'), 0, { manner: 'still' })).toMatchObject([{ shape: 'thread' }]);
  });
});

describe('a crash', () => {
  test('rocks its vehicle and no other, and shakes the map a little', () => {
    const effects = [effectOf(CRASH, 35)];
    const [gun, car] = jolted(TOKENS, effects, 40);
    expect(gun).toBe(TOKENS[0]);
    expect(car.pose.x).toBeGreaterThan(8);
    const { x, y } = shakeOf(effects);
    expect(Math.hypot(x, y)).toSatisfy((pixels) => pixels > 2 && pixels <= 8);
  });

  test.each([effectOf(CRASH, 400), effectOf(CRASH, 35, { manner: 'still' })])(
    'moves nothing at $age ms if $manner',
    (effect) => {
      expect(jolted(TOKENS, [effect], 40)).toBe(TOKENS);
      expect(shakeOf([effect])).toEqual({ x: 0, y: 0 });
    },
  );
});
