import type { Art, Template } from '../kit';
import {
  DRIVER,
  FRESH_TURN,
  type Mount,
  ORDINARY_PERSON,
  PASSENGER,
  type Pedestrian,
  type Person,
  PISTOL,
  type Sheet,
  UNHARMED,
  type Vehicle,
  type Weapon,
} from './sheet';

const weapon = (name: string, range: Weapon['range'], damage: number, penetration = 0, spread = false): Weapon => ({
  name,
  range,
  damage,
  penetration,
  spread,
});

// biome-ignore format: a table
const ARMS = {
  carbine:    weapon('Carbine',      'long',   7),
  scattergun: weapon('Scattergun',   'medium', 7, 0, true),
  baton:      weapon('Baton',        'melee',  6),
  cutter:     weapon('Rock cutter',  'melee',  10, 3),
  launcher:   weapon('Rocket tube',  'long',   11, 3),
  chaingun:   weapon('Chaingun',     'long',   10, 2),
  twinGuns:   weapon('Twin guns',    'medium', 9, 2),
  cannon:     weapon('Light cannon', 'long',   11, 3),
  rivetGun:   weapon('Rivet gun',    'medium', 10, 2),
  claw:       weapon('Claw',         'melee',  12, 3),
};

const mount = (arm: Weapon, seat: number, arc: Mount['arc'] = 'all'): Mount => ({ ...arm, seat, arc, lost: false });

const warden = (name: string, seat: number, more: Partial<Person> = {}): Person => ({
  ...ORDINARY_PERSON,
  name,
  seat,
  skills: { pilot: 52, ranged: 55, melee: 45, dodge: 42 },
  perception: 4,
  wounds: 12,
  armour: { head: 2, arms: 3, body: 3, legs: 3 },
  weapons: [ARMS.carbine, ARMS.baton],
  ...more,
});

const ganger = (name: string, seat: number, more: Partial<Person> = {}): Person => ({
  ...ORDINARY_PERSON,
  name,
  seat,
  skills: { pilot: 48, ranged: 50, melee: 45, dodge: 35 },
  wounds: 8,
  armour: { head: 0, arms: 1, body: 1, legs: 1 },
  weapons: [{ ...PISTOL, damage: 6 }],
  ...more,
});

type Build = Pick<Vehicle, 'size' | 'speed' | 'armour' | 'mounts' | 'crew'> & Partial<Vehicle>;

function vehicle(id: string, name: string, art: Art, description: string, build: Build): Template & { sheet: Sheet } {
  const sheet: Vehicle = {
    kind: 'vehicle',
    model: name,
    crewNeeded: build.crew.filter(({ seat }) => seat !== PASSENGER).length,
    passengers: 0,
    handling: 0,
    passengersCrew: true,
    open: false,
    flies: false,
    opposesMelee: false,
    harm: UNHARMED,
    modifiers: [],
    turn: FRESH_TURN,
    ...build,
  };
  return { id, name, art, description, sheet };
}

function figure(id: string, description: string, person: Person): Template & { sheet: Sheet } {
  const { name } = person;
  const sheet: Pedestrian = {
    kind: 'figure',
    model: name,
    size: 'medium',
    speed: 'normal',
    crew: [person],
    modifiers: [],
    turn: FRESH_TURN,
  };
  return { id, name, art: 'figure', description, sheet };
}

export const TEMPLATES = [
  vehicle('riot-carrier', 'Riot carrier', 'carrier', 'Thick in front, with a turret and room for a squad.', {
    size: 'large',
    speed: 'fast',
    armour: { front: 12, side: 8 },
    passengers: 4,
    handling: -10,
    mounts: [mount(ARMS.chaingun, 2)],
    crew: [warden('Driver', DRIVER), warden('Gunner', 2), warden('Trooper', PASSENGER)],
  }),
  vehicle('pursuit-bike', 'Pursuit bike', 'bike', 'Three zones a turn, and narrow enough for a market.', {
    size: 'medium',
    speed: 'swift',
    armour: { front: 8, side: 6 },
    passengers: 1,
    handling: 20,
    open: true,
    mounts: [mount(ARMS.twinGuns, DRIVER, 'front')],
    crew: [warden('Rider', DRIVER, { agility: 5, weapons: [ARMS.carbine] })],
  }),
  vehicle('picket-walker', 'Picket walker', 'walker', 'A cannon and a claw. It fights back in melee.', {
    size: 'large',
    speed: 'normal',
    armour: { front: 11, side: 8 },
    opposesMelee: true,
    mounts: [mount(ARMS.cannon, DRIVER, 'front'), mount(ARMS.claw, DRIVER)],
    crew: [warden('Pilot', DRIVER)],
  }),
  vehicle('gun-truck', 'Gun truck', 'pickup', 'A chaingun on a flatbed. It needs both of its crew.', {
    size: 'large',
    speed: 'fast',
    armour: { front: 9, side: 7 },
    passengers: 3,
    open: true,
    mounts: [mount(ARMS.chaingun, 2)],
    crew: [ganger('Wheelman', DRIVER, { agility: 4 }), ganger('Trigger', 2)],
  }),
  vehicle('slag-hauler', 'Slag hauler', 'truck', 'An enormous works lorry, best used as a ram.', {
    size: 'enormous',
    speed: 'normal',
    armour: { front: 12, side: 8 },
    passengers: 2,
    handling: -20,
    mounts: [mount(ARMS.rivetGun, DRIVER)],
    crew: [ganger('Haulier', DRIVER)],
  }),
  vehicle('sump-buggy', 'Sump buggy', 'buggy', 'Quick, flimsy and armed in front.', {
    size: 'medium',
    speed: 'swift',
    armour: { front: 7, side: 5 },
    passengers: 1,
    handling: 10,
    open: true,
    mounts: [mount(ARMS.twinGuns, DRIVER, 'front')],
    crew: [ganger('Racer', DRIVER, { agility: 4 })],
  }),
  vehicle('spire-skiff', 'Spire skiff', 'skimmer', 'A flyer, which goes wherever the sky is open.', {
    size: 'large',
    speed: 'swift',
    armour: { front: 8, side: 7 },
    passengers: 2,
    handling: 10,
    flies: true,
    mounts: [mount(ARMS.chaingun, 2)],
    crew: [warden('Pilot', DRIVER), warden('Door gunner', 2)],
  }),
  figure('warden', 'An armoured officer with a carbine.', warden('Warden', PASSENGER)),
  figure(
    'tank-hunter',
    'Carries a rocket tube.',
    warden('Tank hunter', PASSENGER, { weapons: [ARMS.launcher, ARMS.baton] }),
  ),
  figure(
    'ganger',
    'A scattergun, and little else.',
    ganger('Ganger', PASSENGER, { weapons: [ARMS.scattergun, ARMS.baton] }),
  ),
  figure(
    'breaker',
    'Opens vehicles with a rock cutter.',
    ganger('Breaker', PASSENGER, { wounds: 10, weapons: [ARMS.cutter, PISTOL] }),
  ),
];

export const templateOf = (id: string): Template => TEMPLATES.find((template) => template.id === id) as Template;
