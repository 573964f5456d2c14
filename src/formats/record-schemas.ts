import { z } from 'zod';
import { extraSchema } from '../engine/commands/command';
import type { Ruleset } from '../engine/contract/ruleset';
import { deedsSchema } from '../engine/store/deeds';
import { handoutSchema } from '../engine/store/handout';
import type { Job } from '../engine/store/job';
import { gameNameSchema, MAX_GAME_DESIGNS } from '../engine/store/named-game';
import { diceExpressionSchema } from '../engine/store/notation/expression';
import { editsNoticeSchema, vehicleNoticeSchema } from '../engine/store/notice';
import { type Kind, MAX_ENCOUNTER_NOTE_LETTERS, type Records } from '../engine/store/records';
import { poolSchema, sumsSchema, verdictSchema } from '../engine/store/report-schema';
import { areaSchema } from '../engine/store/script/area';
import { progressSchema } from '../engine/store/script/progress';
import { firedSchema, scriptSchema } from '../engine/store/script/script';
import { turnChangeSchema } from '../engine/store/turn-change';
import { shoveShape, verbSchema } from '../engine/store/verb';
import { EXTRA_KINDS } from '../road-tiles/extras';
import { PIECES, trainSchema } from '../road-tiles/pieces/piece';
import { checkRoad, roadRulesSchema } from '../road-tiles/road-rules';
import { annotationSchema } from '../world/annotation';
import { BADGES } from '../world/condition';
import { WEAPON_KINDS } from '../world/drawn/weapon-kind';
import { FACINGS } from '../world/facing';
import { featureSchema } from '../world/feature';
import { CHUNK_DOTS, FOG_MODES, FOG_RANGE } from '../world/fog';
import { MAX_CELLS } from '../world/pictures/line-up';
import { sceneSchema } from '../world/scene';
import { sidesSchema } from '../world/sides';
import { traceSchema } from '../world/traces/trace';
import { designSchema, pointSchema, poseSchema, sideSchema, unitSchema } from '../world/unit';

// What each kind of record must be like, for those that come from a file.

const FARTHEST = 1e6;
/** In cells. Painting and planning take time in proportion to a thing's size. */
const LARGEST = 10_000;
const SIZES: ReadonlySet<string> = new Set(['length', 'width', 'height', 'radius', 'thickness']);

function isWithinLimits(value: unknown, key = ''): boolean {
  if (typeof value === 'number') return key === 'seed' || Math.abs(value) <= (SIZES.has(key) ? LARGEST : FARTHEST);
  return !(value instanceof Object) || Object.entries(value).every(([inner, each]) => isWithinLimits(each, inner));
}

const withinLimits = <Schema extends z.ZodType>(schema: Schema): Schema =>
  schema.refine((value) => isWithinLimits(value), 'a number in it is far too large');

const text = z.string();
const texts = z.array(text);
const count = z.int().min(0).max(1e9);
const maybe = z.boolean().optional();
const cell = z.object({ q: z.int().min(-FARTHEST).max(FARTHEST), r: z.int().min(-FARTHEST).max(FARTHEST) });
const share = z.number().min(0).max(1);
/** A picture may overhang its cells, so a map can be a little over the limit. */
const side = z
  .number()
  .min(1)
  .max(1.1 * MAX_CELLS, 'the map is far too large');
const edge = z.int().min(0).max(5);
const dice = z.array(z.int().min(1).max(FARTHEST)).max(1000);
const stream = z
  .array(z.int32())
  .length(4)
  .refine((words) => words.some(Boolean), 'dice cannot be rolled from it');
const feature = withinLimits(featureSchema);

const tile = z.object({
  at: cell,
  heading: edge,
  roads: z.array(
    z.object({
      kind: z.enum(['highway', 'slip']),
      heading: edge,
      turn: z.int().min(-1).max(1),
      start: share,
      end: share,
      fades: maybe,
    }),
  ),
  cliffs: z.array(
    withinLimits(z.object({ degrees: z.number(), offset: z.number(), bend: z.number(), drops: z.boolean() })),
  ),
  features: z.array(feature),
  piece: z.enum(PIECES).optional(),
  train: trainSchema.optional(),
});

