import { expect, test } from 'vitest';
import { dustOf, isDusty } from '../../../src/client/effects/dust';
import { fight } from '../../support/speed-bands';

const STREET = {
  id: 'street',
  kind: 'road',
  surface: 'street',
  line: [
    { x: 0, y: 10 },
    { x: 50, y: 10 },
  ],
  width: 4,
};

/** The puffs of a drive south, along x = 20. */
function puffsOf(from, to, altitude = 0) {
  const { state } = fight({ features: [STREET], units: [{ id: 'car' }] });
  const poses = [from, to].map((y) => ({ x: 20, y, heading: 180, altitude }));
  return dustOf({ kind: 'move', unit: 'car', poses, shoved: false }, 700, (point) => isDusty(state, point))?.puffs;
}

test('dust rises only once a vehicle has left the street', () => {
  expect(puffsOf(8.5, 11.5)).toBeUndefined();
  const puffs = puffsOf(9, 15);
  expect(puffs.length).toBeGreaterThan(4);
  // The kerb is half way, at y = 12.
  expect(puffs.filter(({ after }) => after < 350)).toEqual([]);
});

test('nothing in the air raises dust', () => {
  expect(puffsOf(9, 15, 1)).toBeUndefined();
});
