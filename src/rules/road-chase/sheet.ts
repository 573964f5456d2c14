import { z } from 'zod';
import {
  CONDITIONS_FIELD,
  choice,
  extraField,
  flag,
  GEAR_FIELDS,
  gmOnly,
  IN_SECRET,
  LOOKS_LIKE,
  MAX_MODIFIERS,
  often,
  REASON,
  text,
  type Unit,
  whole,
} from '../kit';

export const RANGES = ['engaged', 'short', 'medium', 'long', 'extreme'] as const;
export const SKILLS = ['driving', 'ranged', 'melee', 'gunnery', 'survival', 'mechanics', 'cool', 'vigilance'] as const;
export const TOP_SPEED = 5;

export type Skill = (typeof SKILLS)[number];

const weaponStats = {
  damage: whole('Damage', 0, 99),
  critical: whole('Critical rating', 1, 9),
  range: choice('Range', RANGES),
  looksLike: LOOKS_LIKE,
  onHit: extraField('On a hit'),
};

const weaponSchema = z
  .strictObject({
    name: text('Name'),
    class: choice('Class', ['light', 'ordinary', 'power', 'melee']),
    ...weaponStats,
  })
  .meta({ examples: [{ name: 'Sidearm', class: 'light', damage: 5, critical: 4, range: 'medium' }] });

const fixedWeaponSchema = z
  .strictObject({ name: text('Name'), ...weaponStats, lost: gmOnly(flag('Lost')) })
  .meta({ examples: [{ name: 'Nose gun', damage: 6, critical: 4, range: 'medium', lost: false }] });

export const modifierSchema = z
  .strictObject({
    label: text('Label'),
    adds: choice('Adds', ['boost', 'setback', 'ability', 'difficulty', 'upgrade', 'harder', 'critical'], {
      upgrade: 'Upgrade of the skill',
      harder: 'Upgrade of the difficulty',
      critical: '+10 to a critical on it',
    }),
    count: whole('How many', -5, 5),
    check: choice('Applies to', ['any check', ...SKILLS]),
    once: flag('Next roll only'),
  })
  .meta({ examples: [{ label: 'Talent', adds: 'boost', count: 1, check: 'driving', once: false }] });

const characteristic = (title: string): z.ZodInt => whole(title, 1, 6);
const rank = (title: string): z.ZodInt => whole(title, 0, 5);

const riderSchema = z.strictObject({
  wounds: gmOnly(often(whole('Wounds', 0, 999))),
  woundThreshold: whole('Wound threshold', 1, 99),
  strain: gmOnly(often(whole('Strain', 0, 999))),
  strainThreshold: whole('Strain threshold', 1, 99),
  soak: whole('Soak', 0, 30),
  brawn: characteristic('Brawn'),
  agility: characteristic('Agility'),
  intellect: characteristic('Intellect'),
  cunning: characteristic('Cunning'),
  willpower: characteristic('Willpower'),
  presence: characteristic('Presence'),
  split: gmOnly(whole('Agility in attacks', 0, 6, 'While mounted. Driving has the rest.')),
  /** It takes no turns, and fires once at each player who passes. */
  roadside: gmOnly(flag('Roadside enemy')),
  skills: z
    .strictObject({
      driving: rank('Driving'),
      ranged: rank('Ranged'),
      melee: rank('Melee'),
      gunnery: rank('Gunnery'),
      survival: rank('Survival'),
      mechanics: rank('Mechanics'),
      cool: rank('Cool'),
      vigilance: rank('Vigilance'),
    })
    .meta({ title: 'Skills' }),
  weapons: z.array(weaponSchema).max(8).meta({ title: 'Personal weapons' }),
});

export const faultsSchema = z.strictObject({
  armour: flag('Armour 0'),
  handling: flag('Handling −3'),
  engine: flag('Engine failing'),
  defence: flag('Defence 0'),
  brakes: flag('No brakes'),
  fire: flag('On fire'),
});

