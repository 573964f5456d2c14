import { bearing, toward } from '../../../geometry/angle';
import { chanceOf } from '../../../geometry/chance';
import { clipRing } from '../../../geometry/clip';
import { between, distance, type Point } from '../../../geometry/point';
import {
  type Box,
  boxAround,
  boxesMeet,
  boxHolds,
  grow,
  middle,
  type Polygon,
  sidesOf,
} from '../../../geometry/polygon';
import { encloses } from '../../../geometry/ring';
import type { Brush } from '../../terrain/brush';

// Masses that touch or overlap are painted as one, from how deep inside them each point of a mesh is. The mesh is fixed
// to the map, and a depth depends only on what is near, so every view agrees.

export interface Sounding extends Point {
  /** How far it is inside the masses, in grains. It is negative outside them. */
  depth: number;
}

export type Facet = readonly Sounding[];

/** A row at a time. Odd rows are half a step to the right, so neighbours make even triangles. */
export interface Mesh {
  soundings: Sounding[];
  columns: number;
  firstRow: number;
}

const ROW = Math.sqrt(3) / 2;
/** More than the gap that rounding leaves between two parts of one mass, in cells. */
const SEAM = 0.04;

/** Points on the sides that face open ground, each with the length of side that it stands for. */
function shoreOf(outlines: readonly Polygon[], box: Box, gap: number): (Point & { length: number })[] {
  const boxed = outlines.map((outline) => ({ outline, box: grow(boxAround(outline), 3 * SEAM) }));
  return boxed.flatMap((own) => {
    const others = boxed.filter((other) => other !== own && boxesMeet(other.box, own.box));
    return sidesOf(own.outline).flatMap(([from, to]) => {
      const count = Math.ceil(distance(from, to) / gap);
      const out = bearing(from, to) - 90;
      return Array.from({ length: count }, (_, i) => between(from, to, (i + 0.5) / count))
        .filter((point) => {
          const beyond = toward(point, out, 3 * SEAM);
          return (
            boxHolds(box, point) &&
            !others.some((other) => boxHolds(other.box, beyond) && encloses(other.outline, beyond))
          );
        })
        .map(({ x, y }) => ({ x, y, length: distance(from, to) / count }));
    });
  });
}

/** A mesh over a box with points `step` cells apart. No depth is more than `deepest` grains either way. */
export function meshOver(
  { seed, grain }: Brush,
  outlines: readonly Polygon[],
  box: Box,
  step: number,
  deepest: number,
): Mesh {
  const [firstColumn, firstRow] = [Math.floor(box.left / step) - 1, Math.floor(box.top / step / ROW) - 1];
  const columns = Math.ceil(box.right / step) + 2 - firstColumn;
  const rows = Math.ceil(box.bottom / step / ROW) + 2 - firstRow;
  const soundings = Array.from({ length: rows * columns }, (_, i): Sounding => {
    const [column, row] = [firstColumn + (i % columns), firstRow + Math.floor(i / columns)];
    const chance = chanceOf(seed, column, row);
    return {
      x: (column + (row & 1) / 2 + chance(-0.24, 0.24)) * step,
      y: (row + chance(-0.24, 0.24)) * step * ROW,
      depth: -1,
    };
  });
  const eachIn = ({ left, top, right, bottom }: Box, visit: (sounding: Sounding, i: number) => void): void => {
    const [from, to] = [
      Math.max(0, Math.floor(left / step) - firstColumn),
      Math.min(columns - 1, Math.ceil(right / step) - firstColumn),
    ];
    const last = Math.min(rows - 1, Math.ceil(bottom / step / ROW) - firstRow);
    for (let row = Math.max(0, Math.floor(top / step / ROW) - firstRow); row <= last; row++)
      for (let i = row * columns + from; i <= row * columns + to; i++) visit(soundings[i] as Sounding, i);
  };

  for (const outline of outlines) {
    const centre = middle(outline);
    const ample = outline.map((corner) => toward(corner, bearing(centre, corner), 2 * SEAM));
    eachIn(boxAround(ample), (sounding) => {
      if (sounding.depth < 0 && encloses(ample, sounding)) sounding.depth = 1;
    });
  }
  // Along a straight side, the sum of length / distance⁵ is 4 / (3 depth⁴). Near a corner it is more, which rounds the corner off.
  const reach = deepest * grain;
  const nearness = new Float64Array(soundings.length);
  for (const point of shoreOf(outlines, grow(box, reach + 2 * step), Math.max(step / 2, 0.3 * grain))) {
    eachIn(grow(boxAround([point]), reach), ({ x, y }, i) => {
      const square = (x - point.x) ** 2 + (y - point.y) ** 2;
      if (square < reach * reach)
        nearness[i] = (nearness[i] as number) + point.length / (square * square * Math.sqrt(square));
    });
  }
  for (const [i, sounding] of soundings.entries())
    sounding.depth *= Math.min(reach, 1 / Math.sqrt(Math.sqrt(0.75 * (nearness[i] as number)))) / grain;
  return { soundings, columns, firstRow };
}

/** The triangles that have a corner inside, clockwise. */
export function facetsOf({ soundings, columns, firstRow }: Mesh): Facet[] {
  const facets: Facet[] = [];
  for (let i = 0; i < soundings.length - columns; i++) {
    if (i % columns === columns - 1) continue;
    const [a, b, c, d] = [i, i + 1, i + columns + 1, i + columns].map((at) => soundings[at]) as [
      Sounding,
      Sounding,
      Sounding,
      Sounding,
    ];
    if (Math.max(a.depth, b.depth, c.depth, d.depth) <= 0) continue;
    if ((firstRow + Math.floor(i / columns)) & 1) facets.push([a, b, c], [a, c, d]);
    else facets.push([a, b, d], [b, c, d]);
  }
  return facets;
}

const mixed = (from: Sounding, to: Sounding, share: number): Sounding => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  depth: from.depth + (to.depth - from.depth) * share,
});

/** The part of a facet that is at least so deep. */
export const deeperThan = (facet: Facet, depth: number): Facet =>
  clipRing(facet, (corner) => corner.depth - depth, mixed);