const option = z.object({ id: text, label: text, note: text, degrees: z.number().optional() });
const asking = z.object({ key: text, unit: text.nullable(), title: text, detail: text, owner: text.nullish() });
const roll = asking.extend({ dice, pool: poolSchema, secret: maybe, road: maybe });
const question = z.discriminatedUnion('kind', [
  asking.extend({
    kind: z.literal('choice'),
    options: z.array(option).min(1),
    decline: text.optional(),
    secret: maybe,
  }),
  roll.extend({ kind: z.literal('roll') }),
  asking.extend({ kind: z.literal('rolls'), rolls: z.array(roll.extend({ player: text.optional() })), secret: maybe }),
  asking.extend({
    kind: z.literal('tile'),
    options: z.array(option.extend({ tile, guidance: text.optional() })).min(1),
    proposed: text.optional(),
    extras: z.array(z.array(z.enum(EXTRA_KINDS))),
    addedBy: z.enum(['Advantage', 'Threat']).optional(),
    check: z.object({ verdict: verdictSchema, pool: poolSchema, sums: sumsSchema }),
  }),
]);

const jobSchema = ({ actionSchema, taskSchema }: Ruleset): z.ZodType<Job> =>
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('act'), action: withinLimits(actionSchema) }),
    z.object({ kind: z.literal('rule'), task: withinLimits(taskSchema) }),
    z.object({ kind: z.literal('verb'), unit: text, verb: verbSchema }),
    z.object({
      kind: z.literal('rolled-verbs'),
      dice: diceExpressionSchema,
      targets: z.array(z.object({ unit: text, verb: verbSchema })),
    }),
    z.object({ kind: z.literal('shove'), unit: text, ...shoveShape, continued: z.boolean().optional() }),
    z.object({ kind: z.literal('event'), event: text, effect: count, unit: text.optional() }),
    z.object({
      kind: z.literal('hazard'),
      unit: text,
      hazard: text,
      at: withinLimits(pointSchema),
      by: z.enum(['entering', 'turning', 'braking']),
      backing: z.literal(true).optional(),
    }),
    z.object({ kind: z.literal('settle') }),
    z.object({
      kind: z.literal('traffic'),
      tile: z.object({ at: z.object({ q: z.int(), r: z.int() }), unit: text }).optional(),
    }),
    z.object({ kind: z.literal('train'), tile: text, leaves: z.literal(true).optional() }),
    z.object({ kind: z.literal('turn'), change: turnChangeSchema }),
    z.object({ kind: z.literal('roll'), dice: diceExpressionSchema, secret: z.boolean(), player: text.optional() }),
  ]);
const answer = z.union([
  z.strictObject({ option: text, extras: z.array(extraSchema).optional() }),
  z.strictObject({ faces: z.array(z.int()) }),
  z.strictObject({ rollForMe: z.literal(true) }),
]);

const appearance = withinLimits(unitSchema.pick({ art: true, colour: true, footprint: true }));
const anywhere = withinLimits(z.object({ x: z.number(), y: z.number() }));
const event = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('move'),
    unit: text,
    poses: z.array(withinLimits(poseSchema.extend({ heading: z.number() }))),
    shoved: z.boolean(),
    looks: appearance.optional(),
    braking: z.literal(true).optional(),
  }),
  z.object({ kind: z.literal('tile'), unit: text, at: cell }),
  z.object({ kind: z.literal('train'), at: cell, arrives: z.boolean() }),
  z.object({ kind: z.literal('impact'), unit: text, at: anywhere, force: z.number().min(0).max(1).optional() }),
  z.object({
    kind: z.literal('shot'),
    unit: text,
    target: text.or(withinLimits(pointSchema)),
    hit: z.boolean(),
    weapon: z.enum(WEAPON_KINDS),
    count: z.int().min(1).max(100).optional(),
  }),
  z.object({
    kind: z.literal('harm'),
    unit: text,
    at: anywhere,
    amount: count.optional(),
    words: text.optional(),
    badge: z.enum(BADGES).optional(),
    out: z.enum(['destroyed', 'stopped', 'fallen']).optional(),
    healed: z.literal(true).optional(),
  }),
  withinLimits(z.object({ kind: z.literal('explosion'), at: pointSchema, radius: z.number().min(0) })),
]);

export const witnessedSchema = event.and(z.object({ secret: z.boolean(), glimpses: z.array(event).optional() }));

export type RecordSchemas = { [K in Kind]: z.ZodType<Records[K]> };

