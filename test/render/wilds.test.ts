import { describe, expect, test } from 'vitest';
import { rectangle } from '../../src/geometry/polygon';
import { meshOver } from '../../src/render/lands/wilds/depths';

const BRUSH = { seed: 5, grain: 1 };
const VIEW = { left: -12, top: -8, right: 12, bottom: 8 };
const block = (x, across, down) => rectangle({ x, y: 0 }, down, across, 0);
const depthsOf = (outlines, view = VIEW) => meshOver(BRUSH, outlines, view, 0.7, 4).soundings;

describe('the depths that rocks and woods are painted from', () => {
  test('are the distance to a long straight side, and negative outside it', () => {
    const near = depthsOf([block(-50, 100, 100)]).filter(({ x }) => Math.abs(x) > 0.4 && Math.abs(x) < 1.5);
    expect(near.length).toBeGreaterThan(50);
    for (const { x, depth } of near) expect(depth).toBeCloseTo(-x, 1);
  });

  test('show no seam between two parts, though rounding has left a gap', () => {
    const parts = [block(-4.01, 8, 12), block(4.01, 8, 12)];
    const onSeam = depthsOf(parts).filter(({ x, y }) => Math.abs(x) < 0.5 && Math.abs(y) < 2);
    expect(onSeam.length).toBeGreaterThan(4);
    for (const { depth } of onSeam) expect(depth).toBe(4);
  });

  test('are the same from any view', () => {
    const outlines = [block(-2, 9, 7), block(4, 6, 12)];
    const whole = depthsOf(outlines);
    for (const sounding of depthsOf(outlines, { left: 1.3, top: -2.9, right: 5, bottom: 4 }))
      expect(whole.find(({ x, y }) => x === sounding.x && y === sounding.y).depth).toBeCloseTo(sounding.depth, 6);
  });
});