const vehicleSchema = z
  .strictObject({
    model: text('Model'),
    speed: gmOnly(often(whole('Speed', 0, TOP_SPEED))),
    topSpeed: whole('Top Speed', 0, TOP_SPEED),
    trauma: gmOnly(often(whole('Hull trauma', 0, 9999))),
    hullThreshold: whole('Hull threshold', 1, 999),
    strain: gmOnly(often(whole('System strain', 0, 999))),
    strainThreshold: whole('System threshold', 1, 999),
    silhouette: whole('Silhouette', 1, 6),
    handling: whole('Handling', -4, 4),
    armour: whole('Armour', 0, 30),
    defence: whole('Defence', 0, 4),
    scale: choice('Scale', ['personal', 'vehicle']),
    criticals: gmOnly(often(whole('Criticals held', 0, 99))),
    doomedRound: gmOnly(whole('Destroyed after round', 0, 1e6, '0 for never')),
    open: flag('Rider exposed'),
    destroyed: gmOnly(flag('Destroyed')),
    ...GEAR_FIELDS,
    faults: faultsSchema.meta({ title: 'Critical effects', inPlay: true }),
    weapons: z.array(fixedWeaponSchema).max(8).meta({ title: 'Fixed weapons' }),
  })
  .refine(({ speed, topSpeed }) => speed <= topSpeed, { path: ['speed'], error: 'cannot be more than Top Speed' });

const turnSchema = z.strictObject({
  /** Net successes, and then net advantages as hundredths. */
  initiative: z
    .number()
    .min(-99)
    .max(99)
    .nullable()
    .meta({ title: 'Initiative', examples: [1] }),
  manoeuvres: whole('Manoeuvres made', 0, 2),
  /** The points of Agility that go to attacking. Outside its Activation, a rider's Agility is not split. */
  split: z
    .int()
    .min(0)
    .max(6)
    .nullable()
    .meta({ title: 'Agility in the attack', examples: [1] }),
  splitSettled: flag('Agility split settled'),
  driven: flag('Mandatory move made'),
  acted: flag('Action spent'),
  changedSpeed: flag('Changed Speed'),
  advanced: flag('Has Advanced'),
  braced: flag('Braced'),
  evading: flag('Evading'),
  /** An Advance that has gone back to its driver: the hexes so far, and whether the last step was a turn. */
  advance: z.strictObject({ hexes: z.int().min(0), turned: z.boolean() }).nullable(),
});

/** A rider on a vehicle, a rider on foot, or a vehicle with nobody on it. */
export const sheetSchema = z
  .strictObject({
    kind: z.literal('known'),
    conditions: CONDITIONS_FIELD,
    vehicle: vehicleSchema.nullable().meta({ title: 'Vehicle' }),
    rider: riderSchema.nullable().meta({ title: 'Rider' }),
    modifiers: gmOnly(z.array(modifierSchema).max(MAX_MODIFIERS).meta({ title: 'Modifiers' })),
    turn: turnSchema.meta({ title: 'This Activation', inPlay: true }),
  })
  .refine(({ vehicle, rider }) => vehicle ?? rider, { path: ['rider'], error: 'a unit needs a rider or a vehicle' });

/** The form on which the GM calls for a check. */
export const callSchema = z.strictObject({
  skill: choice('Skill', SKILLS),
  difficulty: whole('Difficulty', 0, 5),
  harder: whole('Difficulty upgrades', 0, 5),
  boost: whole('Boost', 0, 5),
  setback: whole('Setback', 0, 5),
  label: REASON,
  secret: IN_SECRET,
});

export type Sheet = z.infer<typeof sheetSchema>;
export type Rider = z.infer<typeof riderSchema>;
export type Vehicle = z.infer<typeof vehicleSchema>;
export type Weapon = z.infer<typeof weaponSchema>;
export type Modifier = z.infer<typeof modifierSchema>;
export type Turn = z.infer<typeof turnSchema>;

export type Manned = Sheet & { rider: Rider };
export type Mounted = Manned & { vehicle: Vehicle };

export const FRESH_TURN: Turn = {
  initiative: null,
  manoeuvres: 0,
  split: null,
  splitSettled: false,
  driven: false,
  acted: false,
  changedSpeed: false,
  advanced: false,
  braced: false,
  evading: false,
  advance: null,
};

/** Narrows a unit by its sheet. */
export const unitIs = <Any, Narrow extends Any>(
  unit: Unit<Any>,
  is: (sheet: Any) => sheet is Narrow,
): unit is Unit<Narrow> => is(unit.sheet);

export const isManned = (sheet: Sheet): sheet is Manned => sheet.rider !== null;
export const hasVehicle = (sheet: Sheet): sheet is Sheet & { vehicle: Vehicle } => sheet.vehicle !== null;
export const isMounted = (sheet: Sheet): sheet is Mounted => isManned(sheet) && hasVehicle(sheet);
