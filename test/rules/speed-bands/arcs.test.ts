import { describe, expect, test } from 'vitest';
import { GRIDS } from '../../../src/geometry/grid';
import { fight, mount, person, set, targetIn } from '../../support/speed-bands';

const WIDTHS = { fixed: 10, hull: 45, sponson: 180, turret: 360, pintle: 360 };
const QUARTERS = { front: 0, right: 90, rear: 180, left: 270 };
const crew = [person('Driver', 'operator')];
const apart = (a, b) => Math.abs(((((a - b) % 360) + 540) % 360) - 180);
const arcOf = (game, index = 0) =>
  game.offer('gun', 'attack').input.attackModes.find(({ id }) => id === `0.mount${index}:standard`).arc;

// Figures so small and so far off that each is all but a point.
const RING = [-9, -4, 0, 3, 9].flatMap((q) =>
  [-9, -2, 0, 5, 9].flatMap((r) => (Math.abs(q) === 9 || Math.abs(r) === 9 ? { q, r } : [])),
);
const marks = RING.map(({ q, r }, index) => ({
  id: `mark${index}`,
  template: 'rifleman',
  q: 100 + q,
  r: 100 + r,
  sheet: { size: 1 },
}));

describe.each(['square', 'flat-hex'])('on a %s grid', (grid) => {
  test.each(Object.entries(WIDTHS))(
    'a %s arc is drawn %i° wide on its facing, and accepts what it covers',
    (mounting, width) => {
      const hardpoints = Object.keys(QUARTERS).map((facing) => mount(mounting, { blast: 1, range: 500 }, { facing }));
      for (const [facing, { degrees: heading }] of GRIDS[grid].directions.entries()) {
        const game = fight({ grid, units: [{ id: 'gun', facing, sheet: { crew, hardpoints } }, ...marks] });
        const { attackModes, targets } = game.offer('gun', 'attack').input;
        const from = game.unit('gun').pose;
        for (const [index, quarter] of Object.values(QUARTERS).entries()) {
          const { id, arc } = attackModes[index];
          expect([apart(arc.degrees, heading + quarter), arc.width]).toEqual([0, width]);
          const covered = marks.filter((mark) => {
            const { x, y } = game.unit(mark.id).pose;
            return apart((Math.atan2(x - from.x, from.y - y) * 180) / Math.PI, arc.degrees) <= arc.width / 2 + 1e-6;
          });
          const accepted = targets.filter(
            ({ attackMode, refusal }) => attackMode === id && refusal !== 'Outside the arc',
          );
          expect(new Set(accepted.map(({ unit }) => unit))).toEqual(new Set(covered.map((mark) => mark.id)));
        }
      }
    },
  );
});

const duel = (hardpoints, foe = {}) =>
  fight({
    scale: 'm',
    units: [
      { id: 'gun', sheet: { crew, hardpoints } },
      { id: 'foe', r: 80, ...foe },
    ],
  });
const refusal = (game) => targetIn(game, 'gun', '0.mount0:standard', 'foe').refusal;

test('a target is in the arc when any part of its footprint is', () => {
  // The arc reaches 2 m to the side at the far end of the hull, which is 1.7 m from its centre line to its side.
  expect([103, 104].map((q) => refusal(duel([mount('fixed')], { q })))).toEqual([undefined, 'Outside the arc']);
});

test('the drawn arc follows the hull as it turns', () => {
  const game = duel([mount('hull')]);
  game.run({ type: 'place', unit: 'gun', at: { ...GRIDS.square.centre({ q: 100, r: 100 }), heading: 90 } });
  expect([arcOf(game).degrees, refusal(game)]).toEqual([90, 'Outside the arc']);
});

test('a coaxial gun has its main gun’s arc, and a locked turret has a fixed one', () => {
  const game = duel([mount('turret', { name: 'Main' }, { facing: 'rear' }), mount('coaxial', {}, { mainGun: 'Main' })]);
  expect(arcOf(game, 1)).toMatchObject({ degrees: 180, width: 360 });
  set(game, 'gun', 'hardpoints.0.state', 'locked');
  expect([arcOf(game).width, arcOf(game, 1).width, refusal(game)]).toEqual([10, 10, 'Outside the arc']);
});

test('the house rule changes both the drawn and the accepted arc', () => {
  const game = duel([mount('fixed')], { q: 110 });
  game.run({ type: 'edit', subject: { kind: 'house' }, path: ['arcs', 'fixed'], value: 60 });
  expect([arcOf(game).width, refusal(game)]).toEqual([60, undefined]);
});

describe('an attacker exactly on a boundary between facings', () => {
  const WAYS = [
    [0, -1],
    [1, -1],
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
  ];

  /** The facings struck from so many eighths round the target, under each of its headings. */
  function struckFrom(eighths, armour) {
    const facings = WAYS.map((_, facing) => {
      const [q, r] = WAYS[(facing + eighths + 8) % 8].map((way) => 100 + 7 * way);
      const units = [
        { id: 'gun', q, r },
        { id: 'foe', facing, sheet: { armour } },
      ];
      return targetIn(fight({ units }), 'gun', '1.mount0:standard', 'foe').facing;
    });
    return [...new Set(facings)].join();
  }

  test.each([
    [{ front: 9, left: 5, right: 5, rear: 1 }, ['front', 'front', 'right', 'left']],
    [{ front: 1, left: 5, right: 5, rear: 9 }, ['right', 'left', 'rear', 'rear']],
    [{ front: 5, left: 5, right: 5, rear: 5 }, ['front', 'front', 'right', 'left']],
  ])('hits the better of %o, or else the more forward, under every rotation and mirror', (armour, facings) => {
    expect([1, -1, 3, -3].map((eighths) => struckFrom(eighths, armour))).toEqual(facings);
  });
});
