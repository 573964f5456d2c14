import { z } from 'zod';
import { choice, extraField, flag, inPlay, LOOKS_LIKE, onlyFor, text, whole } from '../../kit';
import { MADE_FOR, type MadeFor } from './types';

// What can be fitted to a vehicle. The catalogue is ours: the rules have no list of equipment.

const ABILITIES = ['group', 'sensor', 'decoy', 'repair', 'pervade'] as const;
const BERTHS = ['control', 'seats', 'room', 'deck'] as const;
const KINDS = [...BERTHS, 'drive', 'engine', 'landing', 'arms', 'jump', ...ABILITIES, 'other'] as const;
export type Kind = (typeof KINDS)[number];

const KIND_LABELS: Partial<Record<Kind, string>> = {
  control: 'Control surface',
  room: 'Room or facility',
  drive: 'Drive: adds its rating to move',
  engine: 'Engine: adds its rating to move',
  landing: 'Lands without a runway',
  arms: 'Arms: grapple, toss, takedown',
  jump: 'Jump gear: vault',
  group: 'One more weapon group',
  sensor: 'Adds its rating in Gunnery dice',
  decoy: 'Reflex: adds its rating to Defence',
  repair: 'Repairs its rating in Hull Points',
  pervade: 'Pervades at its rating in hexes',
  other: 'No effect in a fight',
};

export const MADE_FOR_LABELS: Record<MadeFor, string> = {
  any: 'Any type',
  moa: 'MOA',
  afv: 'AFV',
  craft: 'Aircraft',
  vessel: 'Vessel',
};

const fitting = {
  segment: whole('Segment', 1, 6),
  eqp: whole('EQP', 0, 99),
  cost: whole('Cost', 0, 1e6),
  madeFor: choice('Made for', MADE_FOR, MADE_FOR_LABELS),
  whenLost: extraField('When a critical destroys it'),
};

const used = inPlay(flag('Used this turn'));
const destroyed = inPlay(flag('Destroyed'));

const plainEquipment = z.strictObject({
  name: text('Name'),
  kind: choice('What it is', KINDS, KIND_LABELS),
  ...fitting,
  holds: onlyFor('kind', BERTHS, whole('Holds', 0, 1000, 'People')),
  ability: onlyFor('kind', ['room', 'deck'], choice('Ability', ['other', ...ABILITIES], KIND_LABELS)),
  rating: onlyFor(
    'kind',
    ['drive', 'engine', 'sensor', 'decoy', 'repair', 'pervade', 'room', 'deck'],
    whole('Rating', 0, 30),
  ),
  used,
  destroyed,
  locked: onlyFor('kind', ['control', 'room'], inPlay(flag('Pervaded'))),
});

const punch = {
  damage: whole('Damage', 1, 99),
  range: onlyFor('melee', [false], whole('Range increment', 1, 60, 'In hexes')),
  accuracy: whole('Accuracy', -3, 3, 'Off the Difficulty'),
  melee: flag('Melee'),
  reflex: onlyFor('melee', [false], flag('Reflex fire')),
  looksLike: LOOKS_LIKE,
  onHit: extraField('On a hit'),
};

const plainGun = z.strictObject({ name: text('Name'), ...punch, used });

const plainWeapon = z.strictObject({
  name: text('Name'),
  size: whole('Size', 0, 3, '0 takes no slot'),
  group: whole('Group', 0, 9, '0 for melee'),
  ...fitting,
  ...punch,
  capital: flag('Capital'),
  used,
  destroyed,
});

export type Equipment = z.infer<typeof plainEquipment>;
/** What every weapon has, whether it is carried or mounted. */
export type Gun = z.infer<typeof plainGun>;
export type Weapon = z.infer<typeof plainWeapon>;
export type Part = Equipment | Weapon;

type EquipmentRow = [Kind, MadeFor, eqp: number, cost: number, more?: Partial<Equipment>];

