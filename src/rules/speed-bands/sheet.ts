import { z } from 'zod';
import { choice, flag, text, whole } from '../../engine/fields';
import { FACINGS } from '../../world/facing';
import { BANDS } from './bands';

const skill = (title: string): z.ZodInt => whole(title, -20, 30, 'Untrained is −20');

const weaponSchema = z
  .strictObject({
    name: text('Name'),
    dice: whole('Damage d10s', 1, 20),
    bonus: whole('Damage bonus', -20, 200),
    penetration: whole('Penetration', 0, 200),
    range: whole('Range in metres', 1, 10000),
  })
  .meta({ examples: [{ name: 'Gun', dice: 1, bonus: 4, penetration: 2, range: 80 }] });

export const MOST_MODIFIERS = 20;

const ROLLS = ['any test', 'operate', 'dodge', 'attack', 'damage', 'initiative'] as const;

export const modifierSchema = z
  .strictObject({
    label: text('Label'),
    amount: whole('Amount', -100, 100),
    roll: choice('Applies to', ROLLS, { dodge: 'Dodge or Jink' }),
    once: flag('Next roll only'),
  })
  .meta({ examples: [{ label: 'Talent', amount: 10, roll: 'operate', once: false }] });

const turnSchema = z.strictObject({
  initiative: z
    .int()
    .min(-200)
    .max(200)
    .nullable()
    .meta({ title: 'Initiative', examples: [10] }),
  halfActions: whole('Half actions left', 0, 2),
  reaction: flag('Has its reaction'),
  moved: flag('Has moved'),
  attacked: flag('Has attacked'),
  /** Set between the Floor It roll and the move that follows it. */
  floorIt: choice('Floor It', ['none', 'passed', 'failed']),
  /** Set while a move waits for a new tile: the distance so far, what was left of the path, and its Run Down test. */
  rest: z
    .strictObject({ driven: z.number().min(0), left: z.number().min(0), test: z.enum(['due', 'passed', 'failed']) })
    .nullable(),
});

const equipment = {
  weapons: z.array(weaponSchema).max(12).meta({ title: 'Weapons' }),
  modifiers: z.array(modifierSchema).max(MOST_MODIFIERS).meta({ title: 'Modifiers' }),
  turn: turnSchema.meta({ title: 'This round' }),
};

const bandTopsSchema = z
  .strictObject({
    slow: whole('Slow', 1, 999),
    cruising: whole('Cruising', 1, 999),
    fast: whole('Fast', 1, 999),
    maximum: whole('Maximum', 1, 999),
  })
  .refine(
    ({ slow, cruising, fast, maximum }) => slow <= cruising && cruising <= fast && fast <= maximum,
    'each must be at least the one before',
  );

const vehicleSchema = z
  .strictObject({
    kind: z.literal('vehicle'),
    model: text('Model'),
    drive: choice('Type', ['wheeled', 'tracked', 'walker', 'skimmer', 'flyer']),
    integrity: whole('Integrity', 1, 9999),
    lost: whole('Integrity lost', 0, 9999),
    critical: whole('Critical Damage', 0, 9999),
    size: whole('Size', 1, 10),
    length: z.number().min(0.1).max(30).meta({ title: 'Length in metres' }),
    width: z.number().min(0.1).max(30).meta({ title: 'Width in metres' }),
    agility: whole('Agility', 0, 199),
    movementModifier: whole('Movement Modifier', 0, 60),
    toughness: whole('Toughness', 0, 199),
    lastHit: choice('Last hit', ['none', ...FACINGS]),
    motion: z
      .strictObject({
        band: choice('Speed band', BANDS),
        /** What it would coast, in cells. */
        distance: z.number().min(0).max(999).meta({ title: 'Last distance' }),
        run: z.number().min(0).max(999).meta({ title: 'Run since turning' }),
        reversing: flag('In reverse'),
      })
      .meta({ title: 'Speed' }),
    armour: z
      .strictObject({
        front: whole('Front', 0, 200),
        left: whole('Left', 0, 200),
        right: whole('Right', 0, 200),
        rear: whole('Rear', 0, 200),
      })
      .meta({ title: 'Armour' }),
    crew: z
      .strictObject({
        aboard: choice('Aboard', ['operator', 'crew', 'nobody'], {
          operator: 'An Operator',
          crew: 'Crew, no Operator',
        }),
        agility: whole('Commander’s Agility', 0, 199),
        operate: skill('Operate'),
        ballistic: whole('Ballistic Skill', 0, 199),
      })
      .meta({ title: 'Crew' }),
    bandTops: bandTopsSchema.nullable().meta({
      title: 'Own band tops',
      examples: [{ slow: 10, cruising: 15, fast: 20, maximum: 30 }],
    }),
    ...equipment,
  })
  .refine(({ lost, integrity }) => lost <= integrity, { path: ['lost'], error: 'cannot be more than Integrity' });

const figureSchema = z
  .strictObject({
    kind: z.literal('figure'),
    model: text('Description'),
    wounds: whole('Wounds', 1, 999),
    lost: whole('Wounds lost', 0, 999),
    size: whole('Size', 1, 10),
    agility: whole('Agility', 0, 199),
    toughness: whole('Toughness', 0, 199),
    armour: whole('Armour', 0, 200),
    ballistic: whole('Ballistic Skill', 0, 199),
    dodge: skill('Dodge'),
    ...equipment,
  })
  .refine(({ lost, wounds }) => lost <= wounds, { path: ['lost'], error: 'cannot be more than Wounds' });

export const sheetSchema = z.discriminatedUnion('kind', [vehicleSchema, figureSchema]);

export const houseSchema = z.strictObject({
  turningPerBand: whole('Extra turning length', 0, 10, 'Metres for each band above Slow'),
  cover: whole('Cover, to hit', -60, 0),
});

export type Vehicle = z.infer<typeof vehicleSchema>;
export type Figure = z.infer<typeof figureSchema>;
export type Sheet = Vehicle | Figure;
export type Weapon = z.infer<typeof weaponSchema>;
export type Modifier = z.infer<typeof modifierSchema>;
export type Turn = z.infer<typeof turnSchema>;
export type HouseRules = z.infer<typeof houseSchema>;

export const DEFAULT_HOUSE: HouseRules = { turningPerBand: 2, cover: -20 };

export const FRESH_TURN: Turn = {
  initiative: null,
  halfActions: 2,
  reaction: true,
  moved: false,
  attacked: false,
  floorIt: 'none',
  rest: null,
};
