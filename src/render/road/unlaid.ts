import { toward } from '../../geometry/angle';
import type { Cell } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import { type Polygon, rectangle } from '../../geometry/polygon';
import { withScenery } from '../../road-tiles/lands/scenery';
import { centreOf, HEXES, neighbourOf, ONWARD, tileId } from '../../road-tiles/lattice';
import type { Road } from '../../road-tiles/road';
import { halfWidthOf, roadAtEdge, type Tile } from '../../road-tiles/tile';
import type { Scene } from '../../world/scene';
import { drawnLayoutOf, looks } from '../lands/looks';

// Where no tile is laid, there is still land. It follows from the scene and the tiles in view, and so tells nothing.

/** A road that leads into it fades out within this many cells, before any curve would show. */
export const STUB_CELLS = 4.5;
const TILES_HELD = 300;

/** Where a road comes in from a tile that is laid. */
export interface Stub {
  from: Point;
  degrees: number;
  width: number;
}

export function stubsInto(road: Road, at: Cell): Stub[] {
  return HEXES.directions.flatMap(({ degrees }, edge) => {
    const beyond = road.tile(neighbourOf(at, edge));
    const way = beyond && roadAtEdge(beyond, edge + 3);
    const from = toward(centreOf(at, road.pitch), degrees, road.pitch / 2);
    return way ? { from, degrees: degrees + 180, width: 2 * halfWidthOf(way) } : [];
  });
}

export const outlineOfStub = ({ from, degrees, width }: Stub, margin = 0): Polygon =>
  rectangle(toward(from, degrees, STUB_CELLS / 2), STUB_CELLS, width + 2 * margin, degrees);

let held = { sources: [] as unknown[], tiles: new Map<string, Tile>() };

/** A tile with scenery and no roads. */
export function unlaidTile(scene: Scene, road: Road, at: Cell): Tile {
  const sources = [scene, looks.peek()];
  if (held.tiles.size > TILES_HELD || sources.some((source, i) => source !== held.sources[i]))
    held = { sources, tiles: new Map() };
  const stubs = stubsInto(road, at);
  const key = [tileId(at), ...stubs.flatMap(({ degrees, width }) => [degrees, width])].join(' ');
  const bare = { at, heading: ONWARD, roads: [], cliffs: [], features: [] };
  const open = stubs.map((stub) => outlineOfStub(stub, 0.5));
  if (!held.tiles.has(key)) held.tiles.set(key, withScenery(scene, bare, drawnLayoutOf, open, false));
  return held.tiles.get(key) as Tile;
}
