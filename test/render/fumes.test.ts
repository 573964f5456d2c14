import { expect, test } from 'vitest';
import { turnBetween } from '../../src/geometry/angle';
import { turretsOf } from '../../src/render/unit-art';
import { driftOf, fumesOf } from '../../src/render/units/fumes';
import { Motion } from '../../src/render/units/motion';
import { Store } from '../../src/render/units/store';
import { ARTS } from '../../src/world/art';
import { distanceTo } from '../../src/world/drawn/token';

const BURNING = { made: 'metal', level: 3, scars: ['front'], smoke: 'black', fire: 'blaze', underWay: false };
const POSE = { x: 0, y: 0, heading: 90, altitude: 0 };
const token = (more = {}) => ({ id: 'car', art: 'car', look: 'normal', alpha: 1, pose: POSE, ...more });
const placed = (more, at = {}) => ({ token: token(more), ...POSE, ...at, length: 100, width: 45 });

/** Draws frames for as long as they are asked for, and gives how long that was. */
function settle(motion, shown, reducedMotion = false) {
  let time = 0;
  for (; time < 60_000; time += 16) {
    motion.advance([shown], time, reducedMotion);
    if (!motion.isMoving) break;
  }
  return time;
}

test('smoke moves when it begins and when its unit does, and settles into the picture that a reload gives', () => {
  const motion = new Motion();
  const still = fumesOf(placed({ damage: BURNING }), [], 0, 0);
  settle(motion, token());
  for (const pose of [POSE, { ...POSE, x: 1 }]) {
    const shown = token({ damage: BURNING, pose });
    const time = settle(motion, shown);
    expect(time).toBeGreaterThan(500);
    expect(time).toBeLessThan(2000);
    expect(fumesOf(placed({ damage: BURNING }), [], 0, motion.of(shown).phase)).toEqual(still);
  }
  expect(settle(motion, token({ damage: BURNING, pose: { ...POSE, x: 1 } }))).toBe(0);
});

test('nothing moves on a unit that is first seen, or with reduced motion', () => {
  const shown = token({ damage: BURNING, aim: 170 });
  expect(settle(new Motion(), shown)).toBe(0);
  const motion = new Motion();
  settle(motion, token());
  expect([settle(motion, shown, true), motion.of(shown).aim]).toEqual([0, 170]);
});

test('a turret swings the short way round', () => {
  const [motion, shown] = [new Motion(), token({ aim: 270 })];
  settle(motion, token());
  for (const time of [0, 30]) motion.advance([shown], time, false);
  expect(turnBetween(0, motion.of(shown).aim)).toBeLessThan(0);
  for (const time of [60, 200]) motion.advance([shown], time, false);
  expect([motion.of(shown).aim, motion.isMoving]).toEqual([270, false]);
});

test('smoke drifts one way from whatever stands still, and trails whatever is under way', () => {
  const drifts = (underWay) =>
    [0, 100, 200].map((heading) => driftOf({ pose: { heading }, damage: { ...BURNING, underWay } }));
  expect(new Set(drifts(false)).size).toBe(1);
  for (const [i, drift] of drifts(true).entries()) expect(Math.abs(turnBetween(100 * i, drift))).toBeGreaterThan(120);
});

test('smoke is thin over a neighbour', () => {
  const [source, neighbour] = [placed({ damage: BURNING }), placed({ id: 'bus' }, { x: 30, y: -60 })];
  const thickest = (all) =>
    Math.max(
      ...fumesOf(source, all, 0, 0)
        .puffs.filter((puff) => distanceTo(neighbour, neighbour, puff) <= 0)
        .map(({ alpha }) => alpha),
    );
  expect(thickest([source])).toBeGreaterThan(0.5);
  expect(thickest([source, neighbour])).toBeLessThan(0.1);
});

test('a store keeps all that a picture uses, and only so many more', () => {
  const released = [];
  const store = new Store(2, (item) => released.push(item));
  for (const picture of ['abcd', 'ae', 'af', 'ad']) {
    for (const key of picture) store.get(key, () => key);
    store.trim();
  }
  expect(released).toEqual(['b', 'c']);
});

test('the drawings with turrets', () => {
  const turreted = ARTS.flatMap((art) => turretsOf(art).map(() => art));
  expect(turreted.join(' ')).toBe('pickup carrier tank walker vessel warship warship ballista base');
});
