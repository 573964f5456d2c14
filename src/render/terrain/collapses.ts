import { bearing, toward } from '../../geometry/angle';
import { type Chance, lump } from '../../geometry/chance';
import { between, type Point } from '../../geometry/point';
import { rectangle, sidesOf } from '../../geometry/polygon';
import { light, SHADE, shade, TERRAIN, tone, translucent } from '../palette';
import { type Brush, clipped, edge, fill, type Line, ORIGIN, spread, stroke, sunOn, turned } from './brush';
import type { Block } from './roofs';

// A chasm, drawn upright about the origin: it runs along y, and the broken deck is to its left and right.

const DEPTHS = '#0E131C';
const TEETH = 11;

/** A ragged ring, clockwise, that runs out in a split at each end. */
function brinkOf(chance: Chance, length: number, width: number): Point[] {
  return [1, -1].flatMap((side) => [
    { x: chance(-0.3, -0.15) * side * width, y: -side * length * chance(0.66, 0.74) },
    { x: side * width * 0.02, y: -side * length * 0.57 },
    { x: side * width * 0.3, y: -side * length * chance(0.58, 0.65) },
    ...spread(length * 1.08, TEETH).map((y, i) => ({
      x: side * width * (i % 2 ? chance(0.38, 0.5) : chance(0.47, 0.66)),
      y: side * (y + chance(-0.025, 0.025) * length),
    })),
    { x: side * width * 0.38, y: side * length * 0.56 },
  ]);
}

function paintWalls(brush: Brush, chance: Chance, brink: Line, heading: number): void {
  let upper = brink;
  for (const depth of [0.3, 0.55, 0.76]) {
    const lower = upper.map(({ x, y }) => ({ x: x * chance(0.68, 0.84), y: y * 0.94 }));
    for (const [i, [from, to]] of sidesOf(upper).entries()) {
      const facet = [from, to, lower[(i + 1) % lower.length] as Point, lower[i] as Point];
      const lit = tone(TERRAIN.cliff, sunOn(heading + bearing(from, to) + 90) * 0.25 - 0.05);
      fill(brush, shade(lit, depth), facet);
    }
    upper = lower;
  }
}

/** A piece of deck that hangs from the brink, with its reinforcing bars sticking out. */
function paintSlab(brush: Brush, chance: Chance, hinge: Point, size: number): void {
  const inward = hinge.x > 0 ? 270 : 90;
  const heading = inward + chance(-24, 24);
  const slab = rectangle(toward(hinge, inward, size * 0.25), size * chance(0.8, 1.2), size * chance(0.9, 1.5), heading);
  const [left, right] = slab as [Point, Point];
  const bars = spread(1, 4).map((share) => {
    const root = between(left, right, share + 0.5);
    return [root, toward(root, heading + chance(-25, 25), size * chance(0.25, 0.6))];
  });
  stroke(brush, light(TERRAIN.rust, 0.2), size * 0.055, bars);
  fill(brush, tone(TERRAIN.asphalt, chance(-0.15, 0.16)), slab);
  edge(brush, DEPTHS, size * 0.05, slab);
  stroke(brush, shade(TERRAIN.barrier, 0.25), size * 0.1, [[left, right]]);
}

export function paintCollapse(brush: Brush, chance: Chance, { centre, length, width, heading }: Block): void {
  const brink = brinkOf(chance, length, width);
  const sides = brink.filter(({ y }) => Math.abs(y) < length * 0.45);
  const cracks = sides.map((root) => {
    const crack = [root];
    const step = Math.min(width, length / 2.5) * chance(0.05, 0.15);
    for (let i = 0; i < 4; i++) crack.push(toward(crack[i] as Point, Math.sign(root.x) * 90 + chance(-55, 55), step));
    return crack;
  });
  turned(brush, centre, heading, () => {
    edge(brush, translucent(SHADE, 0.16), width * 0.3, brink);
    stroke(brush, translucent(DEPTHS, 0.75), width * 0.022, cracks);
    const lips = [-1, 1].map((side) => sides.filter(({ x }) => Math.sign(x) === side));
    stroke(brush, shade(TERRAIN.barrier, 0.1), width * 0.09, lips);
    fill(brush, DEPTHS, brink);
    paintWalls(brush, chance, brink, heading);
    clipped(brush, brink, () => {
      for (const hinge of sides) if (chance() < 0.45) paintSlab(brush, chance, hinge, width * chance(0.22, 0.4));
    });
    for (const root of sides) {
      const at = between(ORIGIN, root, chance(1.04, 1.2));
      fill(brush, tone(TERRAIN.paving, chance(-0.2, 0.4)), lump(chance, at, width * chance(0.025, 0.06), 5));
    }
  });
}
