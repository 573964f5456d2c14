import { z } from 'zod';
import * as kit from '../kit';
import { SHEET_SECTIONS } from './forms';

const { diceField, distanceField, flag, listField, text, whole } = kit;

export const RULING = { label: 'GM’s ruling', amount: 2, roll: 'any roll', once: true } as const;
const ROLLS = ['any roll', 'attack', 'damage', 'control', 'initiative'] as const;
export const modifierSchema = kit.modifierSchemaOf(ROLLS, 100, RULING);

const maybeText = (title: string, description?: string) =>
  z.string().trim().max(40).optional().meta({ title, description });

export const TRACKS_NOTE = 'Damage comes off the first, and at 0 the unit is out.';
export const trackFields = { name: text('Name'), max: whole('Maximum', 1, 9999) };
const statSchema = z.strictObject({ name: text('Name'), value: whole('Value', -999, 999) });
export const statsSchema = listField('Stats', statSchema, { name: 'Defence', value: 12 }, 16);

const trackSchema = z.strictObject({ ...trackFields, lost: kit.often(kit.inPlay(whole('Lost', 0, 9999))) });
const bandSchema = z.strictObject({
  name: maybeText('Name', 'Such as Short'),
  upTo: distanceField('Up to'),
  modifier: whole('To hit', -100, 100),
});

const weaponSchema = z.strictObject({
  name: text('Name'),
  range: distanceField('Range', '0 for what it touches'),
  arc: whole('Arc', 10, 360, 'Its width in degrees. A turret has 360.'),
  points: whole('Direction', -180, 180, 'In degrees: 0 ahead, 90 right, −90 left, 180 behind'),
  damage: diceField('Damage', 'Such as 2d6+3. Empty if the table rolls it.'),
  toHit: diceField('To hit', 'Empty for the game’s usual roll'),
  bands: listField('Range bands', bandSchema, { name: 'Short', upTo: 30, modifier: 0 }, 6).optional(),
  seat: kit.picking('crew', 'The first seat', maybeText('Worked from')),
  track: kit.picking('tracks', 'The first track', maybeText('Harms')),
  looksLike: kit.LOOKS_LIKE,
  onHit: kit.extraField('On a hit'),
});

const NEW_WEAPON = { name: 'Weapon', range: 60, arc: 90, points: 0 };

/** The first seat drives. */
const seatSchema = z.strictObject({ name: text('Name'), place: z.string().nullish(), owner: z.string().nullable() });
const armour = (title: string, description?: string) => whole(title, 0, 999, description);
const cells = z.number().min(0).max(1000);

export const MAX_INITIATIVE = 9999;

const turnSchema = z.strictObject({
  initiative: kit.initiativeField(MAX_INITIATIVE, 10),
  moved: flag('Has moved'),
  /** For a move that has waited for a tile, in cells: the speed before it, and how far it has come. */
  paused: z.strictObject({ from: cells, driven: cells }).optional(),
  /** The weapons that have attacked, by their place in the list. */
  fired: z.array(kit.listIndex).max(100),
  /** The players who have ended their part of it. */
  done: z.array(z.string()).max(100),
});

const body = {
  tracks: listField('Tracks', trackSchema, { name: 'Fuel', max: 10, lost: 0 }, 8, 1).describe(TRACKS_NOTE),
  armour: armour('Armour', 'Taken off each hit'),
  stats: statsSchema,
  weapons: listField('Weapons', weaponSchema.meta({ brief: ['range', 'arc', 'damage'] }), NEW_WEAPON, 8),
  unit: kit.choice('Distances in', kit.LENGTH_UNITS),
  conditions: kit.CONDITIONS_FIELD,
  modifiers: kit.gmOnly(z.array(modifierSchema).max(kit.MAX_MODIFIERS).meta({ title: 'Modifiers' })),
  turn: turnSchema.meta({ title: 'This turn', inPlay: true }),
};

const runSchema = z.strictObject({ over: distanceField('Faster than'), run: distanceField('Run') });