// biome-ignore format: a table
const EQUIPMENT = {
  'Cockpit':         ['control', 'any',    2, 300,  { holds: 1 }],
  'Crew cabin':      ['control', 'any',    4, 600,  { holds: 3 }],
  'Bridge':          ['control', 'vessel', 6, 1500, { holds: 6 }],
  'Legs':            ['drive',   'moa',    4, 600],
  'Tracks':          ['drive',   'afv',    4, 400],
  'Wheels':          ['drive',   'any',    1, 100],
  'Hover skirt':     ['drive',   'afv',    7, 900,  { rating: 2 }],
  'Jet engine':      ['engine',  'craft',  3, 800],
  'Fusion drive':    ['engine',  'vessel', 6, 2000],
  'Lift fans':       ['landing', 'craft',  2, 500],
  'Arms':            ['arms',    'moa',    2, 400],
  'Jump jets':       ['jump',    'moa',    3, 500],
  'Passenger bay':   ['seats',   'any',    2, 150,  { holds: 4 }],
  'Fire control':    ['group',   'any',    3, 500],
  'Targeter':        ['sensor',  'any',    3, 700,  { rating: 1 }],
  'Decoys':          ['decoy',   'any',    2, 300,  { rating: 2 }],
  'Repair drones':   ['repair',  'any',    4, 800,  { rating: 5 }],
  'Intrusion suite': ['pervade', 'any',    3, 900,  { rating: 10 }],
  'Cargo rack':      ['other',   'any',    1, 50],
  'Quarters':        ['room',    'any',    2, 300,  { holds: 12 }],
  'Workshop':        ['room',    'any',    4, 900,  { holds: 4, ability: 'repair', rating: 8 }],
  'Signals room':    ['room',    'any',    3, 1000, { holds: 2, ability: 'pervade', rating: 16 }],
  'Gun deck':        ['deck',    'vessel', 4, 1200, { holds: 40, ability: 'group' }],
  'Sensor deck':     ['deck',    'vessel', 5, 1600, { holds: 20, ability: 'sensor', rating: 2 }],
} satisfies Record<string, EquipmentRow>;

type WeaponRow = [size: number, damage: number, range: number, cost: number, more?: Partial<Weapon>];

// biome-ignore format: a table
const WEAPONS = {
  'Autocannon':    [1, 19, 5,  500],
  'Pulse laser':   [1, 17, 8,  700,  { accuracy: 1 }],
  'Rocket pod':    [1, 22, 3,  400],
  'Cannon':        [2, 25, 7,  1100],
  'Torpedo':       [2, 26, 6,  2400, { capital: true, accuracy: -1 }],
  'Siege gun':     [3, 31, 9,  2000],
  'Beam lance':    [3, 32, 12, 3000, { madeFor: 'vessel' }],
  'Breaker blade': [1, 28, 1,  600,  { madeFor: 'moa', melee: true, group: 0 }],
  'Machine gun':   [0, 13, 4,  200,  { eqp: 2, reflex: true }],
} satisfies Record<string, WeaponRow>;

const PLAIN_GUN = { accuracy: 0, melee: false, reflex: false, used: false };

export const GUNS = {
  rifle: { ...PLAIN_GUN, name: 'Rifle', damage: 9, range: 4 },
  launcher: { ...PLAIN_GUN, name: 'Rocket launcher', damage: 19, range: 3 },
  knife: { ...PLAIN_GUN, name: 'Knife', damage: 7, range: 1, melee: true },
} satisfies Record<string, Gun>;

export function equipmentOf(name: keyof typeof EQUIPMENT, segment = 1): Equipment {
  const [kind, madeFor, eqp, cost, more]: EquipmentRow = EQUIPMENT[name];
  const plain = { holds: 0, ability: 'other', rating: 0, used: false, destroyed: false, locked: false } as const;
  return { name, kind, segment, eqp, cost, madeFor, ...plain, ...more };
}

export function weaponOf(name: keyof typeof WEAPONS, segment = 1, group = 1): Weapon {
  const [size, damage, range, cost, more]: WeaponRow = WEAPONS[name];
  const plain = { ...PLAIN_GUN, eqp: 0, madeFor: 'any', capital: false, destroyed: false } as const;
  return { name, size, group, segment, cost, damage, range, ...plain, ...more };
}

const namesIn = <Name extends string>(catalogue: Record<Name, unknown>): Name[] => Object.keys(catalogue) as Name[];

export const equipmentSchema = plainEquipment.meta({
  examples: namesIn(EQUIPMENT).map((name) => equipmentOf(name)),
  brief: ['segment', 'eqp', 'holds', 'destroyed'],
});

export const weaponSchema = plainWeapon.meta({
  examples: namesIn(WEAPONS).map((name) => weaponOf(name)),
  brief: ['segment', 'size', 'group', 'eqp', 'damage', 'melee', 'destroyed'],
});

export const gunSchema = plainGun.meta({ examples: Object.values(GUNS), brief: ['damage', 'range', 'melee'] });

export const isRoom = ({ kind }: Equipment): boolean => kind === 'room' || kind === 'deck';

/** What a piece of equipment does. A room or a deck does what its ability says. */
export const useOf = (equipment: Equipment): Kind => (isRoom(equipment) ? equipment.ability : equipment.kind);
