import { z } from 'zod';
import { EXTRA_KINDS } from '../../road-tiles/extras';
import { namedTileSchema, roadDesignSchema } from '../../road-tiles/road-rules';
import { featureSchema } from '../../world/feature';
import { FOG_MODES, FOG_RANGE } from '../../world/fog';
import { type Sides, sidesSchema } from '../../world/sides';
import { skySchema } from '../../world/sky';
import { startAreaSchema } from '../../world/start-area';
import {
  type Design,
  designSchema,
  likenessSchema,
  orderSchema,
  sideSchema,
  type Unit,
  unitSchema,
} from '../../world/unit';
import type { GroundMap } from '../space/open-ground';
import { choiceSchema } from '../store/choice';
import type { Convoy } from '../store/convoy';
import { MAX_DICE } from '../store/dice';
import { handoutSchema } from '../store/handout';
import type { NamedGame } from '../store/named-game';
import type { Put } from '../store/records';
import { areaSchema } from '../store/script/area';
import { MAX_ENDING_LETTERS } from '../store/script/goal';
import { onwardSchema } from '../store/script/onward';
import { scriptChangeSchema } from '../store/script/script';
import { sideChangeSchema } from '../store/sides/side-change';
import { turnChangeSchema } from '../store/turn-change';
import { shoveShape, verbSchema } from '../store/verb';
import { annotatingSchema } from './annotations/annotate';

const id = z.string().min(1).max(100);
const coordinate = z.number().min(-1e6).max(1e6);
const destination = z.strictObject({ x: coordinate, y: coordinate, heading: z.number().min(-360).max(720) });

const several = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).min(1).max(500);
/** The sender makes up the copies' ids, so that it can select them, and so that one id tells a player of no other. */
const newIds = several(z.string().regex(/^[\w-]{1,40}$/));

export const extraSchema = z.strictObject({ kind: z.enum(EXTRA_KINDS).nullable(), shift: z.int().min(0).max(1000) });

const answer = z.union([
  z.strictObject({ option: id, extras: z.array(extraSchema).max(MAX_DICE).optional() }),
  z.strictObject({ faces: z.array(z.int()).max(MAX_DICE) }),
  z.strictObject({ rollForMe: z.literal(true) }),
  z.strictObject({
    rolls: z.array(z.strictObject({ key: z.string().max(300), faces: z.array(z.int()).max(MAX_DICE) })).max(500),
  }),
]);

/** The things that the GM's forms change. */
const subject = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('profile'), id }),
  z.strictObject({ kind: z.literal('sheet'), id }),
  z.strictObject({ kind: z.literal('material'), id }),
  z.strictObject({ kind: z.literal('house') }),
  z.strictObject({ kind: z.literal('scene') }),
]);

export const MAX_STROKE_POINTS = 200;

export const sightRange = z.int().min(FOG_RANGE.min).max(FOG_RANGE.max);

const fogChange = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('mode'), mode: z.enum(FOG_MODES), range: sightRange.optional() }),
  z.strictObject({ kind: z.literal('range'), range: sightRange }),
  z.strictObject({ kind: z.literal('all'), reveal: z.boolean() }),
  z.strictObject({
    kind: z.literal('stroke'),
    reveal: z.boolean(),
    radius: z.number().min(0.5).max(20),
    points: z
      .array(z.strictObject({ x: coordinate, y: coordinate }))
      .min(1)
      .max(MAX_STROKE_POINTS),
  }),
]);

export const MAX_BUILT_AT_ONCE = 200;

