import { describe, expect, test } from 'vitest';
import { countStops, problemOfCase } from '../support/reach-case';
import firmCases from './reach-cases.json';
import slowCases from './slow-cases.json';

const AXIS = Array.from({ length: 21 }, (_, i) => i - 10);

/** Cells are written as "q,r q,r", and "all" is every one within 10 on both axes. */
function cellsIn(text: string) {
  if (text === 'all') return AXIS.flatMap((q) => AXIS.map((r) => [q, r]));
  return text ? text.split(' ').map((cell) => cell.split(',').map(Number)) : [];
}

const cases = [
  ...firmCases,
  ...slowCases.map((spec) => ({ ...spec, blocked: cellsIn(spec.blocked), slow: cellsIn(spec.slow) })),
];

describe('the reference counts of cells, poses and stops', () => {
  test.each(cases)('$name', (spec) => {
    expect(countStops(problemOfCase(spec))).toEqual(spec.expect);
  });

  test.each(cases.filter(({ grid }) => grid === 'hex'))('$name, turned to pointy hexes', (spec) => {
    // Direction 0 of pointy hexes has the axial step of direction 1 of flat ones.
    const turned = { ...spec, grid: 'pointy-hex', heading: (spec.heading + 5) % 6 };
    expect(countStops(problemOfCase(turned))).toEqual(spec.expect);
  });
});
