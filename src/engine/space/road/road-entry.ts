import { turnBetween } from '../../../geometry/angle';
import type { Cell } from '../../../geometry/grid';
import { distance } from '../../../geometry/point';
import { boxAround, grow } from '../../../geometry/polygon';
import { type Pose, poseOf, stanceOf } from '../../../geometry/pose';
import { standsOn } from '../../../movement/contact';
import { cellsOf, HEXES } from '../../../road-tiles/lattice';
import { isOnRoad, placeOn, pointOn, type Tile } from '../../../road-tiles/tile';
import { belongsToPlayers } from '../../../world/sides';
import { isTraffic, type Unit } from '../../../world/unit';
import type { Reader } from '../../store/state';
import { waterAt } from '../footing';
import { surroundingsOf } from '../move';
import { roadOf } from '../scenery';
import { isInPlay } from '../units';

// Where a unit comes on to a rolling road.

export type RoadEnd = 'ahead' | 'behind';

/** In hexes. It is more than a first move at a cruising pace, so that nobody comes on into a crash. */
const GAP = 12;
const ELBOW_ROOM = 2;
const ONWARD_DEGREES = 90;
/** What is wrong with a hex, in hexes of missing the gap. */
const COSTS = { wrongEnd: 1000, offRoad: 100, crowded: 4, eachFromTheMiddle: 0.5 };

/** Those whom "ahead" and "behind" are measured from: the party, or with none, whoever is there. */
export function racersIn(view: Reader, canAct: (unit: Unit) => boolean = () => true): Unit[] {
  const units = view.all('unit').filter((unit) => isInPlay(unit) && !isTraffic(unit) && canAct(unit));
  return units.some(belongsToPlayers) ? units.filter(belongsToPlayers) : units;
}

/** How a hex lies on its tile's road, facing whichever way along it leads onward. */
function laneAt(tile: Tile, pitch: number, cell: Cell): { heading: number; across: number } | undefined {
  const point = HEXES.centre(cell);
  const road = tile.roads.find((each) => isOnRoad(tile.at, each, pitch, point));
  if (!road) return undefined;
  const { share, across } = placeOn(tile.at, road, pitch, point);
  const { degrees } = pointOn(tile.at, road, pitch, share);
  return { heading: Math.abs(turnBetween(degrees, ONWARD_DEGREES)) > 90 ? (degrees + 180) % 360 : degrees, across };
}

/** A free hex of the road that is laid, in front of the first of `racers` or behind the last. */
export function poseOnRoad(view: Reader, unit: Unit, end: RoadEnd, racers: readonly Unit[]): Pose | undefined {
  const road = roadOf(view);
  const way = end === 'ahead' ? 1 : -1;
  const from = racers.map(({ pose }) => pose).sort((a, b) => way * (b.x - a.x))[0];
  if (!road || !from) return undefined;
  const others = view.all('unit').filter(isInPlay);
  const spots = road.tilesIn(grow(boxAround([from]), GAP)).flatMap((tile) =>
    cellsOf(tile.at, road.pitch).map((cell) => {
      const [point, lane] = [HEXES.centre(cell), laneAt(tile, road.pitch, cell)];
      const cost =
        Math.abs(distance(point, from) - GAP) +
        (way * (point.x - from.x) > 0 ? 0 : COSTS.wrongEnd) +
        (lane ? Math.abs(lane.across) * COSTS.eachFromTheMiddle : COSTS.offRoad + Math.abs(point.y - from.y)) +
        (others.some(({ pose }) => distance(pose, point) < ELBOW_ROOM) ? COSTS.crowded : 0);
      const stance = stanceOf(HEXES, { ...unit.pose, ...point, heading: lane?.heading ?? ONWARD_DEGREES });
      return { cost, stance, pose: poseOf(HEXES, stance, unit.pose.altitude) };
    }),
  );
  return spots
    .sort((a, b) => a.cost - b.cost)
    .find(
      ({ pose, stance }) => !waterAt(view, unit, pose) && !standsOn(surroundingsOf(view, { ...unit, pose }), stance),
    )?.pose;
}