const handling = {
  topSpeed: distanceField('Top speed', 'How far it goes in a turn'),
  acceleration: distanceField('Acceleration', 'Speed gained in a turn'),
  braking: distanceField('Braking', 'Speed lost in a turn'),
  run: distanceField('Run before a turn', 'How far it goes straight'),
  runs: listField('Longer runs at speed', runSchema, { over: 40, run: 20 }, 6).optional(),
  sharpestTurn: whole('Sharpest turn', 45, 180, 'In degrees'),
  keepsMoving: flag('Must keep moving'),
  drifts: flag('Can drift sideways'),
  reverse: distanceField('Reverse', 'How far it can back in a turn'),
  length: distanceField('Length', undefined, 0.1),
  width: distanceField('Width', undefined, 0.1),
  hovers: flag('Hovers').optional(),
  speed: kit.often(kit.inPlay(distanceField('Speed'))),
  /** The cells since it last turned. Before its first move, that is taken to be its speed. */
  straight: cells.optional(),
  skids: kit.inPlay(flag('Cannot steer next move')).optional(),
};

const facingsSchema = z.strictObject({
  front: armour('Front'),
  left: armour('Left'),
  right: armour('Right'),
  rear: armour('Rear'),
});
export const UNARMOURED = { front: 0, left: 0, right: 0, rear: 0 };

const vehicleSchema = z.strictObject({
  kind: z.literal('vehicle'),
  ...handling,
  ...body,
  facings: facingsSchema.nullish().meta({ title: 'Armour by facing', examples: [UNARMOURED] }),
  crew: listField('Seats', seatSchema, { name: 'Gunner', owner: null }, 8, 1),
  ...kit.GEAR_FIELDS,
});

const figureSchema = z.strictObject({
  kind: z.literal('figure'),
  move: distanceField('Move', 'How far it can go in a turn'),
  ...body,
  crew: z.array(seatSchema).length(1),
});

export const sheetSchema = z
  .discriminatedUnion('kind', [vehicleSchema, figureSchema])
  .meta({ sections: SHEET_SECTIONS });

export type Vehicle = z.infer<typeof vehicleSchema>;
export type Figure = z.infer<typeof figureSchema>;
export type Sheet = Vehicle | Figure;
export type Weapon = z.infer<typeof weaponSchema>;

/** What anyone can tell by looking. `speed` and the weapons' ranges are in its `unit`. */
export interface PublicSheet extends Pick<Sheet, 'unit'> {
  kind: 'public';
  onFoot: boolean;
  speed: number;
  howHurt: number;
  weapons: Pick<Weapon, 'name' | 'range' | 'arc' | 'points'>[];
}

export const freshTurn = (): Sheet['turn'] => ({ initiative: null, moved: false, fired: [], done: [] });

/** Damage takes from the first track, and the unit is out when none of that is left. */
export function howHurt(sheet: Sheet | PublicSheet): number {
  if (sheet.kind === 'public') return sheet.howHurt;
  const [{ lost, max } = { lost: 0, max: 1 }] = sheet.tracks;
  return Math.min(1, lost / max);
}

/** A band that goes past the weapon's own range lengthens it. */
export const rangeOf = ({ range, bands = [] }: Pick<Weapon, 'range' | 'bands'>): number =>
  Math.max(range, ...bands.map(({ upTo }) => upTo));

export const canAct = ({ sheet }: kit.Unit<Sheet | PublicSheet>): boolean => howHurt(sheet) < 1;

const looksOf = ({ name, arc, points, ...reach }: Weapon) => ({ name, arc, points, range: rangeOf(reach) });

export function publicSheet(sheet: Sheet | PublicSheet): PublicSheet {
  if (sheet.kind === 'public') return sheet;
  const hurt = howHurt(sheet);
  return {
    kind: 'public',
    unit: sheet.unit,
    onFoot: sheet.kind === 'figure',
    speed: sheet.kind === 'vehicle' ? sheet.speed : 0,
    howHurt: hurt % 1 === 0 ? hurt : hurt < 0.5 ? 0.25 : 0.75,
    weapons: sheet.weapons.map(looksOf),
  };
}
