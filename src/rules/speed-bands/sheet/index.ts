import { z } from 'zod';
import {
  CONDITIONS_FIELD,
  choice,
  FACINGS,
  flag,
  GEAR_FIELDS,
  gmOnly,
  initiativeField,
  often,
  text,
  whole,
} from '../../kit';
import { BANDS } from '../bands';
import { type modifierSchema, modifiersSchema } from './modifier';
import { CHARACTERISTICS, DRIVES, forEach, personSchema } from './person';
import { hardpointSchema, MAX_HARDPOINTS } from './weapon';

export const MAX_ABOARD = 20;
/** A vehicle can hold this many more people than its crew limit. */
export const SQUEEZED_IN = 3;

const turnSchema = z.strictObject({
  initiative: initiativeField(200, 10),
  moved: flag('Has moved'),
  /** Set between the Floor It roll and the move that follows it. */
  floorIt: choice('Floor It', ['none', 'passed', 'failed']),
  /** It has changed altitude, which paid the first Half Action of the Movement maneuver that it has yet to make. */
  climbed: flag('Changed altitude'),
  /** A fall or a crash has ended whatever move it was making. */
  halted: z.boolean(),
  /** Set while a move waits for a new tile: the distance so far, what was left of the path, and its Run Down test. */
  rest: z
    .strictObject({
      driven: z.number().min(0),
      left: z.number().min(0),
      test: z.enum(['none', 'due', 'passed', 'failed']),
    })
    .nullable(),
});

const common = {
  modifiers: modifiersSchema,
  conditions: CONDITIONS_FIELD,
  turn: turnSchema.meta({ title: 'This round', inPlay: true }),
};

const bandTopsSchema = z
  .strictObject(
    forEach({ slow: 'Slow', cruising: 'Cruising', fast: 'Fast', maximum: 'Maximum' }, (title) => whole(title, 1, 999)),
  )
  .refine(
    ({ slow, cruising, fast, maximum }) => slow <= cruising && cruising <= fast && fast <= maximum,
    'each must be at least the one before',
  );

const facingsSchema = z.strictObject(
  forEach({ front: 'Front', left: 'Left', right: 'Right', rear: 'Rear' }, (title) => whole(title, 0, 200)),
);

/** Written as on the page: 40 is fixed, a dash is the crew's own, +10 modifies the crew's, and 0 cannot be tested. */
const rating = (title: string): z.ZodString =>
  z
    .string()
    .trim()
    .regex(/^([-–—]|[-+−]?1?\d{1,2})$/, 'write it as 40, -, +10 or 0')
    .meta({ title });

const EQUIPMENT_CHANGES = [
  'movement',
  'front armour',
  'all armour',
  'integrity',
  'operate',
  'attack',
  'crew limit',
] as const;

const equipmentSchema = z
  .strictObject({
    name: text('Name'),
    changes: choice('Changes', EQUIPMENT_CHANGES, {
      movement: 'Movement Modifier',
      operate: 'Operate tests',
      attack: 'Its own weapons’ attacks',
    }),
    amount: whole('By', -60, 60),
    fits: choice('Fits', ['any', ...DRIVES], { any: 'Any type' }),
  })
  .meta({ examples: [{ name: 'Ram bars', changes: 'front armour', amount: 4, fits: 'any' }] });

const entranceSchema = z
  .strictObject({ on: choice('On the', [...FACINGS, 'top']), jammed: gmOnly(flag('Jammed shut')) })
  .meta({ examples: [{ on: 'rear', jammed: false }] });

const harmSchema = z.strictObject({
  motive: choice('Motive Systems', ['working', 'impaired', 'locked', 'destroyed']),
  control: choice('Control', ['kept', 'lost', 'careering'], {
    kept: 'In control',
    lost: 'Out of Control next turn',
    careering: 'Out of Control now',
  }),
  fallen: choice('Fallen on', ['no', ...FACINGS], { no: 'Upright' }),
  burning: whole('Burning (X)', 0, 99),
  shaken: whole('Shaken, rounds', 0, 9, '−10 to shooting'),
  jolted: whole('Jolted, rounds', 0, 9, '−10 to Operate'),
  falling: flag('In Freefall'),
  leak: flag('Gas leak'),
  tornOpen: flag('Torn open'),
  fireDamage: flag('Fire Damage'),
  flipped: flag('On its roof'),
  destroyed: flag('Destroyed'),
  beyondRepair: flag('Beyond repair'),
  armourLost: facingsSchema.meta({ title: 'Armour lost' }),
});

