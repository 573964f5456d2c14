import { z } from 'zod';
import {
  CONDITIONS_FIELD,
  choice,
  extraField,
  flag,
  GEAR_FIELDS,
  gmOnly,
  IN_SECRET,
  initiativeField,
  inPlay,
  LOOKS_LIKE,
  MAX_MODIFIERS,
  modifierSchemaOf,
  often,
  REASON,
  text,
  whole,
} from '../kit';
import type { Scale } from './harm/track';
import { boxesOf } from './harm/track';

const ROLLS = ['any test', 'drive', 'attack', 'damage', 'initiative', 'system check'] as const;
export type Roll = (typeof ROLLS)[number];

export const RULING = { label: 'GM’s ruling', amount: 5, roll: 'any test', once: true } as const;
export const modifierSchema = modifierSchemaOf(ROLLS, 100, { ...RULING, label: 'Talent', once: false });

const LARGEST = 50;
const MAX_BOXES = 150;
const FASTEST = 2000;

const measure = (title: string, min: number, max: number, description: string): z.ZodNumber =>
  z.number().min(min).max(max).meta({ title, description });

export const dealsSchema = choice('Deals', ['wounds', 'stuns', 'minor', 'major'], {
  wounds: 'Wounds (creature scale)',
  stuns: 'Stuns (creature scale)',
  minor: 'Minor (vehicle scale)',
  major: 'Major (vehicle scale)',
});

const punch = {
  name: text('Name'),
  deals: dealsSchema,
  size: whole('Size', 1, LARGEST, 'A firearm 5, a tank gun 10'),
  damage: whole('Damage', 0, 500, 'Added to a d20'),
  increment: whole('Increment', 1, 5000, 'In metres'),
  range: whole('Longest range', 1, 50_000, 'In metres'),
  looksLike: LOOKS_LIKE,
  onHit: extraField('On a hit'),
};

export const RIFLE = { name: 'Rifle', deals: 'wounds', size: 5, damage: 20, increment: 30, range: 200 } as const;

const breakable = {
  protection: whole('Protection', 0, 20, 'Added to the roll that disables it'),
  whenLost: extraField('When it is lost'),
  lost: inPlay(flag('Lost')),
};

const weaponSchema = z.strictObject(punch).meta({ examples: [RIFLE] });

/** Ruling: each of a vehicle's weapons is one of its systems. */
const gunSchema = z
  .strictObject({
    ...punch,
    mount: choice('Mount', ['turret', 'fixed', 'free'], { fixed: 'Fixed forward', free: 'Swivel or hand-held' }),
    ...breakable,
  })
  .meta({ examples: [{ ...RIFLE, mount: 'free', protection: 0, lost: false }] });

const systemSchema = z
  .strictObject({
    name: text('Name'),
    kind: choice('Works as', ['engine', 'fuel', 'wheels', 'controls', 'turret', 'other'], {
      wheels: 'Wheels, tracks or lift',
    }),
    ...breakable,
  })
  .meta({ examples: [{ name: 'Radio', kind: 'other', protection: 0, lost: false }] });

const abilities = {
  dexterity: whole('Dexterity', 1, 12),
  agility: whole('Agility', 1, 12),
  guns: whole('Weapon skill', 0, 20),
};

/** The seat that plays this person, where the two posts are held by different ones. */
const owner = z.string().nullable();

export const GUNNER = { dexterity: 3, agility: 3, guns: 4, owner: null };

export const postSchema = z.enum(['driver', 'gunner']);

const turnSchema = z.strictObject({
  initiative: initiativeField(3000, 20),
  moved: flag('Has moved'),
  attacked: flag('Has attacked'),
  /** The posts whose players have ended the turn. */
  done: z.array(postSchema).max(2),
  /** A move that waits for a tile: the hexes left, whether it has passed its check for corners, and whether it has just turned. */
  paused: z.strictObject({ left: z.int().min(1).max(FASTEST), held: z.boolean(), turned: z.boolean() }).optional(),
});

const identity = {
  model: text('Model'),
  size: whole('Size', 1, LARGEST, 'A person or a motorbike 5, a large car 10'),
  damage: often(inPlay(whole('Damage', 0, MAX_BOXES, 'Boxes marked'))),
  stuns: often(inPlay(whole('Stuns', 0, MAX_BOXES, 'At creature scale only'))),
  armour: often(whole('Armour', 0, 500)),
};

const standing = {
  conditions: CONDITIONS_FIELD,
  modifiers: gmOnly(z.array(modifierSchema).max(MAX_MODIFIERS).meta({ title: 'Modifiers' })),
  turn: turnSchema.meta({ title: 'This turn', inPlay: true }),
};

