import { turnBetween, wrap } from '../geometry/angle';
import { type Cell, direction } from '../geometry/grid';
import { solidOn } from './hazards';
import { HEXES, ONWARD } from './lattice';
import { type Cliff, type Roadway, roadAtEdge, type Tile } from './tile';

export type TableName = 'highway' | 'slip' | 'off-road';

/** What a row builds, for someone who enters heading in direction 0. */
interface Shape {
  roads?: Roadway[];
  cliffs?: Cliff[];
  collapses?: boolean;
}

interface Row {
  name: string;
  /** One shape, or one for each way that the placer may turn it. `side` is -1 for left and 1 for right. */
  shapes: { side: number; label?: string; shape: Shape }[];
  /** A d6 on the Off-Road table is added to it. */
  rollsAgain?: boolean;
}

const road = (kind: Roadway['kind'], turn = 0, more: Partial<Roadway> = {}): Roadway => ({
  kind,
  heading: 0,
  turn,
  start: 0,
  end: 1,
  ...more,
});
const cliff = (offset: number, more: Partial<Cliff> = {}): Cliff => ({
  degrees: 0,
  offset,
  bend: 0,
  drops: true,
  ...more,
});

const one = (shape: Shape, side = 0): Row['shapes'] => [{ side, shape }];
const either = (shape: (side: number) => Shape): Row['shapes'] =>
  [-1, 1].map((side) => ({ side, label: side < 0 ? 'left' : 'right', shape: shape(side) }));

/** "Perpendicular" crosses at 60°, as nothing on hexes is square. */
const crossing = (kind: Roadway['kind'], side: number): Roadway => road(kind, 0, { heading: side });

// biome-ignore format: three tables
export const TABLES: Record<TableName, Row[]> = {
  highway: [
    { name: 'Collapse',         shapes: one({ roads: [road('highway', 0, { end: 0.62 })], collapses: true }) },
    { name: 'Curves left',      shapes: one({ roads: [road('highway', -1)] }, -1) },
    { name: 'Curves right',     shapes: one({ roads: [road('highway', 1)] }, 1) },
    { name: 'Curves',           shapes: either((side) => ({ roads: [road('highway', side)] })) },
    { name: 'Slip-road',        shapes: either((side) => ({ roads: [road('highway'), road('slip', side)] })) },
    { name: 'Straight on',      shapes: one({ roads: [road('highway')] }) },
  ],
  slip: [
    { name: 'Curves left',      shapes: one({ roads: [road('slip', -1)] }, -1) },
    { name: 'Curves right',     shapes: one({ roads: [road('slip', 1)] }, 1) },
    { name: 'Curves',           shapes: either((side) => ({ roads: [road('slip', side)] })) },
    { name: 'Junction',         shapes: either((side) => ({ roads: [road('slip'), road('slip', side)] })) },
    { name: 'Joins a highway',  shapes: either((side) => ({ roads: [road('slip', side), crossing('highway', side)] })) },
    { name: 'Road ends',        shapes: one({ roads: [road('slip', 0, { end: 0.13, fades: true })] }), rollsAgain: true },
  ],
  'off-road': [
    { name: 'Cliff down',       shapes: one({ cliffs: [cliff(0.14, { bend: 0.7 })] }) },
    { name: 'Cliff up',         shapes: one({ cliffs: [cliff(0.14, { bend: 0.7, drops: false })] }) },
    { name: 'Slip-road across', shapes: either((side) => ({ roads: [crossing('slip', side)] })) },
    { name: 'Slip-road ahead',  shapes: one({ roads: [road('slip')] }) },
    { name: 'Drop to a highway', shapes: either((side) => ({ roads: [crossing('highway', side)], cliffs: [cliff(-0.32, { degrees: -30 * side })] })) },
    { name: 'Drop',             shapes: one({ cliffs: [cliff(-0.35)] }), rollsAgain: true },
  ],
};

