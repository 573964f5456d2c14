import { z } from 'zod';
import { GRID_KINDS, type Grid, gridFor } from '../geometry/grid';
import type { Point } from '../geometry/point';
import type { Box } from '../geometry/polygon';
import { distancesOn } from './distances';
import { landSchema, legsSchema, MAX_ROUTE_TILES } from './lands/land';
import { convertLength, type LengthUnit, type Measure, measureSchema, metresFor, tidy } from './measure';
import { MAX_TITLE_LETTERS } from './plain-text';
import { skySchema } from './sky';
import { startAreaSchema } from './start-area';
import { DENSITIES } from './traffic';

export const METRES_A_CELL = { m: 1, dm: 10 } as const;

export const COMPASS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
] as const;

export const routeSchema = z.strictObject({
  /** Only a name: the map is always laid out with the destination to the right. */
  direction: z.enum(COMPASS).meta({ title: 'Direction' }),
  length: z.int().min(1).max(MAX_ROUTE_TILES).meta({ title: 'Length', description: 'In tiles', setByWidget: true }),
  pitch: z.int().min(10).max(40).meta({ title: 'Pitch', description: 'Hexes across a tile' }),
  guided: z.boolean().meta({ title: 'Guided road' }),
  traffic: z.enum(DENSITIES).meta({ title: 'Traffic' }).optional(),
  /** Without them it is open country. The last runs on, whatever `length` is. */
  legs: legsSchema.optional(),
  /** The party's enemies are then the quarry, and flee for the destination. */
  partyPursues: z.boolean().meta({ title: 'The party pursues' }).optional(),
  escapeGap: z
    .int()
    .min(1)
    .max(200)
    .nullable()
    .meta({ title: 'Shaken off at', description: 'Hexes behind the quarry', examples: [15] })
    .optional(),
});

/** How a form shows a route. What is not named is folded away. */
export const ROUTE_SECTIONS = [{ fields: ['legs', 'traffic'] }, { title: 'More', folded: '', fields: [] }];

export type Route = z.infer<typeof routeSchema>;

/** A picture of the GM's own, drawn in place of the ground. */
export const backdropSchema = z.strictObject({
  /** The SHA-256 of its file. */
  id: z.string().regex(/^[0-9a-f]{64}$/),
  pixels: z.tuple([z.int().positive(), z.int().positive()]),
  /** Where it lies, in cells. */
  box: z.strictObject({ left: z.number(), top: z.number(), right: z.number(), bottom: z.number() }),
});

export type Backdrop = z.infer<typeof backdropSchema>;

export const sceneSchema = z.strictObject({
  name: z.string().min(1).max(MAX_TITLE_LETTERS),
  /** What the players know it by, where `name` would give something away. */
  playersName: z.string().max(MAX_TITLE_LETTERS).optional(),
  grid: z.enum(GRID_KINDS),
  /** What one cell measures: a metre or a decametre. Beside a `measure`, it is only how large scenery is drawn. */
  scale: z.enum(['m', 'dm']),
  /** What one cell measures, under rules that take any. */
  measure: measureSchema.optional(),
  /** The map runs from (0, 0) to (width, height), in cells. */
  width: z.number().positive(),
  height: z.number().positive(),
  ground: z.enum(['grass', 'scrub']),
  /** For a fixed map, in place of `ground`. */
  land: landSchema.optional(),
  /** Seeds decoration and a road's scenery. Players are sent it, so it has nothing to do with the dice. */
  seed: z.int(),
  /** Makes it a rolling road, which has no edges and is laid a tile at a time. */
  route: routeSchema.optional(),
  backdrop: backdropSchema.optional(),
  /** Without one, it is a clear day. */
  sky: skySchema.optional(),
  /** Only the GM is sent it. */
  start: startAreaSchema.optional(),
});

export type Scene = z.infer<typeof sceneSchema>;
export type Scale = Scene['scale'];

export const playersNameOf = ({ name, playersName }: Pick<Scene, 'name' | 'playersName'>): string =>
  playersName || name;

export const gridOf = (scene: Scene): Grid => gridFor(scene.grid, scene.measure?.diagonal);

export type Measured = Pick<Scene, 'scale' | 'measure'>;

export const measureOf = ({ scale, measure }: Measured): Measure =>
  measure ?? { length: METRES_A_CELL[scale], unit: 'metres', diagonal: 1.5 };

/** How many cells a real distance is. It need not be a whole number. */
export function inCells(scene: Measured, amount: number, unit: LengthUnit): number {
  const measure = measureOf(scene);
  return tidy(convertLength(amount, unit, measure.unit) / measure.length);
}

/** How far so many cells are, in the scene's own unit unless another is given. */
export function fromCells(scene: Measured, cells: number, unit?: LengthUnit): number {
  const measure = measureOf(scene);
  return convertLength(cells * measure.length, measure.unit, unit ?? measure.unit);
}

/** So many cells as a real distance, such as "60 ft". */
export const cellsInWords = (scene: Measured, cells: number): string =>
  distancesOn({ measure: measureOf(scene) }).words(cells);

/** The grain of scenery that suits a measure: the fine one up to 2 metres a cell. */
export const scaleFor = ({ length, unit }: Measure): Scale => (metresFor(length, unit) <= 2 ? 'm' : 'dm');

/** As against a fixed map. */
export const isRollingRoad = ({ route }: Scene): boolean => route !== undefined;

/** What play on this scene is called. */
export const fightOrChase = (scene: Scene): string => (isRollingRoad(scene) ? 'chase' : 'fight');

const ENDLESS: Box = { left: -9e5, top: -9e5, right: 9e5, bottom: 9e5 };

export const boundsOf = ({ route, width, height }: Scene): Box =>
  route ? ENDLESS : { left: 0, top: 0, right: width, bottom: height };

/** Whether two scenes cover the same ground, as they do after a change of name or of start area. */
export const sameExtent = (a: Scene, b: Scene): boolean =>
  a.width === b.width && a.height === b.height && a.route === b.route;

/** Opposite corners of the whole of a fixed map, or of the start of a road. */
export function cornersOf({ route, width, height }: Scene): [Point, Point] {
  const corner = (x: number, y: number): Point => ({ x, y });
  return route
    ? [corner(-1.5 * width, -0.6 * height), corner(width, 0.6 * height)]
    : [corner(0, 0), corner(width, height)];
}
