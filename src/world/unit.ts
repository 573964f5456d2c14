import { z } from 'zod';
import { artSchema } from './art';
import { FACINGS } from './facing';

export type { Art } from './art';

export const PARTY_COLOURS = ['sky', 'gold', 'mint', 'rose', 'iris'] as const;
export const COLOURS = [...PARTY_COLOURS, 'coral', 'steel', 'white', 'plum', 'lime', 'cobalt', 'bronze'] as const;
export type Colour = (typeof COLOURS)[number];

/** The id of one of an encounter's sides. */
export const sideSchema = z.string().regex(/^[\w-]{1,40}$/, 'That is not a side');
export type Side = string;

export const poseSchema = z.strictObject({
  x: z.number().min(-1e6).max(1e6),
  y: z.number().min(-1e6).max(1e6),
  heading: z.number().min(0).lt(360),
  altitude: z.int().min(0).max(2),
});

export const pointSchema = z.object({ x: poseSchema.shape.x, y: poseSchema.shape.y });

export const MAX_NAME_LETTERS = 40;

export const ORDERS = ['attack', 'pursue', 'ram', 'flee', 'hold', 'go', 'escort', 'patrol', 'traffic'] as const;

export const MAX_PATROL_AREAS = 8;
export const MAX_TRAFFIC_SPEED = 40;

export const orderSchema = z.strictObject({
  kind: z.enum(ORDERS),
  /** The unit to go for, or to escort. Without one, the autopilot picks. */
  target: z.string().max(100).optional(),
  /** The area to go to, or those to patrol, in turn. */
  areas: z.array(z.string().max(200)).max(MAX_PATROL_AREAS).optional(),
  /** Which of a patrol's areas is next. The engine keeps this true. */
  due: z.int().min(0).max(MAX_PATROL_AREAS).optional(),
  /** It uses no weapon, and rams only if that is its order. */
  holdsFire: z.literal(true).optional(),
  /** For traffic: how many cells it goes in a round, on an open road. */
  speed: z.int().min(1).max(MAX_TRAFFIC_SPEED).optional(),
});

export type Order = z.infer<typeof orderSchema>;

/** It takes no turns, and moves with the rest of the traffic between rounds. */
export const isTraffic = ({ order }: { order?: Order | undefined }): boolean => order?.kind === 'traffic';

export const MAX_NOTE_LETTERS = 2000;

/** What the GM may change about any unit, whatever its rules. */
export const profileSchema = z.strictObject({
  name: z.string().trim().min(1).max(MAX_NAME_LETTERS).meta({ title: 'Name' }),
  side: sideSchema.meta({ title: 'Side' }),
  colour: z.enum(COLOURS).meta({ title: 'Colour' }),
  /** It has no title, because it has a picker of its own. */
  art: artSchema,
  /** A hidden unit is sent to the GM alone, and waits outside the turn order. */
  hidden: z.boolean().meta({ title: 'Hidden from players' }),
  /** False once it has left the map or the GM has benched it. It then blocks nothing. */
  present: z.boolean().meta({ title: 'In the scene' }),
  /** Players are sent its whole sheet and the arithmetic of its rolls, as they are for the party. */
  revealed: z.boolean().meta({ title: 'Players see its numbers' }),
  /** For the GM alone. It has no title, because it has a place of its own on the screen. */
  notes: z.string().max(MAX_NOTE_LETTERS),
});

/** A unit that is on no table. */
export const designSchema = profileSchema.pick({ name: true, art: true }).extend({ sheet: z.unknown() });

export type Design = z.infer<typeof designSchema>;

/** What the engine remembers between the legs of one move. */
const goingSchema = z.strictObject({
  braking: z.boolean().optional(),
  /** The ids of the hazards that have had their test. */
  tested: z.array(z.string()).optional(),
  /** Where it stopped for a new tile of the road. Its driver plans the rest from there. */
  border: pointSchema.optional(),
  /** Where it waits, and how fast it was going. With `straight`, it can no longer steer. */
  pause: pointSchema.extend({ speed: z.number().optional(), straight: z.boolean().optional() }).optional(),
});

export type Going = z.infer<typeof goingSchema>;

const wearSchema = z.strictObject({
  /** The sides that have been hit since it was last whole. */
  scars: z.array(z.enum(FACINGS)).max(FACINGS.length),
  /** Where it last fired, in degrees clockwise from its nose. */
  aim: z.number().min(0).lt(360).optional(),
  /** The round in which it was destroyed, for as long as the wreck burns. */
  alight: z.int().min(0).optional(),
});

export type Wear = z.infer<typeof wearSchema>;

export const unitSchema = z.strictObject({
  id: z.string(),
  ...profileSchema.shape,
  /** The fog covers it, so no player is sent it. Unlike a hidden unit, it takes its turns. The engine keeps this true. */
  fogged: z.boolean(),
  pose: poseSchema,
  /** It does not touch the ground even at altitude 0. Its ruleset says so, and the kit keeps this true. */
  hovers: z.literal(true).optional(),
  floats: z.literal(true).optional(),
  /** Only in the middle of a move. Its players are sent only what the rest of the move is planned with. */
  going: goingSchema.optional(),
  /** Its headlights are switched off. */
  dark: z.literal(true).optional(),
  /** The fight and round in which its player last switched them on. */
  litIn: z.string().max(40).optional(),
  /** The round in which it last fired in the dark, while that still gives it away. The engine keeps this true. */
  flashed: z.int().min(0).optional(),
  /** It has dropped something in this turn. */
  hasDropped: z.literal(true).optional(),
  /** What anyone can see of its fighting. The engine keeps this true. */
  wear: wearSchema.optional(),
  /** Length and width are in cells. Height is in metres, and matters only to sight. */
  footprint: z.strictObject({
    length: z.number().positive(),
    width: z.number().positive(),
    height: z.number().positive(),
  }),
  /** The seats that play it. With none, the GM does. */
  owners: z.array(z.string()),
  /** The standing answer when it is offered a reaction. */
  reactions: z.enum(['ask', 'always', 'never']),
  /** With an order, the autopilot plays it. Others than the GM are sent only whom a neutral is against. */
  order: orderSchema.optional(),
  /** What those who got in had as units of their own, to have again when they get out. Only the GM is sent this. */
  boarders: z
    .array(
      profileSchema
        .pick({ side: true, colour: true, art: true, notes: true })
        .extend({ key: z.string(), name: profileSchema.shape.name.optional(), id: z.string().optional() }),
    )
    .optional(),
  /** The id that it had before it got into a vehicle, by which the script still knows it. Only the GM is sent this. */
  formerId: z.string().optional(),
  /** A name with a letter, which tells an unseen copy from the others until it is seen. Only the GM is sent this. */
  lettered: z.string().max(MAX_NAME_LETTERS).optional(),
  /** It has gone on to another encounter. This record keeps its place here. Only the GM is sent this. */
  away: z.literal(true).optional(),
  /** Read only by the table's ruleset. */
  sheet: z.unknown(),
});

export type Unit<Sheet = unknown> = Omit<z.infer<typeof unitSchema>, 'sheet'> & { sheet: Sheet };

/** What a copy keeps of a unit, beside its sheet. `id` is the original's, by which the others' orders name it. */
export const likenessSchema = unitSchema
  .pick({ name: true, side: true, colour: true, art: true, hidden: true, revealed: true, notes: true })
  .extend({ id: z.string().max(200), ...unitSchema.pick({ pose: true, reactions: true, order: true }).shape });

/** All that measuring and sight read of a unit. */
export type Placed = Pick<Unit, 'id' | 'pose' | 'footprint'>;
