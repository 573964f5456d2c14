import { bearing, turnBetween, wrap } from '../../geometry/angle';
import { withArcs } from '../../geometry/arcs';
import { direction, directionNear } from '../../geometry/grid';
import { cross, distance, nearestOnSegment, type Point, subtract } from '../../geometry/point';
import { halfWidthOf, isOnRoad, placeOn, pointOn } from '../../road-tiles/tile';
import type { FeatureOf } from '../../world/feature';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Reader } from '../store/state';
import { featuresNear, roadOf } from './scenery';

interface Lane {
  degrees: number;
  /** Of the whole road. */
  width: number;
}

/** A corner's radius in widths of the road, as it is painted. */
const CORNERS = { street: 1.2, track: 4 };
/** In cells. This near to the centre line, a vehicle is on neither side. */
const ASTRIDE = 0.25;

/** Traffic keeps to the right. */
function lanesOn({ line, width, surface }: FeatureOf<'road'>, point: Point): Lane[] {
  const curve = withArcs(line, width * CORNERS[surface]);
  const [nearest] = curve
    .slice(1)
    .map((to, index) => ({ from: curve[index] as Point, to }))
    .filter(({ from, to }) => distance(from, to) > 1e-9)
    .map(({ from, to }) => ({ from, to, away: distance(point, nearestOnSegment(point, from, to)) }))
    .sort((a, b) => a.away - b.away);
  if (!nearest || nearest.away > width / 2) return [];
  const { from, to } = nearest;
  const right = cross(subtract(to, from), subtract(point, from)) / distance(from, to);
  const turns = Math.abs(right) < ASTRIDE ? [0, 180] : [right > 0 ? 0 : 180];
  return turns.map((turn) => ({ degrees: wrap(bearing(from, to) + turn, 360), width }));
}

/** The rolling road is one-way, in all its lanes. */
function lanesAt(view: Reader, point: Point): Lane[] {
  const road = roadOf(view);
  if (!road) return featuresNear(view, point, 0).flatMap((each) => (each.kind === 'road' ? lanesOn(each, point) : []));
  const tile = road.tileUnder(gridOf(view.scene).cellAt(point));
  if (!tile) return [];
  return tile.roads
    .filter((each) => isOnRoad(tile.at, each, road.pitch, point))
    .map((each) => ({
      degrees: pointOn(tile.at, each, road.pitch, placeOn(tile.at, each, road.pitch, point).share).degrees,
      width: 2 * halfWidthOf(each),
    }));
}

const isOnFoot = ({ art, sheet }: Unit): boolean => art === 'figure' || (sheet as { kind?: unknown }).kind === 'figure';

/**
 * The grid's heading along the lane that a vehicle stands in, or null if it is in none. Where roads meet, it takes the
 * widest, and then the one that it need turn least for.
 */
export function laneHeading(view: Reader, unit: Unit): number | null {
  if (isOnFoot(unit) || unit.pose.altitude > 0) return null;
  const grid = gridOf(view.scene);
  const turnTo = ({ degrees }: Lane): number => Math.abs(turnBetween(unit.pose.heading, degrees));
  const lanes = lanesAt(view, grid.centre(grid.cellAt(unit.pose)));
  const [lane] = lanes.sort((a, b) => b.width - a.width || turnTo(a) - turnTo(b));
  return lane ? direction(grid, directionNear(grid, lane.degrees)).degrees : null;
}

/** The unit's pose, turned along its lane if it is in one. */
export const alongLane = (view: Reader, unit: Unit): Unit['pose'] => ({
  ...unit.pose,
  heading: laneHeading(view, unit) ?? unit.pose.heading,
});
