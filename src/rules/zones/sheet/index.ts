import { z } from 'zod';
import {
  CONDITIONS_FIELD,
  choice,
  extraField,
  flag,
  GEAR_FIELDS,
  gmOnly,
  initiativeField,
  inPlay,
  LOOKS_LIKE,
  listField,
  MAX_MODIFIERS,
  modifierSchemaOf,
  often,
  SIZES,
  text,
  whole,
} from '../../kit';

export const SPEEDS = ['slow', 'normal', 'fast', 'swift'] as const;
/** A range's index in this list is the number of zones that it reaches, except that Extreme has no limit. */
export const RANGES = ['short', 'medium', 'long', 'extreme'] as const;
export const SKILLS = ['pilot', 'ranged', 'melee', 'dodge'] as const;
export const EDGES = ['none', 'advantage', 'disadvantage'] as const;

export const PASSENGER = 0;
export const DRIVER = 1;
const MAX_CREW = 8;
const MAX_PASSENGERS = 24;
export const MAX_ABOARD = 48;
const MAX_WEAPONS = 8;
export const CRITICALS_KEPT = 6;

export const modifierSchema = modifierSchemaOf(['any test', ...SKILLS, 'damage', 'critical', 'initiative'], 60, {
  label: 'GM’s ruling',
  amount: -10,
  roll: 'any test',
  once: true,
});

const weaponFields = {
  name: text('Name'),
  range: choice('Range', ['melee', ...RANGES]),
  damage: whole('Damage', 0, 60),
  penetration: whole('Penetrating', 0, 30),
  spread: flag('Spread'),
  looksLike: LOOKS_LIKE,
  onHit: extraField('On a hit'),
};

const weaponSchema = z.strictObject(weaponFields);
export type Weapon = z.infer<typeof weaponSchema>;

export const PISTOL: Weapon = { name: 'Pistol', range: 'medium', damage: 5, penetration: 0, spread: false };

const mountSchema = z.strictObject({
  ...weaponFields,
  seat: whole('Fired from seat', DRIVER, MAX_CREW, 'Seat 1 is the driver’s'),
  arc: choice('Arc', ['all', 'front'], { all: 'All round' }),
  lost: inPlay(flag('Wrecked')),
});
export type Mount = z.infer<typeof mountSchema>;

const common = {
  model: text('Model'),
  size: choice('Size', SIZES),
  speed: choice('Speed', SPEEDS),
};

const modifiers = gmOnly(z.array(modifierSchema).max(MAX_MODIFIERS).meta({ title: 'Modifiers' }));

const personSchema = z.strictObject({
  name: text('Name'),
  seat: gmOnly(whole('Seat', PASSENGER, MAX_CREW, '1 drives, and 0 is a passenger')),
  skills: z
    .strictObject({
      pilot: whole('Pilot', 0, 120),
      ranged: whole('Ranged', 0, 120),
      melee: whole('Melee', 0, 120),
      dodge: whole('Dodge', 0, 120),
    })
    .meta({ title: 'Skills' }),
  perception: whole('Perception Bonus', 0, 12),
  agility: whole('Agility Bonus', 0, 12),
  wounds: whole('Wounds', 1, 200),
  taken: often(inPlay(whole('Wounds taken', 0, 999))),
  armour: z
    .strictObject({
      head: whole('Head', 0, 30),
      arms: whole('Arms', 0, 30),
      body: whole('Body', 0, 30),
      legs: whole('Legs', 0, 30),
    })
    .meta({ title: 'Armour' }),
  weapons: listField('Carried weapons', weaponSchema, PISTOL, MAX_WEAPONS),
  edge: inPlay(choice('Next test has', EDGES, { none: 'Neither' })),
  acted: inPlay(flag('Action spent')),
  done: z.boolean(),
  /** What they were on foot, kept for when they get out again. */
  afoot: z.strictObject({ ...common, modifiers }).optional(),
  /** The seat that they got out of, to have again. */
  left: z.strictObject({ vehicle: z.string().max(200), seat: z.int().min(PASSENGER).max(MAX_CREW) }).optional(),
  /** They took their seat only because it was empty, and give it up when its holder is back. */
  standsIn: z.boolean().optional(),
  place: z.string().max(200).nullable(),
  owner: z.string().max(100).nullable(),
});
export type Person = z.infer<typeof personSchema>;

export const ORDINARY_PERSON: Person = {
  name: 'Passenger',
  seat: PASSENGER,
  skills: { pilot: 30, ranged: 35, melee: 35, dodge: 30 },
  perception: 3,
  agility: 3,
  wounds: 10,
  taken: 0,
  armour: { head: 0, arms: 2, body: 2, legs: 2 },
  weapons: [PISTOL],
  edge: 'none',
  acted: false,
  done: false,
  place: null,
  owner: null,
};

