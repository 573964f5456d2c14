import { wrap } from '../../geometry/angle';
import type { Cell } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import { halfWidthOf, LANES, placeOn, pointOn, type Roadway, roadAtEdge, type Tile } from '../../road-tiles/tile';
import type { Line } from '../terrain/brush';

/** The tile beyond an edge, if one is placed. */
export type Neighbours = (tile: Tile, edge: number) => Tile | undefined;

/** A length of fenced road, and how each of its ends is finished. */
export interface Stretch {
  at: Cell;
  pitch: number;
  road: Roadway;
  /** Whether a barrier crosses its start, and its end. */
  closed: [start: boolean, end: boolean];
  /** A short opening through another stretch's end barrier. It has no markings of its own. */
  gate?: boolean;
}

const GATE_LENGTH = 1.4;
const CHORDS_AN_ARC = 30;

/** The length of a road's whole line, in cells. */
export const lineLength = ({ turn }: Roadway, pitch: number): number =>
  turn === 0 ? pitch : (pitch * Math.PI * Math.sqrt(3)) / 6;

export function stretchesOf(tile: Tile, pitch: number, neighbours: Neighbours): Stretch[] {
  const { at } = tile;
  const collapses = tile.features.some((feature) => feature.kind === 'prop' && feature.prop === 'collapse');
  return tile.roads.flatMap((road): Stretch[] => {
    if (road.fades) return [];
    const gates: Stretch[] = [];
    const closedAt = (edge: number, part: Pick<Roadway, 'start' | 'end'>): boolean => {
      const beyond = neighbours(tile, wrap(edge, 6));
      const onward = beyond && roadAtEdge(beyond, edge + 3);
      if (!beyond || (onward && LANES[onward.kind] >= LANES[road.kind])) return false;
      if (onward)
        gates.push({ at, pitch, road: { ...road, ...part, kind: onward.kind }, closed: [false, false], gate: true });
      return true;
    };
    const gate = GATE_LENGTH / pitch;
    const start = road.start > 0 || closedAt(road.heading + 3, { start: 0, end: gate });
    const end = road.end < 1 ? !collapses : closedAt(road.heading + road.turn, { start: 1 - gate, end: 1 });
    return [{ at, pitch, road, closed: [start, end] }, ...gates];
  });
}

/** The line `across` cells to the right of a road's middle, between two shares of it. */
export function lineOn({ at, road, pitch }: Stretch, from: number, to: number, across = 0): Line {
  const chords = road.turn === 0 ? 1 : Math.ceil((to - from) * CHORDS_AN_ARC);
  return Array.from({ length: chords + 1 }, (_, i) =>
    pointOn(at, road, pitch, from + ((to - from) * i) / chords, across),
  );
}

/** How far a point is from the edge of a road, in cells. It is negative on the road. */
export function clearOf({ at, road, pitch }: Pick<Stretch, 'at' | 'road' | 'pitch'>, point: Point): number {
  const { share, across } = placeOn(at, road, pitch, point);
  const before = road.start > 0 ? road.start - share : -Infinity;
  const after = road.end < 1 ? share - road.end : -Infinity;
  return Math.max(Math.abs(across) - halfWidthOf(road), Math.max(before, after) * pitch);
}

export const clearOfRoads = ({ at, roads }: Tile, pitch: number, point: Point): number =>
  Math.min(...roads.map((road) => clearOf({ at, road, pitch }, point)));
