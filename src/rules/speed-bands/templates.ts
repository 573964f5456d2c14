import type { Art, Civilian, Facing, Template } from '../kit';
import { FRESH_TURN, type Pedestrian, type Sheet, UNHARMED, type Vehicle } from './sheet';
import { PASSENGER, type Person, type Post } from './sheet/person';
import { type Hardpoint, type Mounting, PLAIN_HARDPOINT, PLAIN_WEAPON, type Weapon } from './sheet/weapon';

function weapon(
  name: string,
  size: Weapon['class'],
  [dice, bonus, penetration, range]: number[],
  more: Partial<Weapon> = {},
): Weapon {
  return {
    ...PLAIN_WEAPON,
    name,
    class: size,
    dice,
    bonus,
    penetration,
    range,
    loaded: more.clip ?? 0,
    ...more,
  } as Weapon;
}

const carried = { design: 'personal' } as const;

// biome-ignore format: a table, of dice, bonus, Penetration and range
const WEAPONS = {
  cannon:     weapon('Cannon',      'heavy',     [3, 10, 10, 200], { clip: 1, reload: 2 }),
  autocannon: weapon('Autocannon',  'basic',     [3, 4, 6, 120],   { semi: 3, clip: 18, reload: 4 }),
  rockets:    weapon('Rocket pod',  'basic',     [3, 8, 12, 60],   { clip: 4, reload: 4, blast: 3 }),
  machineGun: weapon('Machine gun', 'secondary', [2, 3, 3, 80],    { semi: 3, full: 6, clip: 60, reload: 2 }),
  flamer:     weapon('Flamer',      'secondary', [2, 4, 4, 15],    { cone: true, clip: 6, reload: 4 }),
  harpoon:    weapon('Harpoon',     'basic',     [2, 8, 8, 20],    { clip: 1, reload: 1 }),
  claw:       weapon('Power claw',  'melee',     [2, 14, 10, 1]),
  rifle:      weapon('Rifle',       'basic',     [1, 4, 2, 90],    { ...carried, semi: 3, clip: 24 }),
  pistol:     weapon('Pistol',      'secondary', [1, 3, 0, 30],    { ...carried, clip: 12, reload: 1 }),
  launcher:   weapon('Launcher',    'heavy',     [3, 6, 12, 50],   { ...carried, clip: 1, reload: 2 }),
  lance:      weapon('Blast lance', 'melee',     [2, 8, 6, 1],     carried),
};
type WeaponId = keyof typeof WEAPONS;

function mount(
  name: string,
  id: WeaponId,
  mounting: Mounting,
  facing: Facing = 'front',
  more: Partial<Hardpoint> & { double?: boolean } = {},
): Hardpoint {
  const { double = false, ...rest } = more;
  const configurations = [{ design: WEAPONS[id].design, class: WEAPONS[id].class, double }];
  return { ...PLAIN_HARDPOINT, name, mounting, facing, configurations, weapon: WEAPONS[id], ...rest };
}

function person(name: string, posts: Post[] = [], weapons: WeaponId[] = [], more: Partial<Person> = {}): Person {
  const held = Object.fromEntries(posts.map((post) => [post, true]));
  const skills = { ...PASSENGER.skills, dodge: 0 };
  return {
    ...PASSENGER,
    name,
    posts: { ...PASSENGER.posts, ...held },
    strappedIn: posts.includes('operator'),
    skills,
    weapons: weapons.map((id) => WEAPONS[id]),
    ...more,
  };
}

const driver = (...weapons: WeaponId[]): Person => person('Driver', ['operator', 'commander'], weapons);
const gunner = (name = 'Gunner'): Person => person(name, ['gunner']);
const OPEN = { openTopped: true, bike: false, slits: false };
const SLITS = { openTopped: false, bike: false, slits: true };
const doors = (...on: Vehicle['entrances'][number]['on'][]): Vehicle['entrances'] =>
  on.map((side) => ({ on: side, jammed: false }));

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
];