const vehicleSchema = z
  .strictObject({
    kind: z.literal('vehicle'),
    model: text('Model'),
    drive: choice('Type', DRIVES),
    skill: choice('Operate skill', DRIVES),
    integrity: whole('Integrity', 1, 9999),
    lost: gmOnly(often(whole('Integrity lost', 0, 9999))),
    critical: gmOnly(often(whole('Critical Damage', 0, 9999))),
    size: whole('Size', 1, 10),
    length: z.number().min(0.1).max(30).meta({ title: 'Length in metres' }),
    width: z.number().min(0.1).max(30).meta({ title: 'Width in metres' }),
    movementModifier: whole('Movement Modifier', 0, 60),
    crewLimit: whole('Crew limit', 1, MAX_ABOARD - SQUEEZED_IN),
    assistants: whole('Assistant posts', 0, 6),
    lastHit: z.enum(['none', ...FACINGS]),
    armour: facingsSchema.meta({ title: 'Armour' }),
    characteristics: z
      .strictObject(forEach(CHARACTERISTICS, rating))
      .meta({ title: 'Characteristics (40 fixed, - the crew’s, +10 a modifier, 0 none)' }),
    traits: z
      .strictObject({ openTopped: flag('Open-Topped'), bike: flag('Bike'), slits: flag('Firing slits') })
      .meta({ title: 'Traits' }),
    motion: z
      .strictObject({
        band: often(choice('Speed band', BANDS)),
        /** What it would coast, in cells. */
        distance: often(z.number().min(0).max(999).meta({ title: 'Last distance' })),
        run: z.number().min(0).max(999).meta({ title: 'Run since turning' }),
        reversing: flag('In reverse'),
      })
      .meta({ title: 'Speed', inPlay: true }),
    bandTops: bandTopsSchema
      .nullable()
      .meta({ title: 'Own band tops', examples: [{ slow: 10, cruising: 15, fast: 20, maximum: 30 }] }),
    crew: z.array(personSchema).max(MAX_ABOARD).meta({ title: 'Crew and passengers' }),
    hardpoints: z.array(hardpointSchema).max(MAX_HARDPOINTS).meta({ title: 'Hardpoints' }),
    equipment: z.array(equipmentSchema).max(12).meta({ title: 'Special equipment' }),
    entrances: z.array(entranceSchema).min(1).max(8).meta({ title: 'Entrance points' }),
    harm: harmSchema.meta({ title: 'Damage and status', inPlay: true }),
    ...common,
    ...GEAR_FIELDS,
  })
  .superRefine((vehicle, context) => {
    const refuse = (path: PropertyKey[], message: string): void => context.addIssue({ code: 'custom', path, message });
    if (vehicle.lost > fitted(vehicle, 'integrity', vehicle.integrity))
      refuse(['lost'], 'cannot be more than Integrity');
    if (vehicle.crew.length > fitted(vehicle, 'crew limit', vehicle.crewLimit) + SQUEEZED_IN) {
      refuse(['crew'], `there is room for only ${SQUEEZED_IN} past the crew limit`);
    }
    for (const [index, { fits }] of vehicle.equipment.entries()) {
      if (fits !== 'any' && fits !== vehicle.drive) refuse(['equipment', index], `it fits only a ${fits} vehicle`);
    }
    for (const [index, { mounting, slaved, mainGun, name }] of vehicle.hardpoints.entries()) {
      const found =
        mainGun !== name && vehicle.hardpoints.some((main) => main.name === mainGun && main.mounting !== 'coaxial');
      if ((slaved || mounting === 'coaxial') && !found)
        refuse(['hardpoints', index, 'mainGun'], 'name another hardpoint first');
    }
  });

const figureSchema = z.strictObject({
  kind: z.literal('figure'),
  model: text('Description'),
  size: whole('Size', 1, 10),
  crew: z.array(personSchema).length(1).meta({ title: 'Figure' }),
  ...common,
});

export const sheetSchema = z.discriminatedUnion('kind', [vehicleSchema, figureSchema]);

export type Vehicle = z.infer<typeof vehicleSchema>;
export type Pedestrian = z.infer<typeof figureSchema>;
export type Sheet = Vehicle | Pedestrian;
export type Modifier = z.infer<typeof modifierSchema>;
export type Turn = z.infer<typeof turnSchema>;
export type Harm = z.infer<typeof harmSchema>;
export type Equipment = z.infer<typeof equipmentSchema>;

/** A number with all that special equipment adds to it. */
export function fitted({ equipment }: { equipment: Equipment[] }, changes: Equipment['changes'], base: number): number {
  return Math.max(
    0,
    equipment.reduce((total, each) => total + (each.changes === changes ? each.amount : 0), base),
  );
}

export const FRESH_TURN: Turn = {
  initiative: null,
  moved: false,
  floorIt: 'none',
  climbed: false,
  halted: false,
  rest: null,
};

export const UNHARMED: Harm = {
  motive: 'working',
  control: 'kept',
  fallen: 'no',
  burning: 0,
  shaken: 0,
  jolted: 0,
  falling: false,
  leak: false,
  tornOpen: false,
  fireDamage: false,
  flipped: false,
  destroyed: false,
  beyondRepair: false,
  armourLost: { front: 0, left: 0, right: 0, rear: 0 },
};
