import type { Art, Civilian, Template } from '../kit';
import { HUMAN_SOAK } from './public-sheet';
import {
  freshTurn,
  GUNNER,
  type Gun,
  type Pedestrian,
  RIFLE,
  type Sheet,
  type System,
  type Vehicle,
  type Weapon,
} from './sheet';

// biome-ignore format: a table
const WEAPONS = {
  rifle:      RIFLE,
  pistol:     { name: 'Pistol',      deals: 'wounds', size: 5,  damage: 12, increment: 10, range: 50 },
  baton:      { name: 'Baton',       deals: 'stuns',  size: 5,  damage: 8,  increment: 2,  range: 2 },
  claws:      { name: 'Claws',       deals: 'wounds', size: 15, damage: 30, increment: 2,  range: 2 },
  machineGun: { name: 'Machine gun', deals: 'minor',  size: 5,  damage: 10, increment: 40, range: 300 },
  rocket:     { name: 'Rocket tube', deals: 'major',  size: 8,  damage: 26, increment: 30, range: 150 },
  autocannon: { name: 'Autocannon',  deals: 'major',  size: 8,  damage: 19, increment: 40, range: 400 },
  mainGun:    { name: 'Main gun',    deals: 'major',  size: 10, damage: 26, increment: 60, range: 1000 },
} satisfies Record<string, Weapon>;

const gun = (weapon: Weapon, mount: Gun['mount'], protection = 0): Gun => ({
  ...weapon,
  mount,
  protection,
  lost: false,
});

const system = (name: string, kind: System['kind'], protection = 0): System => ({
  name,
  kind,
  protection,
  lost: false,
});

const ROAD_SYSTEMS = [
  system('Engine', 'engine'),
  system('Wheels', 'wheels'),
  system('Controls', 'controls'),
  system('Fuel tank', 'fuel'),
];

const NEW = { damage: 0, stuns: 0, modifiers: [], turn: freshTurn() };

type Hull = [size: number, toughness: number, armour: number, length: number, width: number];
type Pace = [top: number, safe: number, acceleration: number, braking: number, agility: number];

function vehicle(
  model: string,
  [size, toughness, armour, length, width]: Hull,
  [topSpeed, safeSpeed, acceleration, braking, agility]: Pace,
  fittings: Partial<Vehicle> = {},
): Vehicle {
  return {
    kind: 'vehicle',
    model,
    ...NEW,
    ...{ size, toughness, armour, length, width, scale: 'by size', boxes: null },
    ...{
      topSpeed,
      safeSpeed,
      acceleration,
      braking,
      agility,
      speed: 0,
      reversing: false,
      abandoned: false,
      contragravity: false,
    },
    driver: { ...GUNNER, drive: 4 },
    gunner: null,
    systems: ROAD_SYSTEMS,
    weapons: [],
    ...fittings,
  };
}

function figure(model: string, weapons: Weapon[], changes: Partial<Pedestrian> = {}): Pedestrian {
  const person = { size: 5, soak: HUMAN_SOAK, armour: 2, move: 12, dexterity: 3, agility: 3, guns: 4, moving: false };
  return { kind: 'figure', model, ...NEW, ...person, weapons, ...changes };
}