export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('act'), unit: id, offer: id, choice: choiceSchema }),
  z.strictObject({ type: z.literal('answer'), prompt: id, answer }),
  z.strictObject({ type: z.literal('place'), unit: id, at: destination }),
  z.strictObject({ type: z.literal('reactions'), unit: id, reactions: unitSchema.shape.reactions }),
  z.strictObject({
    type: z.literal('add'),
    /** The id of a ready-made unit, or one of the GM's own. */
    template: z.union([id, designSchema]),
    side: sideSchema,
    at: destination,
    hidden: z.boolean().optional(),
    traffic: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal('order'),
    units: z.array(id).min(1).max(500),
    order: orderSchema.nullable(),
    /** Without this or a target, an order to several units leaves each its own target. */
    clearTargets: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('remove'), unit: id }),
  z.strictObject({ type: z.literal('place-group'), places: several(z.strictObject({ unit: id, at: destination })) }),
  z.strictObject({ type: z.literal('hide-group'), units: several(id), hidden: z.boolean() }),
  z.strictObject({ type: z.literal('remove-group'), units: several(id) }),
  z.strictObject({ type: z.literal('duplicate'), units: several(id), ids: newIds }),
  z.strictObject({
    type: z.literal('paste'),
    /** Each gives its sheet's place in `sheets`, so that a crowd of one kind fits in a message. */
    units: several(likenessSchema.extend({ sheet: z.int().min(0) })),
    sheets: several(z.unknown()),
    /** Those of the encounter that they were copied in. */
    sides: sidesSchema.readonly().optional(),
    ids: newIds,
    at: z.strictObject({ x: coordinate, y: coordinate }),
  }),
  z.strictObject({ type: z.literal('sides'), change: sideChangeSchema }),
  z.strictObject({ type: z.literal('put-back'), unit: id }),
  z.strictObject({
    type: z.literal('build'),
    put: z.array(featureSchema).max(MAX_BUILT_AT_ONCE),
    erase: z.array(id).max(MAX_BUILT_AT_ONCE),
    /** Begins the id of any wall that a secret door needs, so that players are sent one like any that the GM draws. */
    stem: z
      .string()
      .regex(/^\w{1,40}$/)
      .optional(),
  }),
  /** Puts an encounter on the table. `bring` lists those on the table now who come along. */
  z.strictObject({
    type: z.literal('show'),
    encounter: id,
    bring: z.array(id).max(500),
    /** They drive in as they stand, and the fight begins. */
    underWay: z.literal(true).optional(),
  }),
  /** Says where this encounter leads. */
  z.strictObject({ type: z.literal('lead-on'), onward: onwardSchema.nullable() }),
  z.strictObject({
    type: z.literal('edit'),
    subject,
    /** With no path, the value replaces the whole. */
    path: z.array(z.union([id, z.int().min(0)])).max(8),
    value: z.unknown(),
  }),
  /** The GM's answer to a player's changes. `latest` is the notice's, as it was shown. */
  z.strictObject({ type: z.literal('review'), notice: z.string().max(400), latest: id.optional(), keep: z.boolean() }),
  z.strictObject({ type: z.literal('start-area'), area: startAreaSchema.nullable() }),
  z.strictObject({
    type: z.literal('verb'),
    units: z.array(id).min(1).max(500),
    verb: verbSchema,
    /** Damage strikes each unit on the facing that is towards this point. */
    from: z.strictObject({ x: coordinate, y: coordinate }).optional(),
    /** Rolled once, in place of the verb's amount. */
    dice: z.string().max(200).optional(),
  }),
  z.strictObject({
    type: z.literal('road'),
    change: z.discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('design'), design: roadDesignSchema }),
      /** With `prompt`, it is meant only for the tile that that question is about. */
      z.strictObject({ kind: z.literal('next'), tile: namedTileSchema.nullable(), prompt: id.optional() }),
    ]),
  }),
  z.strictObject({ type: z.literal('script'), change: scriptChangeSchema }),
  z.strictObject({
    type: z.literal('area'),
    change: z.discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('put'), area: areaSchema }),
      z.strictObject({ kind: z.literal('erase'), id }),
    ]),
  }),
  /** The button of a scripted event. */
  z.strictObject({ type: z.literal('press'), event: id }),
  z.strictObject({ type: z.literal('shove'), unit: id, ...shoveShape }),
  z.strictObject({ type: z.literal('annotate'), change: annotatingSchema }),
  z.strictObject({ type: z.literal('sky'), sky: skySchema }),
  z.strictObject({ type: z.literal('lights'), units: several(id), on: z.boolean() }),
  z.strictObject({ type: z.literal('fog'), change: fogChange }),
  z.strictObject({
    type: z.literal('fight'),
    on: z.boolean(),
    /** The GM's own. With `neutral`, nobody wins, and with no text, the table is told only who has. */
    ending: z.strictObject({ winner: sideSchema, text: z.string().trim().max(MAX_ENDING_LETTERS) }).optional(),
  }),
  z.strictObject({ type: z.literal('turn'), change: turnChangeSchema }),
  z.strictObject({ type: z.literal('play-on') }),
  z.strictObject({ type: z.literal('roll'), dice: z.string().max(60), secret: z.boolean() }),
  z.strictObject({ type: z.literal('hand-out'), handout: handoutSchema }),
  z.strictObject({ type: z.literal('take-down'), to: id }),
  z.strictObject({ type: z.literal('clear-traces') }),
  z.strictObject({ type: z.literal('undo') }),
  z.strictObject({ type: z.literal('redo') }),
]);

/** The server makes these: from a file that it has checked, or as the part of a larger step that falls to one encounter. */
type ServerCommand =
  | { type: 'bring'; design: Design }
  | { type: 'take-up'; game: NamedGame }
  | { type: 'arrive'; encounter: string; travellers: Unit[]; sides?: Sides; ground?: GroundMap; convoy?: Convoy }
  | { type: 'rewind'; records: Put[]; to: string };

export type Command = z.infer<typeof commandSchema> | ServerCommand;
/** One that a single encounter can carry out. */
export type TableCommand = Exclude<Command, { type: 'show' }>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
export type Subject = z.infer<typeof subject>;
