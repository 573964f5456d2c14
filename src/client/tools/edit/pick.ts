import { featuresNear } from '../../../engine/space/scenery';
import type { Reader } from '../../../engine/store/state';
import { cellOutline } from '../../../geometry/grid';
import { between, distance, nearestOnSegment, type Point } from '../../../geometry/point';
import { type Polygon, sidesOf } from '../../../geometry/polygon';
import { distanceToRing, encloses } from '../../../geometry/ring';
import { type Feature, isRound, outlineOf } from '../../../world/feature';
import { gridOf } from '../../../world/scene';
import { areasOf, type Drawn } from './drawn';
import type { Piece } from './pieces';

// What is under the pointer, and where it snaps to. `slack` is how far off a press may land, in cells.

const distanceToLine = (line: readonly Point[], point: Point): number =>
  Math.min(...line.slice(1).map((to, i) => distance(point, nearestOnSegment(point, line[i] as Point, to))));

/** Wide enough to take in the face of a cliff. */
const CLIFF_REACH = 1;
/** A lamp is picked up by its post, and not by its light. */
const LAMP_GRIP = 0.3;

function isUnder(feature: Drawn, point: Point, slack: number): boolean {
  switch (feature.kind) {
    case 'named-area':
    case 'area':
    case 'zone':
      return encloses(feature.outline, point);
    case 'hazard':
      return encloses(feature.outline, point) || distanceToRing(feature.outline, point) <= slack / 2;
    case 'road':
      return distanceToLine(feature.line, point) <= Math.max(slack, feature.width / 2);
    case 'cliff':
      return distanceToLine(feature.line, point) <= Math.max(slack, CLIFF_REACH);
    case 'wall':
      return distanceToLine([feature.from, feature.to], point) <= Math.max(slack, feature.thickness / 2);
    case 'screen':
      return distance(feature.centre, point) <= feature.radius;
    case 'lamp':
      return distance(feature.centre, point) <= Math.max(slack, LAMP_GRIP);
    default:
      return encloses(outlineOf(feature), point) || distanceToRing(outlineOf(feature), point) <= slack / 3;
  }
}

// biome-ignore format: a list
const FROM_THE_TOP: Drawn['kind'][] = [
  'lamp', 'wall', 'prop', 'building', 'ramp', 'screen', 'cliff', 'hazard', 'named-area', 'zone', 'road', 'area',
];

/** It covers so much ground that a stray drag must not move it or erase it. */
export const isFlat = (drawn: Drawn): boolean => drawn.kind === 'road' || 'outline' in drawn;

/** The topmost first, and of two walls, the nearer. A secret door is on top of its wall. */
export function featuresAt(view: Reader, point: Point, slack: number, withZones: boolean): Drawn[] {
  const away = (feature: Drawn): number =>
    feature.kind === 'wall' ? distanceToLine([feature.from, feature.to], point) - (feature.secret ? slack : 0) : 0;
  return [...featuresNear(view, point, Math.max(slack, CLIFF_REACH)), ...areasOf(view)]
    .filter((feature) => (withZones || feature.kind !== 'zone') && isUnder(feature, point, slack))
    .reverse()
    .sort((a, b) => FROM_THE_TOP.indexOf(a.kind) - FROM_THE_TOP.indexOf(b.kind) || away(a) - away(b));
}

function cornersOf(feature: Feature): Polygon {
  if ('outline' in feature) return feature.outline;
  if ('line' in feature) return feature.line;
  if (feature.kind === 'wall') return [feature.from, feature.to];
  return 'radius' in feature || isRound(feature) ? [] : outlineOf(feature);
}

const nearest = (points: readonly Point[], to: Point): Point | undefined =>
  points.toSorted((a, b) => distance(a, to) - distance(b, to))[0];

const inCells = (gesture: Piece['gesture']): boolean => gesture === 'stamp' || gesture === 'strip';

/** What stands in a cell snaps to its centre. What runs between cells snaps to corners, and a road or a door to halves too. */
function onGrid(view: Reader, point: Point, { kind, gesture }: Snapping): Point {
  const grid = gridOf(view.scene);
  const cell = grid.cellAt(point);
  if (inCells(gesture)) return grid.centre(cell);
  const corners = cellOutline(grid, cell);
  const halves = [grid.centre(cell), ...sidesOf(corners).map((side) => between(...side, 0.5))];
  const { x, y } = nearest(kind === 'road' || gesture === 'span' ? [...corners, ...halves] : corners, point) as Point;
  return { x: Math.round(x * 1e6) / 1e6, y: Math.round(y * 1e6) / 1e6 };
}

export type Snapping = Pick<Piece, 'kind' | 'gesture'>;

/** To a corner that is there already, or else to the grid. A door or a window keeps to a wall that it is drawn along. */
export function snapped(
  view: Reader,
  point: Point,
  slack: number,
  what: Snapping,
  ignoring: readonly string[] = [],
): Point {
  const gridPoint = onGrid(view, point, what);
  if (inCells(what.gesture)) return gridPoint;
  // Zones are out of sight unless one is being drawn.
  const near = featuresNear(view, point, slack).filter(
    ({ id, kind }) => !ignoring.includes(id) && (kind !== 'zone' || what.kind === 'zone'),
  );
  const corner = nearest(near.flatMap(cornersOf), point);
  if (corner && distance(corner, point) <= Math.min(slack, distance(gridPoint, point) + slack / 2)) return corner;
  const wall = near.find((each) => what.gesture === 'span' && each.kind === 'wall' && isUnder(each, point, slack));
  return wall?.kind === 'wall' ? nearestOnSegment(gridPoint, wall.from, wall.to) : gridPoint;
}
