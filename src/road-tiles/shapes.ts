import { PIECE_NAMES, PIECES, type Piece } from './pieces/piece';
import type { Cliff, Roadway } from './tile';

// Everything that a table's row or a pin can name. A shape is built to fit the road that comes in.

/** The ways to come into a tile, each of which has a table. */
export const TABLE_NAMES = ['highway', 'slip', 'off-road'] as const;
export type TableName = (typeof TABLE_NAMES)[number];

export const TABLE_TITLES: Record<TableName, string> = {
  highway: 'Highway',
  slip: 'Slip-road',
  'off-road': 'Off-road',
};

// biome-ignore format: by kind
export const SHAPE_IDS = [
  'straight', 'curves-left', 'curves-right', 'curves', 'fork', 'joins-highway', 'collapse', 'road-ends',
  'open-ground', 'cliff-down', 'cliff-up', 'slip-across', 'slip-ahead', 'drop-to-highway', 'drop',
  ...PIECES,
] as const;
export type ShapeId = (typeof SHAPE_IDS)[number];

/** What a shape builds, for someone who enters heading in direction 0. */
export interface Parts {
  roads?: Roadway[];
  cliffs?: Cliff[];
  collapses?: boolean;
}

export interface Shape {
  name: string;
  /** The ways that it may be turned: -1 for left and 1 for right. With two, the placer chooses. */
  sides: readonly number[];
  build(kind: Roadway['kind'], side: number): Parts;
  /** It does not carry on a road that comes in, which therefore peters out first. */
  endsRoad?: boolean;
  /** A roll on the Off-road table is added to it. */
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

/** "Perpendicular" crosses at 60°, as nothing on hexes is square. */
const across = (kind: Roadway['kind'], side: number): Roadway => road(kind, 0, { heading: side });

const ONE = [0];
const EITHER = [-1, 1];

const along: Shape['build'] = (kind, side) => ({ roads: [road(kind, side)] });
const piece = (id: Piece): Shape => ({ name: PIECE_NAMES[id], sides: ONE, build: along });

// biome-ignore format: a table
export const SHAPES: Record<ShapeId, Shape> = {
  straight:          { name: 'Straight on',       sides: ONE,    build: along },
  'curves-left':     { name: 'Curves left',       sides: [-1],   build: along },
  'curves-right':    { name: 'Curves right',      sides: [1],    build: along },
  curves:            { name: 'Curves',            sides: EITHER, build: along },
  fork:              { name: 'Slip-road',         sides: EITHER, build: (kind, side) => ({ roads: [road(kind), road('slip', side)] }) },
  'joins-highway':   { name: 'Joins a highway',   sides: EITHER, build: (kind, side) => ({ roads: [road(kind, side), across('highway', side)] }) },
  collapse:          { name: 'Collapse',          sides: ONE,    build: (kind) => ({ roads: [road(kind, 0, { end: 0.62 })], collapses: true }) },
  'road-ends':       { name: 'Road ends',         sides: ONE,    build: (kind) => ({ roads: [road(kind, 0, { end: 0.13, fades: true })] }), rollsAgain: true },
  'open-ground':     { name: 'Open ground',       sides: ONE,    endsRoad: true, build: () => ({}) },
  'cliff-down':      { name: 'Cliff down',        sides: ONE,    endsRoad: true, build: () => ({ cliffs: [cliff(0.14, { bend: 0.7 })] }) },
  'cliff-up':        { name: 'Cliff up',          sides: ONE,    endsRoad: true, build: () => ({ cliffs: [cliff(0.14, { bend: 0.7, drops: false })] }) },
  'slip-across':     { name: 'Slip-road across',  sides: EITHER, endsRoad: true, build: (_, side) => ({ roads: [across('slip', side)] }) },
  'slip-ahead':      { name: 'Slip-road ahead',   sides: ONE,    endsRoad: true, build: () => ({ roads: [road('slip')] }) },
  'drop-to-highway': { name: 'Drop to a highway', sides: EITHER, endsRoad: true, build: (_, side) => ({ roads: [across('highway', side)], cliffs: [cliff(-0.32, { degrees: -30 * side })] }) },
  drop:              { name: 'Drop',              sides: ONE,    endsRoad: true, build: () => ({ cliffs: [cliff(-0.35)] }), rollsAgain: true },
  bridge: piece('bridge'),
  tunnel: piece('tunnel'),
  roadblock: piece('roadblock'),
  crossing: piece('crossing'),
  'broken-span': piece('broken-span'),
};

export function shapeName(id: ShapeId, from: TableName): string {
  if (id === 'fork' && from === 'slip') return 'Junction';
  return id === 'straight' && from === 'off-road' ? 'Highway ahead' : SHAPES[id].name;
}
