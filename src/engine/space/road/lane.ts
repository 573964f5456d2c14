import { bearing, turnBetween, wrap } from '../../../geometry/angle';
import { withArcs } from '../../../geometry/arcs';
import { direction, directionNear } from '../../../geometry/grid';
import { cross, distance, nearestOnSegment, type Point, subtract } from '../../../geometry/point';
import { halfWidthOf, isOnRoad, placeOn, pointOn, type Roadway } from '../../../road-tiles/tile';
import type { FeatureOf } from '../../../world/feature';
import { gridOf } from '../../../world/scene';
import { hasTraffic } from '../../../world/traffic';
import type { Unit } from '../../../world/unit';
import type { Reader } from '../../store/state';
import { featuresNear, roadOf } from '../scenery';

/** A road, as it is at one point on it. */
interface RoadHere {
  /** The way that it was drawn. */
  degrees: number;
  /** How far the point is to the right of the centre line, in cells. */
  right: number;
  width: number;
  oneWay: boolean;
  /** How far the middle of each lane is from the centre line. */
  lanes: number[];
  /** It is a slip-road that leaves another road on the right. */
  isExit?: boolean;
}

/** A corner's radius in widths of the road, as it is painted. */
const CORNERS = { street: 1.2, track: 4 };
/** In cells. This near to the centre line, a vehicle is on neither side. */
const ASTRIDE = 0.25;
/** In degrees: the most that a branch of a fork can be from the way that a vehicle points. */
const FORK = 65;

// Records never change.
const pieces = new WeakMap<FeatureOf<'road'>, { from: Point; to: Point }[]>();

function piecesOf(road: FeatureOf<'road'>): { from: Point; to: Point }[] {
  const known = pieces.get(road);
  if (known) return known;
  const curve = withArcs(road.line, road.width * CORNERS[road.surface]);
  const found = curve
    .slice(1)
    .map((to, index) => ({ from: curve[index] as Point, to }))
    .filter(({ from, to }) => distance(from, to) > 1e-9);
  pieces.set(road, found);
  return found;
}

function roadHere(road: FeatureOf<'road'>, point: Point): RoadHere[] {
  const { width, oneWay = false } = road;
  const [nearest] = piecesOf(road)
    .map(({ from, to }) => ({ from, to, away: distance(point, nearestOnSegment(point, from, to)) }))
    .filter(({ away }) => away <= width / 2)
    .sort((a, b) => a.away - b.away);
  if (!nearest) return [];
  const { from, to } = nearest;
  const right = cross(subtract(to, from), subtract(point, from)) / distance(from, to);
  return [{ degrees: bearing(from, to), right, width, oneWay, lanes: [width / 4] }];
}

const ROW = Math.sqrt(3) / 2;

/** They are rows of hexes. A highway's middle row and its two outermost are left for those who race. */
export const trafficLanes = ({ kind }: Roadway): number[] => (kind === 'highway' ? [ROW, 2 * ROW] : [ROW]);

/** A rolling road with no traffic of its own is one-way, in all its lanes. */
function roadsAt(view: Reader, point: Point): RoadHere[] {
  const road = roadOf(view);
  if (!road) return featuresNear(view, point, 0).flatMap((each) => (each.kind === 'road' ? roadHere(each, point) : []));
  const tile = road.tileUnder(gridOf(view.scene).cellAt(point));
  if (!tile) return [];
  return tile.roads
    .filter((each) => isOnRoad(tile.at, each, road.pitch, point))
    .map((each) => {
      const { share, across } = placeOn(tile.at, each, road.pitch, point);
      const { degrees } = pointOn(tile.at, each, road.pitch, share);
      const isExit = each.kind === 'slip' && each.turn > 0 && tile.roads[0] !== each && each.heading === tile.heading;
      const oneWay = !hasTraffic(view.scene.route);
      return { degrees, right: across, width: 2 * halfWidthOf(each), oneWay, lanes: trafficLanes(each), isExit };
    });
}

/** Traffic keeps to the right. */
function lanesAt(view: Reader, point: Point): { degrees: number; width: number }[] {
  return roadsAt(view, point).flatMap(({ degrees, right, width, oneWay }) => {
    const turns = oneWay ? [0] : Math.abs(right) < ASTRIDE ? [0, 180] : [right > 0 ? 0 : 180];
    return turns.map((turn) => ({ degrees: wrap(degrees + turn, 360), width }));
  });
}

export interface Lane {
  degrees: number;
  /** How far the point is from the middle of the lane, in cells. */
  off: number;
  /** How far it is over the centre line, among those who come the other way. */
  over: number;
  /** It is the slip-road that the vehicle means to take. */
  isExit?: boolean;
}

/** The lane for someone at a point who is going a certain way, on the road there that bends least from that way, or on an exit. */
export function laneGoing(view: Reader, point: Point, course: number, exits = false): Lane | undefined {
  const lanes = roadsAt(view, point).flatMap(({ degrees, right, lanes, oneWay, isExit }) =>
    [1, -1].map((way) => ({
      degrees: wrap(degrees + (way > 0 ? 0 : 180), 360),
      off: Math.min(...lanes.map((middle) => Math.abs((oneWay ? Math.abs(right) : way * right) - middle))),
      isExit: exits && !!isExit && way > 0,
      over: oneWay ? 0 : Math.max(0, -way * right - ASTRIDE),
    })),
  );
  // At a T-junction, it turns right.
  const bend = ({ degrees }: Lane): number => Math.abs(turnBetween(course + 1, degrees));
  lanes.sort((a, b) => bend(a) - bend(b));
  // Where a rolling road forks, its own side of one branch is the wrong side of the other.
  const onward = view.scene.route ? lanes.filter((lane) => lane.over === 0 && bend(lane) <= FORK) : [];
  return onward.find(({ isExit }) => isExit) ?? onward[0] ?? lanes[0];
}

export const isOnFoot = ({ art, sheet }: Unit): boolean =>
  art === 'figure' || (sheet as { kind?: unknown }).kind === 'figure';

/**
 * The grid's heading along the lane that a vehicle stands in, or null if it is in none. Where roads meet, it takes the
 * widest, and then the one that it need turn least for.
 */
export function laneHeading(view: Reader, unit: Unit): number | null {
  if (isOnFoot(unit) || unit.pose.altitude > 0) return null;
  const grid = gridOf(view.scene);
  const turnTo = ({ degrees }: { degrees: number }): number => Math.abs(turnBetween(unit.pose.heading, degrees));
  const lanes = lanesAt(view, grid.centre(grid.cellAt(unit.pose)));
  const [lane] = lanes.sort((a, b) => b.width - a.width || turnTo(a) - turnTo(b));
  return lane ? direction(grid, directionNear(grid, lane.degrees)).degrees : null;
}

/** The unit's pose, turned along its lane if it is in one. */
export const alongLane = (view: Reader, unit: Unit): Unit['pose'] => ({
  ...unit.pose,
  heading: laneHeading(view, unit) ?? unit.pose.heading,
});