export function recordSchemas(ruleset: Ruleset): RecordSchemas {
  const { id, sheetSchema, houseSchema } = ruleset;
  const unit = unitSchema.extend({ sheet: sheetSchema, footprint: withinLimits(unitSchema.shape.footprint) });
  const designs = z.array(designSchema.extend({ sheet: sheetSchema })).max(MAX_GAME_DESIGNS);
  const named = z.object({ name: gameNameSchema, designs });
  return {
    game: z.object({
      ruleset: z.literal(id),
      house: houseSchema,
      named: named.optional(),
      encounter: text,
      fights: count.optional(),
    }),
    scene: withinLimits(sceneSchema.extend({ width: side, height: side })).refine(
      ({ measure }) => !measure === !ruleset.usualMap,
      {
        path: ['measure'],
        error: `${ruleset.title} ${ruleset.usualMap ? 'needs to know what a cell measures' : 'has its own scale'}`,
      },
    ),
    sides: sidesSchema,
    fight: z.object({
      on: z.boolean(),
      round: count,
      order: texts,
      done: texts,
      active: text.nullable(),
      outcome: text.optional(),
      victor: text.optional(),
      deeds: z.record(text, deedsSchema).optional(),
      lasted: count.optional(),
      playedOn: sideSchema.optional(),
      places: z.array(z.object({ unit: text, initiative: z.number(), countsAs: z.number() })).optional(),
      interrupted: texts.optional(),
      delayed: texts.optional(),
      skipping: texts.optional(),
      surprise: sideSchema.optional(),
      freeMove: z.object({ unit: text, sheet: sheetSchema }).optional(),
    }),
    pack: z.object({
      count,
      members: z.record(text, count),
      streak: z.object({ unit: text, times: count, stopped: z.boolean().optional() }).nullable(),
      leftBehind: texts,
      stranded: texts.optional(),
      skipped: text.optional(),
      firedAt: z.record(text, texts),
      crossed: z.array(z.object({ id: text, name: text })),
      tilesLaid: count.nullable(),
    }),
    fog: z.object({
      mode: z.enum(FOG_MODES),
      range: z.int().min(FOG_RANGE.min).max(FOG_RANGE.max),
      open: z.array(z.enum(['painted', 'explored', 'lit'])),
    }),
    watch: z.object({
      eyes: texts,
      options: z.object({ altitudeMetres: z.array(z.number()).optional() }),
      spotted: texts,
      round: count,
      lit: texts,
      glowing: z.object({ headlights: texts, fire: texts }).optional(),
    }),
    prompt: z.object({ id: text, unit: text.nullable(), question }),
    agenda: z.array(
      z.object({
        job: jobSchema(ruleset),
        answers: z.record(text, answer),
        causes: z.array(z.object({ event: text, unit: text.optional() })).optional(),
        by: text.optional(),
      }),
    ),
    dice: z.object({ open: stream, secret: stream, road: stream }),
    logMark: z.object({ open: count, secret: count }),
    unit,
    feature,
    tile,
    fogChunk: z.array(z.int32()).length(CHUNK_DOTS),
    log: z.object({
      id: text,
      round: count,
      encounter: text,
      says: z.array(z.union([text, z.object({ name: text })])),
      verdict: verdictSchema,
      gmVerdict: verdictSchema,
      sums: sumsSchema,
      pool: poolSchema,
      harms: z.array(z.object({ unit: text, facing: z.enum(FACINGS), cause: text, track: text.optional() })).optional(),
      secret: maybe,
      said: maybe,
      seenInPart: maybe,
      unwatched: maybe,
    }),
    listing: z.object({ number: count, notes: text.max(MAX_ENCOUNTER_NOTE_LETTERS), deleted: z.boolean() }),
    revision: z.object({ command: text, step: count }),
    area: areaSchema,
    roadRules: roadRulesSchema.superRefine(checkRoad),
    script: scriptSchema,
    fired: firedSchema,
    progress: progressSchema,
    annotation: annotationSchema,
    trace: traceSchema,
    removed: z.object({ unit, number: count }),
    handout: handoutSchema.extend({ command: text }),
    notice: z.union([
      editsNoticeSchema,
      vehicleNoticeSchema.extend({ design: designSchema.extend({ sheet: sheetSchema }) }),
    ]),
  };
}
