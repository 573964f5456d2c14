import { addCells, type Cell, cellKey, direction, GRIDS, subtractCells } from '../geometry/grid';
import { add, type Point, scale } from '../geometry/point';
import type { Box, Polygon } from '../geometry/polygon';
import { distancesOn } from '../world/distances';

// Tiles are macro-hexes: the small-hex lattice scaled by the pitch, so a straight road runs along a facing.
// A tile is named by its own axial coordinates, and its edges by the directions that lead out of it.

export const HEXES = GRIDS['pointy-hex'];

/** The direction of the destination, which is to the right on the map. */
export const ONWARD = 1;

export const tileId = (at: Cell): string => cellKey(at);

export const middleOf = (at: Cell, pitch: number): Cell => ({ q: at.q * pitch, r: at.r * pitch });
export const centreOf = (at: Cell, pitch: number): Point => HEXES.centre(middleOf(at, pitch));
export const neighbourOf = (at: Cell, edge: number): Cell => addCells(at, direction(HEXES, edge));

/** The tile with the nearest centre. In integers, since honeycomb's rounding would break ties differently from tile to tile. */
export function tileAt(cell: Cell, pitch: number): Cell {
  const [firstQ, firstR] = [Math.floor(cell.q / pitch), Math.floor(cell.r / pitch)];
  const best = { norm: Infinity, q: 0, r: 0 };
  for (let corner = 0; corner < 4; corner++) {
    const q = cell.q - (firstQ + (corner >> 1)) * pitch;
    const r = cell.r - (firstR + (corner & 1)) * pitch;
    const norm = q * q + q * r + r * r;
    if ((norm - best.norm || q - best.q || r - best.r) >= 0) continue;
    best.norm = norm;
    best.q = q;
    best.r = r;
  }
  return { q: (cell.q - best.q) / pitch, r: (cell.r - best.r) / pitch };
}

export function cellsOf(at: Cell, pitch: number): Cell[] {
  const cells: Cell[] = [];
  const radius = Math.ceil((pitch * 2) / 3);
  for (let r = -radius; r <= radius; r++) {
    for (let q = -radius; q <= radius; q++) {
      const owner = tileAt({ q, r }, pitch);
      if (owner.q === 0 && owner.r === 0) cells.push(addCells(middleOf(at, pitch), { q, r }));
    }
  }
  return cells;
}

/** The edge of one tile that leads to a neighbour. */
export function edgeBetween(from: Cell, to: Cell): number {
  const { q, r } = subtractCells(to, from);
  return HEXES.directions.findIndex((way) => way.q === q && way.r === r);
}

/** Edge `i` runs from corner `i` to corner `i + 1`. */
export function tileOutline(at: Cell, pitch: number): Polygon {
  return HEXES.corners.map((corner) => add(centreOf(at, pitch), scale(corner, pitch)));
}

/** Every tile that may reach into a box. */
export function tilesIn({ left, top, right, bottom }: Box, pitch: number): Cell[] {
  const rowHeight = HEXES.offset({ q: 0, r: pitch }).y;
  const tiles: Cell[] = [];
  for (let r = Math.ceil(top / rowHeight - 2 / 3); r <= bottom / rowHeight + 2 / 3; r++) {
    for (let q = Math.ceil(left / pitch - r / 2 - 0.5); q <= right / pitch - r / 2 + 0.5; q++)
      tiles.push({ q: q + 0, r: r + 0 });
  }
  return tiles;
}

/** How many tiles towards the destination this one is. A tile to one side of the last counts a half. */
export const rowOf = ({ q, r }: Cell): number => q + r / 2;

export const inHexes = distancesOn({}, 'hexes').words;