const READY_MADE = {
  bike: [
    'bike',
    'Two boxes, quick, and a pistol.',
    vehicle('Motorbike', [5, 1.5, 0, 2.2, 0.8], [140, 50, 5, 7, 5], {
      weapons: [gun(WEAPONS.pistol, 'free')],
    }),
  ],
  car: [
    'car',
    'The typical car: five boxes, unarmed.',
    vehicle('Family car', [10, 1, 0, 4.6, 1.8], [150, 40, 4, 6, 3]),
  ],
  scout: [
    'buggy',
    'A nimble escort with a heavy machine gun.',
    vehicle('Scout car', [12, 1.2, 8, 4.4, 2.2], [110, 44, 4, 6, 4], {
      driver: { ...GUNNER, dexterity: 4, drive: 4 },
      gunner: { ...GUNNER, dexterity: 4 },
      weapons: [gun({ ...WEAPONS.machineGun, name: 'Heavy gun', damage: 16 }, 'free', 4)],
    }),
  ],
  pickup: [
    'pickup',
    'A machine gun on the back.',
    vehicle('Gun pickup', [10, 1, 2, 5.2, 2], [120, 40, 4, 6, 3], {
      gunner: GUNNER,
      weapons: [gun(WEAPONS.machineGun, 'free')],
    }),
  ],
  truck: [
    'truck',
    'Slow and roomy, with a rifle in the cab.',
    vehicle('Supply truck', [15, 1, 2, 7.5, 2.5], [80, 32, 2, 5, 3], {
      weapons: [gun(WEAPONS.rifle, 'free', 5)],
    }),
  ],
  tank: [
    'tank',
    'Proof against rifles. Two guns in a turret.',
    vehicle('Light tank', [15, 1.2, 6, 6.4, 3.2], [60, 32, 2, 6, 3], {
      gunner: { ...GUNNER, dexterity: 4 },
      weapons: [gun(WEAPONS.mainGun, 'turret', 3), gun(WEAPONS.machineGun, 'turret', 2)],
      systems: [system('Tracks', 'wheels'), system('Turret', 'turret', 3), system('Engine', 'engine', 2)],
    }),
  ],
  gunship: [
    'skimmer',
    'Contragravity, with a fixed autocannon.',
    vehicle('CG gunship', [13, 1.2, 5, 6.5, 3.4], [160, 50, 4, 6, 4], {
      contragravity: true,
      driver: { dexterity: 4, agility: 3, guns: 4, drive: 5, owner: null },
      weapons: [gun(WEAPONS.autocannon, 'fixed', 4)],
      systems: [system('Reactor', 'engine', 3), system('Lift plates', 'wheels', 2), system('Controls', 'controls', 3)],
    }),
  ],
  crawler: [
    'carrier',
    'Size 30, with 45 boxes.',
    vehicle('Land crawler', [30, 1, 4, 18, 8], [30, 16, 1, 4, 1], {
      gunner: GUNNER,
      weapons: [
        gun({ ...WEAPONS.mainGun, name: 'Siege gun', size: 20, damage: 40 }, 'turret', 4),
        gun(WEAPONS.machineGun, 'free'),
      ],
      systems: [
        system('Tracks', 'wheels', 2),
        system('Turret', 'turret', 4),
        system('Engine', 'engine', 4),
        system('Radio', 'other'),
      ],
    }),
  ],
  drone: [
    'flyer',
    'Below Size 5, so at creature scale.',
    vehicle('CG drone', [3, 2, 0, 1.2, 1.2], [70, 50, 5, 8, 5], {
      contragravity: true,
      weapons: [gun(WEAPONS.pistol, 'free')],
      systems: [],
    }),
  ],
  rifleman: ['figure', 'A rifle, and a baton that stuns.', figure('Rifleman', [WEAPONS.rifle, WEAPONS.baton])],
  rocketeer: ['figure', 'On foot, with a vehicle-scale weapon.', figure('Rocketeer', [WEAPONS.rocket, WEAPONS.pistol])],
  beast: [
    'walker',
    'A creature large enough to do Major damage to a car.',
    figure('Great beast', [WEAPONS.claws], {
      ...{ size: 15, soak: 20, armour: 4, move: 20 },
      ...{ dexterity: 4, agility: 2, guns: 5 },
    }),
  ],
} satisfies Record<string, [Art, description: string, Sheet]>;

export type TemplateId = keyof typeof READY_MADE;

/** A copy that may be changed. */
export function templateOf(id: TemplateId): Template & { sheet: Sheet } {
  const [art, description, sheet] = READY_MADE[id];
  return { id, name: sheet.model, description, art, sheet: structuredClone(sheet) };
}

// biome-ignore format: a table
const CIVILIANS: Record<Civilian, [name: string, Art, Hull, Pace]> = {
  car:   ['Car',   'car',   [10, 1, 0, 4.6, 1.8], [150, 40, 4, 6, 3]],
  van:   ['Van',   'truck', [12, 1, 0, 5.4, 2.1], [110, 36, 3, 5, 3]],
  bus:   ['Bus',   'bus',   [18, 1, 0, 8.5, 2.5], [80, 28, 2, 4, 2]],
  lorry: ['Lorry', 'rig',   [20, 1, 0, 9.5, 2.5], [80, 28, 2, 4, 2]],
};

export function civilian(kind: Civilian): Pick<Template, 'name' | 'art' | 'sheet'> {
  const [name, art, hull, pace] = CIVILIANS[kind];
  return { name, art, sheet: structuredClone(vehicle(name, hull, pace)) };
}

export const TEMPLATES = (Object.keys(READY_MADE) as TemplateId[]).map(templateOf);
