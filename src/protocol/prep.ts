import { z } from 'zod';
import { sightRange } from '../engine/commands/command';
import { choice } from '../engine/contract/fields';
import { playableRoadSchema } from '../road-tiles/road-rules';
import { FOG_MODES } from '../world/fog';
import { MAP_STYLES } from '../world/generate';
import { type FloorPlan, UNCLOSED_PORTALS } from '../world/pictures/floor-plan';
import { MAX_CELLS } from '../world/pictures/line-up';
import { plainText } from '../world/plain-text';
import { backdropSchema, ROUTE_SECTIONS, routeSchema, sceneSchema } from '../world/scene';
import type { TableSummary } from './home';
import type { StoredPicture } from './uploads';

// Making an encounter, over HTTP. The titles label the dialog's fields.

/** The answer to `POST /api/maps`. The server holds it until it is used, or until `DELETE /api/maps/<id>`. */
export interface MapUpload {
  id: string;
  picture: StoredPicture | null;
  plan: FloorPlan | null;
  /** Why there is no picture. */
  note: string | null;
}

const MAX_GENERATED_CELLS = 200;

const sizeFields = (min: number, max: number): Record<'width' | 'height', z.ZodInt> => {
  const side = (title: string): z.ZodInt =>
    z.int().min(min).max(max).meta({ title, description: 'In cells', counts: 'cells' });
  return { width: side('Width'), height: side('Height') };
};

export const MAP_SIZE_RULE = `A map must be from 1 to ${MAX_CELLS} cells each way`;

const spans = (from: number, to: number): boolean => from > -1 && from < 2 && to - from >= 1 && to - from <= MAX_CELLS;

export const MAP_SOURCES = {
  blank: z.strictObject({
    kind: z.literal('blank'),
    ...sizeFields(5, MAX_CELLS),
    ground: sceneSchema.shape.ground.meta({ title: 'Ground' }),
  }),
  generated: z.strictObject({
    kind: z.literal('generated'),
    style: choice('Style', MAP_STYLES),
    seed: z.int32().meta({ title: 'Seed' }),
    ...sizeFields(30, MAX_GENERATED_CELLS),
  }),
  road: routeSchema.extend({ kind: z.literal('road') }).meta({ sections: ROUTE_SECTIONS }),
  file: z.strictObject({
    kind: z.literal('file'),
    upload: z.string().max(100),
    box: backdropSchema.shape.box.refine(
      ({ left, top, right, bottom }) => spans(left, right) && spans(top, bottom),
      MAP_SIZE_RULE,
    ),
    unclosed: choice('Unclosed openings', UNCLOSED_PORTALS, { doors: 'Open doors' }),
  }),
};

/** The table that has the new encounter. If that was there already, `added` is the encounter's id, and it waits backstage. */
export type EncounterMade = TableSummary & { added?: string };

/** `POST /api/encounters`, answered with an `EncounterMade`. */
export const newEncounterSchema = z.strictObject({
  /** The table that it joins, whose GM's key must be sent. With null, it starts one. */
  table: z.string().max(100).nullable(),
  /** Without one, it is named after its map. */
  name: plainText.trim().pipe(sceneSchema.shape.name).optional(),
  rules: z.string().max(100),
  /** For a new table: the id of a game of those rules, ready-made or in the garage. */
  game: z.string().max(100).optional(),
  grid: sceneSchema.shape.grid,
  scale: sceneSchema.shape.scale,
  /** For rules that take any, where it decides the scale. Without one, it is the table's usual. */
  measure: sceneSchema.shape.measure,
  sky: sceneSchema.shape.sky,
  /** It is in force before any player is sent the map. */
  fog: choice('Fog', FOG_MODES, { sight: 'Line of sight' }).optional(),
  sightRange: sightRange.meta({ title: 'Range of sight', description: 'In cells', counts: 'cells' }).optional(),
  /** For a rolling road, in place of the usual tables. */
  roadRules: playableRoadSchema.optional(),
  map: z.discriminatedUnion('kind', [MAP_SOURCES.blank, MAP_SOURCES.generated, MAP_SOURCES.road, MAP_SOURCES.file]),
});

export type NewEncounter = z.infer<typeof newEncounterSchema>;
export type MapSource<Kind = NewEncounter['map']['kind']> = Extract<NewEncounter['map'], { kind: Kind }>;
