import { expect, test } from 'vitest';
import { gapIn, northOn } from '../../src/client/chase-status';
import { chase } from '../support/chase';

test.each([
  ['east', 0],
  ['north', 90],
  ['west', 180],
  ['south', 270],
  ['south-east', 315],
])('with %s to the right, north is %i° round from the top', (direction, degrees) => {
  expect(northOn({ direction })).toBe(degrees);
});

test.each([
  [8, 'Pursuers', '12 hexes behind'],
  [24, 'a', '6 hexes clear'],
  [33, 'Pursuers', 'have caught up'],
])('with riders at 20 and 30 and a pursuer at %i, the gap is that of the last who is clear', (q, who, howFar) => {
  const units = [
    { id: 'a', q: 30 },
    { id: 'b', q: 20, side: 'party' },
    { id: 'x', q, side: 'foe' },
  ];
  expect(gapIn(chase({ units }).state)).toMatchObject({ who, howFar });
});