const turnSchema = z.strictObject({
  initiative: initiativeField(2000, 6),
  moved: flag('Move spent'),
  careered: flag('Was Out of Control this turn'),
  pace: z
    .int()
    .min(0)
    .max(9)
    .nullable()
    .meta({ title: 'Zones in its last move', description: 'Empty if it stood still', examples: [1] }),
  willEvade: flag('Evades once it has moved'),
  evasion: whole('Evasion SL', 0, 99),
});
export type Turn = z.infer<typeof turnSchema>;

export const FRESH_TURN: Turn = {
  initiative: null,
  moved: false,
  careered: false,
  pace: null,
  willEvade: false,
  evasion: 0,
};

const NEW_MOUNT = { ...PISTOL, name: 'Gun', seat: DRIVER, arc: 'all', lost: false } as const;

const peopleOf = (least: number, most: number, title: string): z.ZodArray<typeof personSchema> =>
  listField(title, personSchema, ORDINARY_PERSON, most, least);
const standing = {
  conditions: CONDITIONS_FIELD,
  modifiers,
  turn: turnSchema.meta({ title: 'This round', inPlay: true }),
};

const nextHitSchema = choice('The next attack strikes', ['as it lies', 'front', 'side'], {
  'as it lies': 'Whatever faces it',
  front: 'The front',
  side: 'The side or rear',
});

export const facingRulingSchema = z.strictObject({ nextHit: nextHitSchema });

const vehicleSchema = z
  .strictObject({
    kind: z.literal('vehicle'),
    ...common,
    armour: z
      .strictObject({ front: whole('Front', 0, 99), side: whole('Side and rear', 0, 99) })
      .meta({ title: 'Armour' }),
    crewNeeded: whole('Crew', 1, MAX_CREW, 'Including the driver'),
    passengers: whole('Passengers', 0, MAX_PASSENGERS),
    handling: whole('Handling', -60, 60, 'Added to Evasive Manoeuvres'),
    passengersCrew: flag('Passengers can act as crew'),
    open: flag('Open: those aboard can shoot, and be shot'),
    flies: flag('Flyer'),
    opposesMelee: flag('Opposes melee attacks'),
    mounts: listField('Mounted weapons', mountSchema, NEW_MOUNT, MAX_WEAPONS),
    crew: peopleOf(0, MAX_ABOARD, 'People aboard'),
    harm: z
      .strictObject({
        slowed: often(whole('Steps of Speed lost', 0, SPEEDS.length)),
        burning: often(flag('On fire')),
        wild: often(flag('Out of Control')),
        wrecked: flag('Wrecked'),
        criticals: z.array(z.string().max(40)).max(CRITICALS_KEPT),
        lastHit: z.enum(['front', 'right', 'rear', 'left']).nullable(),
        nextHit: nextHitSchema,
      })
      .meta({ title: 'Damage', inPlay: true }),
    ...standing,
    ...GEAR_FIELDS,
  })
  .superRefine(({ crew, crewNeeded, passengers, mounts }, context) => {
    const refuse = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    const noSuchSeat = `Crew is ${crewNeeded}, so there is no such seat`;
    if (crew.filter(isAble).length > crewNeeded + passengers)
      refuse(['crew'], `There is room for only ${crewNeeded + passengers}`);
    for (const [i, { seat }] of mounts.entries()) if (seat > crewNeeded) refuse(['mounts', i, 'seat'], noSuchSeat);
  });

const figureSchema = z.strictObject({
  kind: z.literal('figure'),
  ...common,
  crew: peopleOf(1, 1, 'Person'),
  ...standing,
});

export const sheetSchema = z.discriminatedUnion('kind', [vehicleSchema, figureSchema]);

export type Vehicle = z.infer<typeof vehicleSchema>;
export type Pedestrian = z.infer<typeof figureSchema>;
export type Sheet = Vehicle | Pedestrian;
export type Size = Sheet['size'];
export type Speed = Sheet['speed'];
export type Skill = (typeof SKILLS)[number];

export const UNHARMED: Vehicle['harm'] = {
  slowed: 0,
  burning: false,
  wild: false,
  wrecked: false,
  criticals: [],
  lastHit: null,
  nextHit: 'as it lies',
};

/** Ruling: someone with no Wounds left is down, and out of the fight. */
export const isAble = ({ wounds, taken }: Person): boolean => taken < wounds;