const vehicleSchema = z.strictObject({
  kind: z.literal('vehicle'),
  ...identity,
  toughness: measure('Toughness', 0.1, 10, 'Soak is Size times this'),
  scale: choice('Scale', ['by size', 'vehicle', 'creature'], { 'by size': 'Vehicle from Size 5' }),
  boxes: z.int().min(1).max(MAX_BOXES).nullable().meta({ title: 'Boxes', description: 'Empty for Size² / 20' }),
  length: measure('Length', 0.5, 60, 'In metres'),
  width: measure('Width', 0.3, 30, 'In metres'),
  speed: gmOnly(often(whole('Speed', 0, FASTEST, 'In km/h'))),
  topSpeed: whole('Top speed', 0, FASTEST, 'In km/h'),
  safeSpeed: whole('Safe speed', 1, FASTEST, 'For corners, in km/h'),
  acceleration: whole('Acceleration', 1, 100, 'In km/h a second'),
  braking: whole('Braking', 1, 100, 'In km/h a second'),
  agility: whole('Agility', 1, 12, 'Caps the driver’s Dexterity'),
  reversing: inPlay(flag('Reversing')),
  abandoned: inPlay(flag('Abandoned')),
  contragravity: flag('Contragravity'),
  driver: z.strictObject({ ...abilities, drive: whole('Drive', 0, 20), owner }).meta({ title: 'Driver' }),
  gunner: z
    .strictObject({ ...abilities, owner })
    .nullable()
    .meta({ title: 'Gunner', examples: [GUNNER] }),
  systems: z.array(systemSchema).max(12).meta({ title: 'Systems' }),
  weapons: z.array(gunSchema).max(6).meta({ title: 'Weapons' }),
  ...standing,
  ...GEAR_FIELDS,
});

const figureSchema = z.strictObject({
  kind: z.literal('figure'),
  ...identity,
  soak: whole('Soak', 0, 500, 'A human has 12'),
  move: whole('Move', 1, 60, 'In metres. A run is twice as far.'),
  ...abilities,
  moving: inPlay(flag('Counts as moving')),
  weapons: z.array(weaponSchema).max(6).meta({ title: 'Weapons' }),
  ...standing,
});

export type Vehicle = z.infer<typeof vehicleSchema>;
export type Pedestrian = z.infer<typeof figureSchema>;
export type Sheet = Vehicle | Pedestrian;
export type Weapon = z.infer<typeof weaponSchema>;
export type Gun = z.infer<typeof gunSchema>;
export type System = z.infer<typeof systemSchema>;
export type Turn = z.infer<typeof turnSchema>;
export type Post = Turn['done'][number];
export type Deals = Weapon['deals'];

export const sheetSchema = z.discriminatedUnion('kind', [vehicleSchema, figureSchema]).superRefine((sheet, context) => {
  const refuse = (message: string, ...path: PropertyKey[]): void => context.addIssue({ code: 'custom', message, path });
  const boxes = boxesOf(sheet);
  for (const track of ['damage', 'stuns'] as const)
    if (sheet[track] > boxes) refuse(`cannot be more than the number of boxes, which is ${boxes}`, track);
  if (sheet.kind === 'vehicle' && sheet.speed > sheet.topSpeed) refuse('cannot be more than the top speed', 'speed');
  for (const [index, { increment, range }] of sheet.weapons.entries())
    if (increment > range) refuse('cannot be more than the longest range', 'weapons', index, 'increment');
});

export const freshTurn = (initiative: number | null = null): Turn => ({
  initiative,
  moved: false,
  attacked: false,
  done: [],
});

export const TESTS = { drive: 'Drive', weapon: 'Weapon skill', agility: 'Agility', dexterity: 'Dexterity' };
export type TestName = keyof typeof TESTS;

/** The form on which the GM calls for a test. */
export const callSchema = z.strictObject({
  test: choice('Test', Object.keys(TESTS) as TestName[], TESTS),
  target: whole('Target', 0, 200, '10 very easy, 20 moderate, 30 difficult, 40 very difficult'),
  modifier: whole('Modifier', -100, 100),
  label: REASON,
  secret: IN_SECRET,
});

/** What can be seen of a weapon. One whose turret is lost is fixed forward. */
export type Arm = Omit<Weapon, 'damage' | 'onHit'> & { fixed: boolean; lost: boolean };

/** What anyone can tell by looking. */
export interface PublicSheet {
  kind: 'public';
  model: string;
  onFoot: boolean;
  size: number;
  scale: Scale;
  armour: number;
  /** In km/h. Someone on foot has none, but may be moving. */
  speed: number;
  moving: boolean;
  reversing: boolean;
  condition: string;
  out: boolean;
  /** It has stopped, and cannot start again. */
  stranded: boolean;
  abandoned: boolean;
  lost: string[];
  arms: Arm[];
}
