import { addCells, cellKey, sameCell } from '../../src/geometry/grid';
import { touchedBy } from '../../src/movement/contact';
import { FORWARD } from '../../src/movement/step';
import { HEXES, middleOf, neighbourOf, tileAt, tileId } from '../../src/road-tiles/lattice';
import { Road } from '../../src/road-tiles/road';
import { candidatesFor } from '../../src/road-tiles/tables';
import { sceneryObstacles } from '../../src/world/obstacle';

export const WAYS = [0, 1, 2, 3, 4, 5];
export const WIDTHS = { highway: 7, slip: 3, 'off-road': 0 };
export const HOME = { q: 3, r: -2 };

const D6 = [1, 2, 3, 4, 5, 6];
const BIKE = { length: 0.6, width: 0.6 };

/** Every result of a table. A 6 off the highway rolls again; a run of drops is followed as far as two. */
export function resultsOf(table, depth = 2) {
  if (table === 'highway') return D6.map((roll) => [roll]);
  const further = depth > 0 ? resultsOf('off-road', depth - 1).map((rolls) => [6, ...rolls]) : [];
  return [...D6.slice(0, 5).map((roll) => [roll]), ...further];
}

export const tilesFor = (table, rolls, pitch, heading = 1, at = HOME) =>
  candidatesFor({ at, heading, pitch, guided: false }, table, rolls).map(({ tile }) => tile);

export function roadOf(pitch, tiles) {
  const laid = new Map(tiles.map((tile) => [tileId(tile.at), tile]));
  return new Road(pitch, (id) => laid.get(id));
}

/** The tile beyond an edge, with a straight road that leads to it, or with none. */
export function tileBeyond(at, edge, kind) {
  const roads = kind === 'off-road' ? [] : [{ kind, heading: edge % 6, turn: 0, start: 0, end: 1 }];
  return { at: neighbourOf(at, edge), heading: edge % 6, roads, cliffs: [], features: [] };
}

export const stepped = (cell, way, count = 1) => {
  const { q, r } = HEXES.directions[way % 6];
  return addCells(cell, { q: q * count, r: r * count });
};

/** The last hex of a tile before an edge, in a lane that is counted from the middle of the edge. */
export function lastHex(at, edge, pitch, lane = 0) {
  let cell = stepped(middleOf(at, pitch), edge + 1, lane);
  while (sameCell(tileAt(stepped(cell, edge), pitch), at)) cell = stepped(cell, edge);
  return cell;
}

/** The lanes in which there is road on both sides of an edge. */
export function lanesAcross(road, at, edge) {
  return [-4, -3, -2, -1, 0, 1, 2, 3, 4].filter((lane) => {
    const cell = lastHex(at, edge, road.pitch, lane);
    return road.isRoad(cell) && road.isRoad(stepped(cell, edge)) && road.crossing(cell, edge) === 'level';
  });
}

/** Every hex of a tile's roads that a bike reaches from some hexes, without a jump or a collision. */
export function driven(road, tile, starts) {
  const around = { grid: HEXES, footprint: BIKE, obstacles: sceneryObstacles(tile.features) };
  const seen = new Set(starts.map(cellKey));
  const open = [...starts];
  for (const cell of open) {
    for (const way of WAYS) {
      const next = stepped(cell, way);
      if (seen.has(cellKey(next)) || road.tileUnder(next) !== tile || !road.isRoad(next)) continue;
      if (!['level', 'ramp'].includes(road.crossing(cell, way))) continue;
      if (around.obstacles.length > 0 && touchedBy(around, { ...cell, facing: way }, FORWARD).length > 0) continue;
      seen.add(cellKey(next));
      open.push(next);
    }
  }
  return seen;
}

const mouthOf = (road, { at }, edge) =>
  [-3, -2, -1, 0, 1, 2, 3].map((lane) => lastHex(at, edge, road.pitch, lane)).filter((cell) => road.isRoad(cell));

/** Which of some edges can be driven to from another. */
export function edgesReached(road, tile, from, edges) {
  const reached = driven(road, tile, mouthOf(road, tile, from));
  return edges.filter((edge) => mouthOf(road, tile, edge).some((cell) => reached.has(cellKey(cell))));
}
