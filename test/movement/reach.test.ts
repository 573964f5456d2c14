import { describe, expect, test } from 'vitest';
import { countStops, problemOfCase } from '../support/reach-case';
import cases from './reach-cases.json';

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
