import { turnBetween, wrap } from '../geometry/angle';
import { type Cell, direction } from '../geometry/grid';
import { solidOn } from './hazards';
import { HEXES, ONWARD } from './lattice';
import { buildPiece } from './pieces/build';
import { isPiece } from './pieces/piece';
import { shapeOnFace, type Tables, USUAL_ROAD } from './road-rules';
import { type Parts, SHAPES, type ShapeId, shapeName, type TableName } from './shapes';
import { roadAtEdge, type Tile } from './tile';

// From rolls to shapes, and from shapes to the tiles that they may be laid as.

/** The table for leaving a tile by an edge. */
export const tableFor = (tile: Tile, edge: number): TableName => roadAtEdge(tile, edge)?.kind ?? 'off-road';

/** The shapes that a roll and its further rolls name. */
export function shapesFor(table: TableName, rolls: readonly number[], tables: Tables = USUAL_ROAD.tables): ShapeId[] {
  return rolls.map((roll, index) => shapeOnFace(tables[index === 0 ? table : 'off-road'], roll));
}

export function needsAnotherRoll(table: TableName, rolls: readonly number[], tables?: Tables): boolean {
  const last = shapesFor(table, rolls, tables).at(-1);
  return !last || SHAPES[last].rollsAgain === true;
}

/** Where a tile is to be laid. */
export interface Site {
  at: Cell;
  /** The direction of travel into it. */
  heading: number;
  pitch: number;
  guided: boolean;
}

export interface Candidate {
  name: string;
  tile: Tile;
  side: number;
  /** The guided road mirrored it, or took away its other orientation. */
  guided: boolean;
  /** The name of the curve that was rolled, if this is its mirror image. */
  mirrors?: string;
}

/** The tiles that one result on the usual tables may be laid as. */
export const candidatesFor = (site: Site, table: TableName, rolls: readonly number[]): Candidate[] =>
  candidatesOf(site, table, shapesFor(table, rolls));

/** The tiles that a shape may be laid as, after any that led to it by rolling again. */
export function candidatesOf(site: Site, from: TableName, chain: readonly ShapeId[]): Candidate[] {
  const id = chain.at(-1) as ShapeId;
  const { sides, build } = SHAPES[id];
  const astray = (side: number): number =>
    Math.abs(turnBetween(direction(HEXES, ONWARD).degrees, direction(HEXES, site.heading + side).degrees));
  const pointsAway = (side: number): boolean => site.guided && astray(side) > 90 && astray(-side) < astray(side);
  const guided = sides.some(pointsAway);
  if (guided && sides.length === 1) {
    const mirrored = chain.with(-1, id === 'curves-left' ? 'curves-right' : 'curves-left');
    return candidatesOf({ ...site, guided: false }, from, mirrored).map((candidate) => ({
      ...candidate,
      guided,
      mirrors: SHAPES[id].name,
    }));
  }

  const lead = leadOf(from, chain);
  const [first, last] = [from, lead.length > 0 ? 'off-road' : from] as const;
  // Ruling: off the road, a shape that needs one brings a highway with it.
  const kindOn = (table: TableName) => (table === 'off-road' ? 'highway' : table);
  const names = [...lead.map((each) => SHAPES[each].name), shapeName(id, last)]
    .map((name, index) => (index === 0 ? name : name.toLowerCase()))
    .join(', then ');
  return sides
    .filter((side) => !pointsAway(side))
    .map((side) => {
      const parts = build(kindOn(last), side);
      const tile = laid(site, [
        ...lead.map((each) => SHAPES[each].build(kindOn(first), 0)),
        lead.length > 0 ? beyondLead(parts) : parts,
      ]);
      return {
        name: sides.length > 1 ? `${names} ${side < 0 ? 'left' : 'right'}` : names,
        tile: isPiece(id) ? buildPiece(id, tile, site.pitch) : tile,
        side,
        guided,
      };
    });
}

/** What is built before the last shape of a chain. */
function leadOf(from: TableName, chain: readonly ShapeId[]): ShapeId[] {
  const [first, last] = [chain[0] as ShapeId, chain.at(-1) as ShapeId];
  // Ruling: a set piece takes the whole tile.
  if (isPiece(last)) return [];
  const ending: ShapeId[] = from !== 'off-road' && SHAPES[first].endsRoad ? ['road-ends'] : [];
  // Ruling: however many drops are rolled, a tile has one, and a drop to a highway is that one.
  return [...new Set([...ending, ...chain.slice(0, -1)])].filter((id) => id !== 'drop' || last !== 'drop-to-highway');
}

/** A road straight ahead begins only past the drop or the road's end that comes before it. */
function beyondLead({ roads = [], ...parts }: Parts): Parts {
  return { ...parts, roads: roads.map((each) => (each.heading === 0 ? { ...each, start: 0.4 } : each)) };
}

function laid({ at, heading, pitch }: Site, parts: Parts[]): Tile {
  const roads = parts
    .flatMap((part) => part.roads ?? [])
    .map((each) => ({ ...each, heading: wrap(each.heading + heading, 6) }));
  const cliffs = parts
    .flatMap((part) => part.cliffs ?? [])
    .map((each) => ({ ...each, degrees: wrap(each.degrees + direction(HEXES, heading).degrees, 360) }));
  const tile: Tile = { at: { q: at.q, r: at.r }, heading, roads, cliffs, features: [] };
  return parts.some(({ collapses }) => collapses)
    ? { ...tile, features: [solidOn(tile, pitch, 'collapse', 0.6, 0)] }
    : tile;
}

export const straightHighway = (at: Cell, pitch: number): Tile =>
  laid({ at, heading: ONWARD, pitch, guided: false }, [SHAPES.straight.build('highway', 0)]);
