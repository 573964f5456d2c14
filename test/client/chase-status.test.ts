import { expect, test } from 'vitest';
import { northOn } from '../../src/client/chase-status';

test.each([
  ['east', 0],
  ['north', 90],
  ['west', 180],
  ['south', 270],
  ['south-east', 315],
])('with %s to the right, north is %i° round from the top', (direction, degrees) => {
  expect(northOn({ direction })).toBe(degrees);
});
