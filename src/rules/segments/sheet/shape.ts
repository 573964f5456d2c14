import { z } from 'zod';
import { CONDITIONS_FIELD, choice, flag, GEAR_FIELDS, often, onlyFor, text, whole } from '../../kit';
import { equipmentSchema, weaponSchema } from './parts';
import { carriedSchema, modifiersSchema, onFoot, personSchema } from './person';
import { TYPE_IDS, TYPES } from './types';

/** A Base starts with 1,000 passengers, and its rooms hold more. */
export const MAX_ABOARD = 2000;

const stateSchema = z.strictObject({
  flight: choice('Flight', ['landed', 'flying', 'falling', 'crashed'], { landed: 'On the ground' }),
  crashIn: whole('Crashes in', 0, 3, 'Turns, or 0'),
  jet: flag('Jet mode'),
  prone: flag('Prone'),
  held: flag('Held'),
  /** The id of the unit that it has grappled. */
  holding: z.string().max(100).nullable(),
  /** The most hexes that it can move, until its turn ends. Only something outside the rules sets it. */
  slowedTo: z.int().min(0).optional(),
});

const turnSchema = z.strictObject({
  initiative: z.int().min(0).max(199).nullable().meta({ title: 'Initiative' }),
  moved: flag('Has moved'),
  ran: flag('Has flown its run'),
  reflexed: flag('Reflex used'),
});

const common = {
  modifiers: modifiersSchema,
  conditions: CONDITIONS_FIELD,
  state: stateSchema.meta({ title: 'Status', inPlay: true }),
  turn: turnSchema.meta({ title: 'This turn', inPlay: true }),
};

const damageSchema = z.strictObject(
  Object.fromEntries([1, 2, 3, 4, 5, 6].map((segment) => [`s${segment}`, whole(`Segment ${segment}`, 0, 999)])),
);

const MOVERS = TYPE_IDS.filter((type) => type !== 'base');

/** Its fields alone. `sheetSchema` adds the rules of construction. */
export const plainVehicle = z.strictObject({
  kind: z.literal('vehicle'),
  model: text('Model'),
  type: choice('Type', TYPE_IDS, Object.fromEntries(TYPE_IDS.map((type) => [type, TYPES[type].name]))),
  tonnage: onlyFor('type', MOVERS, whole('Tonnage', 1, 1e6)),
  baseSegments: onlyFor('type', ['base'], whole('Segments', 2, 6)),
  baseHull: onlyFor('type', ['base'], whole('Hull Points', 1, 999, 'In each segment')),
  baseEqp: onlyFor('type', ['base'], whole('EQP pool', 0, 999)),
  extraSlots: whole('Extra slots', 0, 12, 'Bought with Hull Points'),
  budget: whole('Budget', 0, 1e13, '0 for no limit'),
  networked: onlyFor('type', ['personal', 'afv'], flag('Can be pervaded')),
  equipment: z.array(equipmentSchema).max(36).meta({ title: 'Equipment' }),
  weapons: z.array(weaponSchema).max(24).meta({ title: 'Weapons' }),
  crew: z.array(personSchema).max(MAX_ABOARD).meta({ title: 'Crew and passengers' }),
  damage: often(damageSchema.meta({ title: 'Hull Points lost', inPlay: true })),
  ...common,
  ...GEAR_FIELDS,
});

export const figureSchema = z.strictObject({
  kind: z.literal('figure'),
  ...onFoot,
  crew: z.array(personSchema).length(1).meta({ title: 'Figure' }),
  weapons: carriedSchema,
  ...common,
});

export type Vehicle = z.infer<typeof plainVehicle>;
export type Pedestrian = z.infer<typeof figureSchema>;
export type Sheet = Vehicle | Pedestrian;
export type Status = z.infer<typeof stateSchema>;
type Turn = z.infer<typeof turnSchema>;

export const FRESH_TURN: Turn = { initiative: null, moved: false, ran: false, reflexed: false };
export const AT_REST: Status = { flight: 'landed', crashIn: 0, jet: false, prone: false, held: false, holding: null };
export const UNDAMAGED: Vehicle['damage'] = { s1: 0, s2: 0, s3: 0, s4: 0, s5: 0, s6: 0 };