// biome-ignore format: a table
const VEHICLES = {
  bike:    ['Scout bike',  'bike',    'wheeled', 5,  [2.2, 0.9], 60, 5, 20, [6, 4, 4],    12],
  buggy:   ['Dune buggy',  'buggy',   'wheeled', 6,  [3.2, 2],   50, 4, 30, [10, 8, 6],   20],
  car:     ['Saloon car',  'car',     'wheeled', 7,  [4.2, 1.9], 50, 4, 30, [10, 8, 8],   22],
  pickup:  ['Gun pickup',  'pickup',  'wheeled', 7,  [5, 2.1],   40, 4, 40, [14, 10, 6],  28],
  truck:   ['Ram truck',   'truck',   'wheeled', 8,  [6, 2.5],   40, 4, 50, [16, 12, 8],  38],
  bus:     ['Battle bus',  'bus',     'wheeled', 9,  [8.5, 2.6], 30, 5, 50, [16, 12, 10], 50],
  rig:     ['Road hauler', 'rig',     'wheeled', 10, [10, 2.7],  30, 5, 60, [22, 14, 10], 60],
  carrier: ['Carrier',     'carrier', 'tracked', 8,  [6, 3],     40, 4, 50, [22, 16, 12], 40],
  tank:    ['Battletank',  'tank',    'tracked', 8,  [6.5, 3.4], 40, 6, 60, [28, 18, 12], 45],
  walker:  ['Strider',     'walker',  'walker',  7,  [4, 4],     40, 2, 50, [18, 14, 10], 32],
  skimmer: ['Skimmer',     'skimmer', 'skimmer', 6,  [4.4, 2.4], 50, 6, 30, [12, 10, 8],  22],
  flyer:   ['Gunship',     'flyer',   'flyer',   8,  [7, 7],     50, 8, 40, [14, 12, 10], 30],
} satisfies Record<string, Row>;

/** Who is aboard each, and what it carries. */
// biome-ignore format: a table
const OUTFITS: Record<keyof typeof VEHICLES, Partial<Vehicle> & Pick<Vehicle, 'crew'>> = {
  bike:    { crew: [person('Rider', ['operator'], ['pistol', 'lance'])], traits: { ...OPEN, bike: true }, entrances: doors('left', 'right'), hardpoints: [mount('Fork gun', 'machineGun', 'fixed')] },
  buggy:   { crew: [driver('pistol'), person('Lancer', ['gunner'], ['lance'], { whirlwind: true })], traits: OPEN, hardpoints: [mount('Roll bar', 'harpoon', 'pintle', 'rear')] },
  car:     { crew: [driver('pistol')], crewLimit: 4, traits: SLITS },
  pickup:  { crew: [driver(), gunner()], crewLimit: 4, traits: SLITS, hardpoints: [mount('Bed gun', 'autocannon', 'pintle', 'rear')] },
  truck:   { crew: [driver(), gunner()], crewLimit: 8, entrances: doors('left', 'right', 'rear'), hardpoints: [mount('Roof pod', 'rockets', 'turret')], equipment: [{ name: 'Ram bars', changes: 'front armour', amount: 4, fits: 'any' }] },
  bus:     { crew: [driver(), gunner('Left gunner'), gunner('Right gunner'), person('Rifleman', [], ['rifle'])], crewLimit: 14, traits: SLITS, entrances: doors('right', 'rear'), hardpoints: [mount('Left sponson', 'machineGun', 'sponson', 'left'), mount('Right sponson', 'machineGun', 'sponson', 'right')] },
  rig:     { crew: [driver(), person('Mate', ['assistant', 'gunner'])], assistants: 1, crewLimit: 3, hardpoints: [mount('Cab harpoon', 'harpoon', 'pintle'), mount('Grille flamer', 'flamer', 'hull')] },
  carrier: { crew: [driver(), gunner(), person('Trooper', [], ['rifle']), person('Tank hunter', [], ['launcher'])], crewLimit: 10, traits: SLITS, entrances: doors('rear', 'top'), hardpoints: [mount('Turret', 'autocannon', 'turret')] },
  tank:    { crew: [person('Driver', ['operator']), gunner(), person('Commander', ['commander', 'loader'])], entrances: doors('top'), crewLimit: 4, hardpoints: [mount('Main gun', 'cannon', 'turret'), mount('Coaxial', 'machineGun', 'coaxial', 'front', { mainGun: 'Main gun', slaved: true })] },
  walker:  { crew: [person('Pilot', ['operator', 'gunner'])], entrances: doors('top'), hardpoints: [mount('Left arm', 'autocannon', 'sponson'), mount('Right arm', 'claw', 'sponson')] },
  skimmer: { crew: [person('Pilot', ['operator'])], entrances: doors('top'), hardpoints: [mount('Wing pods', 'rockets', 'hull'), mount('Chin guns', 'machineGun', 'hull', 'front', { double: true })] },
  flyer:   { crew: [person('Pilot', ['operator', 'commander']), gunner()], crewLimit: 6, hardpoints: [mount('Chin turret', 'autocannon', 'turret'), mount('Wing pods', 'rockets', 'fixed')] },
};

