import { toward } from '../geometry/angle';
import type { Point } from '../geometry/point';
import { type Box, boxAround, convexHull, type Polygon, sidesOf } from '../geometry/polygon';

// Fog is a raster laid over the map's coordinates, so it is the same on every grid and on a road without edges.

export const FOG_MODES = ['off', 'painted', 'sight'] as const;
export type FogMode = (typeof FOG_MODES)[number];

/** What the GM has revealed, what the party has ever seen, and what it sees now. */
export type FogLayer = 'painted' | 'explored' | 'lit';

export interface Fog {
  mode: FogMode;
  /** How far the party sees, in cells. */
  range: number;
  /** The layers that are open wherever they have no chunk. */
  open: FogLayer[];
}

export const NO_FOG: Fog = { mode: 'off', range: 40, open: [] };
export const FOG_RANGE = { min: 2, max: 120 };

export const DOTS_A_CELL = 2;
export const CHUNK_DOTS = 32;

/** A square of one layer. Each row is an integer, with a bit set for each dot that is open. */
export type FogChunk = number[];

/** Some ground, by the key of each chunk that has any of it. */
export type Dots = ReadonlyMap<string, FogChunk>;

export const filledChunk = (open: boolean): FogChunk => new Array(CHUNK_DOTS).fill(open ? -1 : 0);

export const chunkKey = (column: number, row: number): string =>
  `${Math.floor(column / CHUNK_DOTS)},${Math.floor(row / CHUNK_DOTS)}`;

export const withinChunk = (dot: number): number => dot & (CHUNK_DOTS - 1);

const DISC_SIDES = 24;

export const discAround = (centre: Point, radius: number): Polygon =>
  Array.from({ length: DISC_SIDES }, (_, i) => toward(centre, (360 * i) / DISC_SIDES, radius));

/** The ground that a round brush covers along a line of points. */
export const brushed = (points: readonly Point[], radius: number): Polygon[] =>
  points.map((point, i) => convexHull([...discAround(point, radius), ...discAround(points[i - 1] ?? point, radius)]));

/** The first dot whose centre is at or past a coordinate. */
const dotFrom = (cells: number): number => Math.ceil(cells * DOTS_A_CELL - 0.5);

/** The dots inside any of the outlines, which need not be convex, by the key of their chunk. */
export function dotsInside(outlines: readonly Polygon[], bounds: Box): Map<string, FogChunk> {
  const chunks = new Map<string, FogChunk>();
  const fill = (row: number, from: number, to: number): void => {
    for (let column = from; column < to; ) {
      const count = Math.min(to - column, CHUNK_DOTS - withinChunk(column));
      const key = chunkKey(column, row);
      const chunk = chunks.get(key) ?? filledChunk(false);
      chunk[withinChunk(row)] = (chunk[withinChunk(row)] ?? 0) | ((-1 >>> (CHUNK_DOTS - count)) << withinChunk(column));
      chunks.set(key, chunk);
      column += count;
    }
  };
  for (const outline of outlines) {
    const { top, bottom } = boxAround(outline);
    const sides = sidesOf(outline);
    for (let row = dotFrom(Math.max(top, bounds.top)); row < dotFrom(Math.min(bottom, bounds.bottom)); row++) {
      const y = (row + 0.5) / DOTS_A_CELL;
      const crossings = sides
        .filter(([a, b]) => a.y <= y !== b.y <= y)
        .map(([a, b]) => a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y))
        .map((x) => dotFrom(Math.min(bounds.right, Math.max(bounds.left, x))))
        .sort((a, b) => a - b);
      for (let i = 0; i < crossings.length; i += 2) fill(row, crossings[i] as number, crossings[i + 1] as number);
    }
  }
  return chunks;
}

/** The dots that are in both. It costs by the first. */
export function sharedDots(some: Dots, others: Dots): Dots {
  const shared = new Map<string, FogChunk>();
  for (const [key, chunk] of some) {
    const other = others.get(key);
    const both = other && chunk.map((bits, row) => bits & (other[row] ?? 0));
    if (both?.some(Boolean)) shared.set(key, both);
  }
  return shared;
}

/** The dots that are in any. */
export function joinedDots(parts: readonly Dots[]): Dots {
  const joined = new Map<string, FogChunk>();
  for (const [key, chunk] of parts.flatMap((part) => [...part])) {
    const sofar = joined.get(key);
    joined.set(key, sofar ? sofar.map((bits, row) => bits | (chunk[row] ?? 0)) : chunk);
  }
  return joined;
}
