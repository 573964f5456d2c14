import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellKey, cellOutline } from '../../src/geometry/grid';
import { boxAround } from '../../src/geometry/polygon';
import { cellsOf, edgeBetween, HEXES, neighbourOf, tileAt, tilesIn } from '../../src/road-tiles/lattice';
import { HOME, WAYS } from './laying';

const PITCHES = Array.from({ length: 31 }, (_, i) => 10 + i);
const anyCell = fc.record({
  q: fc.integer({ min: -40_000, max: 40_000 }),
  r: fc.integer({ min: -40_000, max: 40_000 }),
});
const anyPitch = fc.constantFrom(...PITCHES);

/** The rule as written: the least norm, then the smallest dq, then the smallest dr. */
function ownerByRule({ q, r }, pitch) {
  const centres = [];
  for (let across = -2; across <= 2; across++) {
    for (let down = -2; down <= 2; down++) {
      const at = { q: Math.round(q / pitch) + across, r: Math.round(r / pitch) + down };
      const [dq, dr] = [q - at.q * pitch, r - at.r * pitch];
      centres.push({ at, dq, dr, norm: dq * dq + dq * dr + dr * dr });
    }
  }
  return centres.sort((a, b) => a.norm - b.norm || a.dq - b.dq || a.dr - b.dr)[0].at;
}

test.each(PITCHES)('at pitch %i, a tile has N² hexes, and they are the ones that the rule gives it', (pitch) => {
  const cells = cellsOf(HOME, pitch);
  expect(new Set(cells.map(cellKey)).size).toBe(pitch * pitch);
  expect(new Set(cells.map((cell) => cellKey(ownerByRule(cell, pitch))))).toEqual(new Set([cellKey(HOME)]));
});

test('a hex anywhere belongs to the centre that the rule names, and to no tile next to that', () => {
  const property = fc.property(anyCell, anyPitch, (cell, pitch) => {
    const owner = ownerByRule(cell, pitch);
    expect(cellKey(tileAt(cell, pitch))).toBe(cellKey(owner));
    const holders = [owner, ...WAYS.map((edge) => neighbourOf(owner, edge))].filter((at) =>
      cellsOf(at, pitch).some(({ q, r }) => q === cell.q && r === cell.r),
    );
    expect(holders).toEqual([owner]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a box round a hex finds the tile that the hex is in', () => {
  const property = fc.property(anyCell, anyPitch, (cell, pitch) => {
    const box = boxAround(cellOutline(HEXES, cell));
    expect(tilesIn(box, pitch).map(cellKey)).toContain(cellKey(ownerByRule(cell, pitch)));
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test('each edge leads to a neighbour, whose opposite edge leads back', () => {
  expect(WAYS.map((edge) => edgeBetween(neighbourOf(HOME, edge), HOME))).toEqual([3, 4, 5, 0, 1, 2]);
});