function vehicle(row: Row, outfit: Partial<Vehicle> & Pick<Vehicle, 'crew'>): Vehicle {
  const [model, , drive, size, [length, width], agility, movementModifier, toughness, [front, side, rear], integrity] =
    row;
  const crews = { intelligence: '-', perception: '-', willpower: '-', fellowship: '-' };
  const trained = (each: Person): Person['skills'] =>
    each.posts.operator
      ? { ...each.skills, [drive]: 10, vehicles: 0 }
      : { ...each.skills, [drive]: each.posts.gunner || each.posts.commander ? 0 : each.skills[drive] };
  return {
    kind: 'vehicle',
    model,
    drive,
    skill: drive,
    integrity,
    lost: 0,
    critical: 0,
    size,
    length,
    width,
    movementModifier,
    crewLimit: outfit.crew.length,
    assistants: 0,
    lastHit: 'none',
    armour: { front, left: side, right: side, rear },
    characteristics: {
      ws: '-',
      bs: '-',
      strength: `${toughness}`,
      toughness: `${toughness}`,
      agility: `${agility}`,
      ...crews,
    },
    traits: { openTopped: false, bike: false, slits: false },
    motion: { band: 'stationary', distance: 0, run: 0, reversing: false },
    bandTops: null,
    hardpoints: [],
    equipment: [],
    entrances: doors('left', 'right'),
    harm: UNHARMED,
    modifiers: [],
    turn: FRESH_TURN,
    ...outfit,
    crew: outfit.crew.map((each) => ({ ...each, skills: trained(each) })),
  };
}

const figure = (model: string, ...weapons: WeaponId[]): Pedestrian => ({
  kind: 'figure',
  model,
  size: 4,
  crew: [person(model, [], weapons)],
  modifiers: [],
  turn: FRESH_TURN,
});

export type TemplateId = keyof typeof VEHICLES | 'rifleman' | 'tank-hunter';

function template(id: string, art: Art, sheet: Sheet): Template & { sheet: Sheet } {
  const description = `Size ${sheet.size}, ${sheet.kind === 'figure' ? 'on foot' : sheet.drive}`;
  // Through JSON, so that no two parts of a sheet are the same object.
  return { id, name: sheet.model, description, art, sheet: JSON.parse(JSON.stringify(sheet)) };
}

export const TEMPLATES = [
  ...Object.entries<Row>(VEHICLES).map(([id, row]) =>
    template(id, row[1], vehicle(row, OUTFITS[id as keyof typeof VEHICLES])),
  ),
  template('rifleman', 'figure', figure('Rifleman', 'rifle')),
  template('tank-hunter', 'figure', figure('Tank hunter', 'launcher', 'pistol')),
];

// biome-ignore format: a table
const CIVILIANS: Record<Civilian, Row> = {
  car:   ['Car',   'car',   'wheeled', 7,  [4.2, 1.9], 40, 4, 30, [4, 4, 4], 14],
  van:   ['Van',   'truck', 'wheeled', 7,  [5.4, 2.2], 30, 4, 30, [4, 4, 4], 18],
  bus:   ['Bus',   'bus',   'wheeled', 9,  [8.5, 2.6], 20, 4, 40, [6, 4, 4], 30],
  lorry: ['Lorry', 'rig',   'wheeled', 10, [9.5, 2.6], 20, 4, 40, [8, 6, 6], 36],
};

export const civilian = (kind: Civilian): Template =>
  template(kind, CIVILIANS[kind][1], vehicle(CIVILIANS[kind], { crew: [driver()], crewLimit: 4 }));

export const templateOf = (id: TemplateId): Template & { sheet: Sheet } =>
  structuredClone(TEMPLATES.find((each) => each.id === id)) as Template & { sheet: Sheet };
