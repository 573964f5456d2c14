import { distanceTo } from '../../geometry/carve';
import { distance, nearestOnSegment, type Point } from '../../geometry/point';
import { boxHolds, convexHull, grow } from '../../geometry/polygon';
import { HEXES, tileAt, tileId } from '../../road-tiles/lattice';
import { isBelow, type Tile } from '../../road-tiles/tile';
import { boxOf, type Feature, outlineOf } from '../../world/feature';
import { brinkOf, faceDepth } from '../road/brink';
import { ruinLength } from '../road/ruins';
import { clearOfRoads } from '../road/stretches';

// Decoration has no effect on play, so it keeps clear of all that does.

export type Room = (point: Point) => number;

/** No decoration needs more room than this, in grains. */
export const AMPLE_ROOM = 3;

const fromLine = (line: readonly Point[], point: Point): number =>
  Math.min(...line.slice(1).map((to, index) => distance(point, nearestOnSegment(point, line[index] as Point, to))));

function clearOfFeature(feature: Feature, point: Point): number {
  if (feature.kind === 'lamp' || feature.kind === 'zone') return Infinity;
  if (feature.kind === 'screen') return distance(feature.centre, point) - feature.radius;
  if (feature.kind === 'road') return fromLine(feature.line, point) - feature.width / 2;
  if (feature.kind === 'cliff') return fromLine(feature.line, point) - 1;
  return distanceTo('outline' in feature ? convexHull(feature.outline) : outlineOf(feature), point);
}

export function roomAmong(features: readonly Feature[], grain: number): Room {
  const boxed = features.map((feature) => ({ feature, box: grow(boxOf(feature), AMPLE_ROOM * grain) }));
  return (point) =>
    boxed.reduce(
      (room, { feature, box }) => (boxHolds(box, point) ? Math.min(room, clearOfFeature(feature, point) - 0.2) : room),
      (AMPLE_ROOM - 0.2) * grain,
    );
}

function roomOn(tile: Tile, pitch: number): Room {
  const cliffs = tile.cliffs.map((cliff) => ({ cliff, brink: brinkOf(tile, cliff, pitch) }));
  const roads = tile.roads.map((road) => ({ ...road, end: Math.min(1, road.end + ruinLength(road, pitch) / pitch) }));
  const among = roomAmong(tile.features, 1);
  return (point) =>
    Math.min(
      clearOfRoads({ ...tile, roads }, pitch, point) - 0.7,
      among(point),
      ...cliffs.map(({ cliff, brink }) => {
        const kept = isBelow(tile.at, cliff, pitch, point) ? faceDepth(pitch) * 1.9 : 1.1;
        return Math.min(...brink.map((place) => distance(place, point))) - kept;
      }),
    );
}

/** There is no room off the tiles. */
export function roomOnTiles(tiles: readonly Tile[], pitch: number): Room {
  const rooms = new Map(tiles.map((tile) => [tileId(tile.at), roomOn(tile, pitch)]));
  return (point) => rooms.get(tileId(tileAt(HEXES.cellAt(point), pitch)))?.(point) ?? -1;
}
