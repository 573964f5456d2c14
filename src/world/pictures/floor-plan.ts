import type { Point } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';
import { type Feature, MAX_LAMP_REACH } from '../feature';
import { roundLength } from '../measure';
import { door, glazing, type NewFeature, traced, type XY } from '../scenery';
import type { Sky } from '../sky';

export type Segment = [x1: number, y1: number, x2: number, y2: number];

export interface PlanLight {
  at: XY;
  range: number;
  colour?: string;
  off?: true;
}

/** The walls that come with a map's picture, in cells from its top-left corner. */
export interface FloorPlan {
  cells: [width: number, height: number];
  walls: Segment[];
  /** One that is not closed can be seen through. It may be a window or an open door. */
  portals: { ends: Segment; closed: boolean }[];
  lights?: PlanLight[];
  /** How many of the file's lights could not be read. */
  faultyLights?: number;
  /** When it is meant to be played, if its picture is not darkened already. */
  time?: Sky['time'];
}

export const UNCLOSED_PORTALS = ['windows', 'doors'] as const;
export type UnclosedPortals = (typeof UNCLOSED_PORTALS)[number];

/** Where a segment of a plan lies when the plan is stretched over a box. */
export function endsOn({ cells: [width, height] }: FloorPlan, box: Box, [x1, y1, x2, y2]: Segment): [Point, Point] {
  const [across, down] = [(box.right - box.left) / width, (box.bottom - box.top) / height];
  // To a millionth of a cell, as in the file. The digits that stretching adds would double what a screen is sent.
  const rounded = (cells: number): number => Math.round(cells * 1e6) / 1e6;
  const at = (x: number, y: number): Point => ({ x: rounded(box.left + x * across), y: rounded(box.top + y * down) });
  return [at(x1, y1), at(x2, y2)];
}

const MIN_REACH = 0.1;

/** One at a time, so that a server can pause among tens of thousands. */
export function* eachFeatureOf(plan: FloorPlan, box: Box, unclosed: UnclosedPortals): Generator<Feature> {
  const [start, end]: [XY, XY] = [
    [0, 0],
    [1, 0],
  ];
  // Records are never changed in place, so tens of thousands of walls can share one material.
  const [wall, shut] = [traced(start, end), door(start, end)];
  const seeThrough = unclosed === 'windows' ? glazing(start, end) : door(start, end, true);
  let count = 0;
  const place = (like: NewFeature<'wall'>, segment: Segment): Feature => {
    const [from, to] = endsOn(plan, box, segment);
    // Ids of one length are stored in the order that they are made, which is quickest.
    return { ...like, from, to, id: `${String(++count).padStart(6, '0')}-wall` };
  };
  for (const segment of plan.walls) yield place(wall, segment);
  for (const { ends, closed } of plan.portals) yield place(closed ? shut : seeThrough, ends);
  for (const { at, range, ...rest } of plan.lights ?? []) {
    const [centre, edge] = endsOn(plan, box, [...at, at[0] + range, at[1]]);
    const radius = Math.min(MAX_LAMP_REACH, Math.max(MIN_REACH, roundLength(edge.x - centre.x)));
    yield { id: `${String(++count).padStart(6, '0')}-lamp`, kind: 'lamp', centre, radius, bare: true, ...rest };
  }
}

export const featuresOf = (plan: FloorPlan, box: Box, unclosed: UnclosedPortals): Feature[] => [
  ...eachFeatureOf(plan, box, unclosed),
];
