import type { Art, Civilian, Template } from '../kit';
import { FRESH_TURN, type Rider, type Sheet, type Vehicle, type Weapon } from './sheet';

// biome-ignore format: a table
const WEAPONS = {
  sidearm:  { name: 'Sidearm',     class: 'light',    damage: 5,  critical: 4, range: 'medium' },
  revolver: { name: 'Revolver',    class: 'light',    damage: 6,  critical: 3, range: 'short' },
  carbine:  { name: 'Carbine',     class: 'ordinary', damage: 6,  critical: 3, range: 'long' },
  rifle:    { name: 'Rifle',       class: 'ordinary', damage: 5,  critical: 4, range: 'medium' },
  launcher: { name: 'Rocket tube', class: 'power',    damage: 14, critical: 2, range: 'long' },
  blade:    { name: 'Blade',       class: 'melee',    damage: 3,  critical: 3, range: 'engaged' },
} satisfies Record<string, Weapon>;

const NO_SKILLS = { driving: 0, ranged: 0, melee: 0, gunnery: 0, survival: 0, mechanics: 0, cool: 0, vigilance: 0 };

function rider(weapons: (keyof typeof WEAPONS)[], skills: Partial<Rider['skills']>, more: Partial<Rider> = {}): Rider {
  const health = { wounds: 0, woundThreshold: 12, strain: 0, strainThreshold: 12, soak: 3 };
  const characteristics = { brawn: 2, agility: 3, intellect: 2, cunning: 3, willpower: 2, presence: 2 };
  const arms = weapons.map((name) => WEAPONS[name]);
  return {
    ...health,
    ...characteristics,
    split: 2,
    roadside: false,
    skills: { ...NO_SKILLS, ...skills },
    weapons: arms,
    ...more,
  };
}

function vehicle(model: string, more: Partial<Vehicle> = {}): Vehicle {
  const faults = { armour: false, handling: false, engine: false, defence: false, brakes: false, fire: false };
  const health = {
    trauma: 0,
    hullThreshold: 20,
    strain: 0,
    strainThreshold: 10,
    criticals: 0,
    doomedRound: 0,
    destroyed: false,
  };
  const build = {
    speed: 0,
    topSpeed: 3,
    silhouette: 2,
    handling: 1,
    armour: 2,
    defence: 0,
    scale: 'personal' as const,
    open: true,
  };
  return { model, ...build, ...health, faults, weapons: [], ...more };
}

const gun = (name: string, damage: number, range: Weapon['range']): Vehicle['weapons'] => [
  { name, damage, critical: 4, range, lost: false },
];

const RAIDER = { agility: 2, split: 1, cunning: 2, woundThreshold: 8, strainThreshold: 8, soak: 2 };

// biome-ignore format: a table
const UNITS = {
  scout:    ['Scout',         'hoverbike', vehicle('Dune runner'), rider(['sidearm', 'carbine'], { driving: 2, ranged: 1, survival: 2, vigilance: 1 })],
  marksman: ['Marksman',      'hoverbike', vehicle('Dune runner'), rider(['revolver', 'carbine', 'launcher'], { driving: 1, ranged: 3, survival: 1, cool: 1 })],
  bruiser:  ['Bruiser',       'hoverbike', vehicle('Ironside', { handling: 0, armour: 3, hullThreshold: 24, weapons: gun('Nose gun', 7, 'medium') }), rider(['sidearm', 'blade'], { driving: 1, melee: 2, gunnery: 2, survival: 1, mechanics: 1 }, { brawn: 3, cunning: 2, soak: 4 })],
  racer:    ['Racer',         'hoverbike', vehicle('Needle', { topSpeed: 4, handling: 2, armour: 1, hullThreshold: 16 }), rider(['sidearm'], { driving: 3, ranged: 1, survival: 1, mechanics: 2, cool: 2 })],
  raider:   ['Raider',        'hoverbike', vehicle('Scrap bike', { handling: 0, armour: 1, hullThreshold: 12, strainThreshold: 8, weapons: gun('Nose gun', 5, 'medium') }), rider(['sidearm'], { driving: 2, ranged: 1, gunnery: 1 }, RAIDER)],
  reaver:   ['Reaver',        'hoverbike', vehicle('War bike', { handling: 0, hullThreshold: 16, weapons: gun('Nose gun', 8, 'medium') }), rider(['sidearm'], { driving: 2, ranged: 2, gunnery: 3 }, { ...RAIDER, woundThreshold: 11, soak: 3 })],
  buggy:    ['Raider buggy',  'buggy',     vehicle('Spiked buggy', { handling: -1, silhouette: 3, armour: 3, hullThreshold: 22, weapons: gun('Harpoon', 8, 'short') }), rider(['rifle'], { driving: 1, ranged: 1, gunnery: 2 }, RAIDER)],
  hauler:   ['War hauler',    'truck',     vehicle('War hauler', { scale: 'vehicle', open: false, topSpeed: 2, silhouette: 4, handling: -2, armour: 0, hullThreshold: 5 }), rider(['sidearm'], { driving: 2, mechanics: 1 }, RAIDER)],
  skiff:    ['Gun skiff',     'skimmer',   vehicle('Gun skiff', { scale: 'vehicle', open: false, topSpeed: 5, silhouette: 3, handling: 0, armour: 0, defence: 1, hullThreshold: 3, weapons: gun('Cannon', 1, 'long') }), rider(['sidearm'], { driving: 2, gunnery: 1, survival: 1 })],
  walker:   ['Rider on foot', 'figure',    null, rider(['sidearm', 'carbine', 'launcher'], { driving: 1, ranged: 2, survival: 1 })],
  sniper:   ['Sniper',        'figure',    null, rider(['rifle'], { ranged: 1 }, { ...RAIDER, woundThreshold: 4, roadside: true })],
  spare:    ['Spare bike',    'hoverbike', vehicle('Dune runner'), null],
} satisfies Record<string, [name: string, Art, Vehicle | null, Rider | null]>;

export const TEMPLATES = Object.entries(UNITS).map(
  ([id, [name, art, vehicle, rider]]): Template & { sheet: Sheet } => ({
    id,
    name,
    description: vehicle
      ? `${vehicle.model}, top Speed ${vehicle.topSpeed}`
      : rider?.roadside
        ? 'Fires from the roadside'
        : 'On foot',
    art,
    sheet: { kind: 'known', vehicle, rider, modifiers: [], turn: FRESH_TURN },
  }),
);

// biome-ignore format: a table
const CIVILIANS: Record<Civilian, [name: string, Art, silhouette: number, handling: number, hullThreshold: number]> = {
  car:   ['Car',   'car',   2, 0,  12],
  van:   ['Van',   'truck', 3, -1, 15],
  bus:   ['Bus',   'bus',   4, -2, 22],
  lorry: ['Lorry', 'rig',   4, -2, 26],
};

export function civilian(kind: Civilian): Pick<Template, 'name' | 'art'> & { sheet: Sheet } {
  const [name, art, silhouette, handling, hullThreshold] = CIVILIANS[kind];
  const body = vehicle(name, { silhouette, handling, hullThreshold, armour: 1, topSpeed: 2, open: false });
  const driver = rider([], { driving: 1 }, RAIDER);
  return { name, art, sheet: { kind: 'known', vehicle: body, rider: driver, modifiers: [], turn: FRESH_TURN } };
}

export const templateOf = (id: string): Template & { sheet: Sheet } =>
  structuredClone(TEMPLATES.find((each) => each.id === id)) as Template & { sheet: Sheet };
