import type { Template } from '../../engine/ruleset';
import type { Art } from '../../world/unit';
import { type Figure, FRESH_TURN, type Sheet, type Vehicle, type Weapon } from './sheet';

// biome-ignore format: a table
const WEAPONS = {
  cannon:     { name: 'Cannon',      dice: 3, bonus: 10, penetration: 10, range: 300 },
  autocannon: { name: 'Autocannon',  dice: 3, bonus: 6,  penetration: 6,  range: 200 },
  rockets:    { name: 'Rocket pod',  dice: 3, bonus: 8,  penetration: 12, range: 80 },
  machineGun: { name: 'Machine gun', dice: 2, bonus: 4,  penetration: 3,  range: 100 },
  harpoon:    { name: 'Harpoon',     dice: 2, bonus: 8,  penetration: 8,  range: 20 },
  rifle:      { name: 'Rifle',       dice: 1, bonus: 4,  penetration: 2,  range: 90 },
  launcher:   { name: 'Launcher',    dice: 3, bonus: 6,  penetration: 12, range: 50 },
} satisfies Record<string, Weapon>;

type Row = [
  model: string,
  art: Art,
  drive: Vehicle['drive'],
  size: number,
  metres: [length: number, width: number],
  agility: number,
  movementModifier: number,
  toughness: number,
  armour: [front: number, side: number, rear: number],
  integrity: number,
  weapon: keyof typeof WEAPONS | null,
];

// biome-ignore format: a table
const VEHICLES = {
  bike:    ['Scout bike',  'bike',    'wheeled', 5, [2.2, 0.9], 60, 5, 20, [6, 4, 4],    12, 'machineGun'],
  buggy:   ['Dune buggy',  'buggy',   'wheeled', 6, [3.2, 2],   50, 4, 30, [10, 8, 6],   20, 'harpoon'],
  car:     ['Saloon car',  'car',     'wheeled', 7, [4.2, 1.9], 50, 4, 30, [10, 8, 8],   22, null],
  pickup:  ['Gun pickup',  'pickup',  'wheeled', 7, [5, 2.1],   40, 4, 40, [14, 10, 6],  28, 'autocannon'],
  truck:   ['Ram truck',   'truck',   'wheeled', 8, [6, 2.5],   40, 4, 50, [20, 12, 8],  38, 'rockets'],
  bus:     ['Battle bus',  'bus',     'wheeled', 9, [8.5, 2.6], 30, 5, 50, [16, 12, 10], 50, 'machineGun'],
  rig:     ['Road hauler', 'rig',     'wheeled', 10, [10, 2.7], 30, 5, 60, [22, 14, 10], 60, 'harpoon'],
  carrier: ['Carrier',     'carrier', 'tracked', 8, [6, 3],     40, 4, 50, [22, 16, 12], 40, 'autocannon'],
  tank:    ['Battletank',  'tank',    'tracked', 8, [6.5, 3.4], 40, 6, 60, [28, 18, 12], 45, 'cannon'],
  walker:  ['Strider',     'walker',  'walker',  7, [4, 4],     40, 2, 50, [18, 14, 10], 32, 'autocannon'],
  skimmer: ['Skimmer',     'skimmer', 'skimmer', 6, [4.4, 2.4], 50, 6, 30, [12, 10, 8],  22, 'rockets'],
  flyer:   ['Gunship',     'flyer',   'flyer',   8, [7, 7],     50, 8, 40, [14, 12, 10], 30, 'rockets'],
} satisfies Record<string, Row>;

function vehicle(row: Row): Vehicle {
  const [model, , drive, size, [length, width], agility, movementModifier, toughness, armour, integrity, weapon] = row;
  const [front, side, rear] = armour;
  return {
    kind: 'vehicle',
    model,
    drive,
    integrity,
    lost: 0,
    critical: 0,
    size,
    length,
    width,
    agility,
    movementModifier,
    toughness,
    lastHit: 'none',
    motion: { band: 'stationary', distance: 0, run: 0, reversing: false },
    armour: { front, left: side, right: side, rear },
    crew: { aboard: 'operator', agility: 35, operate: 10, ballistic: 35 },
    bandTops: null,
    weapons: weapon ? [WEAPONS[weapon]] : [],
    modifiers: [],
    turn: FRESH_TURN,
  };
}

function figure(model: string, weapon: Weapon): Figure {
  const numbers = { wounds: 12, lost: 0, size: 4, agility: 35, toughness: 35, armour: 4, ballistic: 35, dodge: 0 };
  return { kind: 'figure', model, ...numbers, weapons: [weapon], modifiers: [], turn: FRESH_TURN };
}

export type TemplateId = keyof typeof VEHICLES | 'rifleman' | 'tank-hunter';

function template(id: string, art: Art, sheet: Sheet): Template & { sheet: Sheet } {
  const description = `Size ${sheet.size}, ${sheet.kind === 'figure' ? 'on foot' : sheet.drive}`;
  return { id, name: sheet.model, description, art, sheet };
}

export const TEMPLATES = [
  ...Object.entries<Row>(VEHICLES).map(([id, row]) => template(id, row[1], vehicle(row))),
  template('rifleman', 'figure', figure('Rifleman', WEAPONS.rifle)),
  template('tank-hunter', 'figure', figure('Tank hunter', WEAPONS.launcher)),
];

export const templateOf = (id: TemplateId): Template & { sheet: Sheet } =>
  structuredClone(TEMPLATES.find((each) => each.id === id)) as Template & { sheet: Sheet };