export const TABLE_TITLES: Record<TableName, string> = {
  highway: 'Highway',
  slip: 'Slip-road',
  'off-road': 'Off-road',
};

/** The table for leaving a tile by an edge. */
export const tableFor = (tile: Tile, edge: number): TableName => roadAtEdge(tile, edge)?.kind ?? 'off-road';

/** The rows that a roll and its further rolls name. */
export function rowsFor(table: TableName, rolls: readonly number[]): Row[] {
  return rolls.map((roll, index) => TABLES[index === 0 ? table : 'off-road'][roll - 1] as Row);
}

export const needsAnotherRoll = (table: TableName, rolls: readonly number[]): boolean =>
  rolls.length === 0 || rowsFor(table, rolls).at(-1)?.rollsAgain === true;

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
  /** The guided road mirrored it, or took away its other orientation. */
  guided: boolean;
  /** The name of the curve that was rolled, if this is its mirror image. */
  mirrors?: string;
}

/** The tiles that one result may be laid as. */
export function candidatesFor(site: Site, table: TableName, rolls: readonly number[]): Candidate[] {
  const rows = rowsFor(table, rolls);
  const last = rows.at(-1) as Row;
  const astray = (side: number): number =>
    Math.abs(turnBetween(direction(HEXES, ONWARD).degrees, direction(HEXES, site.heading + side).degrees));
  const pointsAway = (side: number): boolean => site.guided && astray(side) > 90 && astray(-side) < astray(side);
  const guided = last.shapes.some(({ side }) => pointsAway(side));
  const [only] = last.shapes;
  if (guided && last.shapes.length === 1) {
    // Only the fixed curves have a side, and they are next to each other on their table.
    const mirrored = TABLES[table].findIndex(
      ({ shapes }) => shapes.length === 1 && shapes[0]?.side === -(only?.side ?? 0),
    );
    return candidatesFor({ ...site, guided: false }, table, [mirrored + 1]).map((candidate) => ({
      ...candidate,
      guided,
      mirrors: last.name,
    }));
  }

  // Ruling: however many drops are rolled, a tile has one, and a drop to a highway is that one.
  const lead = [...new Set(rows.slice(0, -1))].filter(
    (row) => row.name !== 'Drop' || last.name !== 'Drop to a highway',
  );
  const names = [...lead, last].map(({ name }, index) => (index === 0 ? name : name.toLowerCase())).join(', then ');
  return last.shapes
    .filter(({ side }) => !pointsAway(side))
    .map(({ label, shape }) => ({
      name: label ? `${names} ${label}` : names,
      tile: laid(site, [
        ...lead.flatMap(({ shapes }) => shapes[0]?.shape ?? []),
        lead.length > 0 ? beyondLead(shape) : shape,
      ]),
      guided,
    }));
}

/** A road straight ahead begins only past the drop or the road's end that comes before it. */
function beyondLead({ roads = [], ...shape }: Shape): Shape {
  return { ...shape, roads: roads.map((each) => (each.heading === 0 ? { ...each, start: 0.4 } : each)) };
}

function laid({ at, heading, pitch }: Site, shapes: Shape[]): Tile {
  const roads = shapes
    .flatMap((shape) => shape.roads ?? [])
    .map((each) => ({ ...each, heading: wrap(each.heading + heading, 6) }));
  const cliffs = shapes
    .flatMap((shape) => shape.cliffs ?? [])
    .map((each) => ({ ...each, degrees: wrap(each.degrees + direction(HEXES, heading).degrees, 360) }));
  const tile: Tile = { at: { q: at.q, r: at.r }, heading, roads, cliffs, features: [] };
  return shapes.some(({ collapses }) => collapses)
    ? { ...tile, features: [solidOn(tile, pitch, 'collapse', 0.6, 0)] }
    : tile;
}

export const straightHighway = (at: Cell, pitch: number): Tile =>
  laid({ at, heading: ONWARD, pitch, guided: false }, [{ roads: [road('highway')] }]);
