import { z } from 'zod';
import { MAX_ROUTE_TILES } from '../world/lands/land';
import { EXTRA_KINDS } from './extras';
import { SHAPE_IDS, SHAPES, type ShapeId, TABLE_NAMES, TABLE_TITLES } from './shapes';
import { GROUND_THREATS } from './threats';

// What a chase lays its road from. It is the GM's secret.

export const MAX_ROWS = 20;
/** A table's weights add up to the sides of its die. */
export const MAX_DIE = 100;
export const MAX_PINS = 100;

export const tileNumberSchema = z.int().min(1).max(MAX_ROUTE_TILES);
export const shapeIdSchema = z.enum(SHAPE_IDS);

const rowSchema = z.strictObject({ shape: shapeIdSchema, weight: z.int().min(1).max(MAX_DIE) });
const tableSchema = z.array(rowSchema).max(MAX_ROWS);
const extrasSchema = z.array(z.enum(EXTRA_KINDS)).max(EXTRA_KINDS.length);

export const pinSchema = z.strictObject({
  /** Counted towards the destination. */
  tile: tileNumberSchema,
  shape: shapeIdSchema,
});

/** One way of turning one shape. */
export const namedTileSchema = z.strictObject({ shape: shapeIdSchema, side: z.int().min(-1).max(1) });

/** The part that the GM edits, and that can be kept for another chase. `errorInRoad` checks the rest. */
export const roadDesignSchema = z.strictObject({
  tables: z.strictObject({ highway: tableSchema, slip: tableSchema, 'off-road': tableSchema }),
  /** What each net Threat and each net Advantage may add, with the first proposal first. */
  extras: z.strictObject({ threat: extrasSchema, advantage: extrasSchema }),
  pins: z.array(pinSchema).max(MAX_PINS),
});

export const roadRulesSchema = roadDesignSchema.extend({
  /** The numbers of the pins that have been laid. */
  laid: z.array(z.int()).max(MAX_PINS).optional(),
  /** What the GM has named as the next new tile, wherever that is. */
  next: namedTileSchema.optional(),
});

export type Row = z.infer<typeof rowSchema>;
export type Pin = z.infer<typeof pinSchema>;
export type NamedTile = z.infer<typeof namedTileSchema>;
export type RoadDesign = z.infer<typeof roadDesignSchema>;
export type RoadRules = z.infer<typeof roadRulesSchema>;
export type Tables = RoadDesign['tables'];

const d6 = (...shapes: ShapeId[]): Row[] => shapes.map((shape) => ({ shape, weight: 1 }));

// biome-ignore format: three tables
export const USUAL_ROAD: RoadDesign = {
  tables: {
    highway:    d6('collapse',    'curves-left',  'curves-right', 'curves',     'fork',            'straight'),
    slip:       d6('curves-left', 'curves-right', 'curves',       'fork',       'joins-highway',   'road-ends'),
    'off-road': d6('cliff-down',  'cliff-up',     'slip-across',  'slip-ahead', 'drop-to-highway', 'drop'),
  },
  extras: { threat: ['rubble', 'enemy', ...GROUND_THREATS], advantage: ['cover', 'ramp'] },
  pins: [],
};

/** Whether its tables and extras are the page's, whatever is pinned. */
export const isUsual = ({ tables, extras }: RoadDesign): boolean =>
  JSON.stringify([tables, extras]) === JSON.stringify([USUAL_ROAD.tables, USUAL_ROAD.extras]);

/** The sides of a table's die. */
export const dieOf = (rows: readonly Row[]): number => rows.reduce((sum, { weight }) => sum + weight, 0);

/** The lowest face that gives a row. */
export const firstFaceOf = (rows: readonly Row[], index: number): number => dieOf(rows.slice(0, index)) + 1;

export const shapeOnFace = (rows: readonly Row[], face: number): ShapeId =>
  (rows.findLast((_, index) => firstFaceOf(rows, index) <= face) as Row).shape;

const repeated = <Item>(items: readonly Item[]): Item | undefined =>
  items.find((item, index) => items.indexOf(item) < index);

/** Why a road cannot be played, if it cannot. */
export function errorInRoad({ tables, extras, pins }: RoadDesign): string | null {
  for (const name of TABLE_NAMES) {
    const [rows, table] = [tables[name], `The ${TABLE_TITLES[name]} table`];
    if (rows.length === 0) return `${table} needs at least one row.`;
    const weightless = rows.findIndex(({ weight }) => weight < 1);
    if (weightless >= 0) return `${table} needs a whole number from 1 for the weight of row ${weightless + 1}.`;
    if (dieOf(rows) > MAX_DIE) return `${table}’s weights add up to ${dieOf(rows)}. The most is ${MAX_DIE}.`;
  }
  const offRoad = tables['off-road'];
  if (offRoad.some(({ shape }) => shape === 'road-ends'))
    return 'The Off-road table cannot have “Road ends”: there is no road to end.';
  const again = dieOf(offRoad.filter(({ shape }) => SHAPES[shape].rollsAgain));
  if (again === dieOf(offRoad)) return 'The Off-road table would never end: every row of it rolls again.';
  if (2 * again > dieOf(offRoad))
    return 'The Off-road table would take too long to end: at most half of its weight may roll again.';
  if (repeated(extras.threat) ?? repeated(extras.advantage)) return 'An extra is listed twice.';
  if (pins.some(({ tile }) => !tileNumberSchema.safeParse(tile).success))
    return `A pin’s tile is a whole number from 1 to ${MAX_ROUTE_TILES}.`;
  const twice = repeated(pins.map(({ tile }) => tile));
  return twice === undefined ? null : `Tile ${twice} has two pins.`;
}

export function checkRoad(road: RoadDesign, context: z.RefinementCtx): void {
  const message = errorInRoad(road);
  if (message) context.addIssue({ code: 'custom', message });
}

export const playableRoadSchema = roadDesignSchema.superRefine(checkRoad);
