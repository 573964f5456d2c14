import { addCells, type Cell, direction, directionNear, sameCell } from '../geometry/grid';
import { holds, overlap, rectangle } from '../geometry/polygon';
import { outlineAt, poseOf } from '../geometry/pose';
import type { FeatureOf } from '../world/feature';
import { sceneryObstacles } from '../world/obstacle';
import { featureIdOn, mainRoadOf } from './hazards';
import { cellsOf, HEXES } from './lattice';
import { halfWidthOf, isBelow, isOnRoad, placeOn, pointOn, type Roadway, type Tile } from './tile';

// Where a ramp is of use: at the lip of something to jump, and never aimed to land on a wreck.

type Ramp = FeatureOf<'ramp'>;

const BIKE = { length: 0.8, width: 0.5, height: 2 };
/** The flight at Speed 2. At Speed 1 nothing is cleared. */
const SHORT_FLIGHT = 4;
/** The flights at Speeds 1 to 5. */
const FLIGHTS = [2, 4, 6, 8, 10];

export function rampAt(tile: Tile, road: Roadway, cell: Cell, degrees: number): Ramp {
  const heading = direction(HEXES, directionNear(HEXES, degrees)).degrees;
  const width = road.kind === 'highway' ? 2.5 : 0.9;
  return { id: featureIdOn(tile), kind: 'ramp', centre: HEXES.centre(cell), length: 1.6, width, heading };
}

function beyond(cell: Cell, { heading }: Ramp, hexes: number): Cell {
  const { q, r } = direction(HEXES, directionNear(HEXES, heading));
  return addCells(cell, { q: q * hexes, r: r * hexes });
}

function isBlocked({ features }: Tile, cell: Cell, { heading }: Ramp): boolean {
  const bike = outlineAt(BIKE, poseOf(HEXES, { ...cell, facing: directionNear(HEXES, heading) }));
  return sceneryObstacles(features).some(({ outline }) => overlap(bike, outline));
}

/** Whether a flight of so many hexes comes down on open ground, from each of the ramp's lanes. */
function landsClear(tile: Tile, ramp: Ramp, flight: number): boolean {
  const middle = HEXES.cellAt(ramp.centre);
  const outline = rectangle(ramp.centre, ramp.length, ramp.width, ramp.heading);
  return [middle, ...HEXES.directions.map((way) => addCells(middle, way))]
    .filter((cell) => holds(outline, HEXES.centre(cell)) && !isBlocked(tile, cell, ramp))
    .every((cell) => !isBlocked(tile, beyond(cell, ramp, flight), ramp));
}

export const isSafeAtAnySpeed = (tile: Tile, ramp: Ramp): boolean =>
  FLIGHTS.every((flight) => landsClear(tile, ramp, flight));

/** The ramps in the last hex before a wreck or a cliff that clear it from Speed 2, the middle of the road first. */
export function rampsAtLips(tile: Tile, pitch: number): Ramp[] {
  const { at, cliffs } = tile;
  // A cliff is met on the line of approach, whichever way the roads run.
  const roads = [
    ...tile.roads,
    ...(cliffs.length > 0 || tile.roads.length === 0 ? [mainRoadOf({ ...tile, roads: [] })] : []),
  ];
  const cells = cellsOf(at, pitch);
  const sideOfCliffs = (cell: Cell): string =>
    cliffs.map((cliff) => isBelow(at, cliff, pitch, HEXES.centre(cell))).join();
  const isBridge = (cell: Cell): boolean => tile.roads.some((road) => isOnRoad(at, road, pitch, HEXES.centre(cell)));
  const lips = roads.flatMap((road) =>
    cells.flatMap((cell) => {
      const point = HEXES.centre(cell);
      const { share, across } = placeOn(at, road, pitch, point);
      if (!isOnRoad(at, road, pitch, point)) return [];
      const ramp = rampAt(tile, road, cell, pointOn(at, road, pitch, share).degrees);
      const next = beyond(cell, ramp, 1);
      const wreck = isBlocked(tile, next, ramp);
      const drop = sideOfCliffs(next) !== sideOfCliffs(cell) && !isBridge(cell);
      const fits = Math.abs(across) + ramp.width / 2 <= halfWidthOf(road) + 0.5 && !isBlocked(tile, cell, ramp);
      return (wreck || drop) && fits && landsClear(tile, ramp, SHORT_FLIGHT)
        ? { ramp, cell, wreck, share, across }
        : [];
    }),
  );
  return lips
    .filter(({ cell }, index) => lips.findIndex((other) => sameCell(other.cell, cell)) === index)
    .sort((a, b) => Number(b.wreck) - Number(a.wreck) || offCourse(a) - offCourse(b))
    .map(({ ramp }) => ramp);

  /** In hexes. Going further along the road counts too, so that the first wreck is jumped before a second. */
  function offCourse({ share, across }: { share: number; across: number }): number {
    return Math.abs(across) + (share * pitch) / 2;
  }
}
