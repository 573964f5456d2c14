import {
  boxArea,
  escortGoals,
  type Placement,
  revealEvent,
  type Script,
  type Sides,
  type Starter,
  tollRoadMap,
} from '../../kit';
import type { Vehicle } from '../sheet';
import { placement, type Row } from './row';

const TANKER: Row = ['Tanker', 'rig', 'mint', 11.5, 40.5, 90, 'slow', 7];

// biome-ignore format: a table
const FIGHTERS: Row[] = [
  ['Bulwark',   'carrier', 'sky',   15.5, 40.5, 90,  'cruising',   9],
  ['Wasp',      'skimmer', 'gold',  13.5, 43.5, 90,  'cruising',   12],
  ['Jackal',    'pickup',  'coral', 63.5, 24.5, 225, 'stationary', 0],
  ['Ram truck', 'truck',   'coral', 68.5, 24.5, 180, 'stationary', 0],
];

// biome-ignore format: a table
const SECOND_WAVE: Row[] = [
  ['Hyena',    'buggy',  'coral', 20.5, 35.5, 135, 'cruising', 12, 'hidden'],
  ['Outrider', 'bike',   'coral', 17.5, 34.5, 135, 'cruising', 14, 'hidden'],
];

const POLICE: Row[] = [['Patrol car', 'pickup', 'white', 103.5, 35.5, 270, 'stationary', 0]];

// biome-ignore format: a table
const TRAFFIC: Row[] = [
  ['Coach',  'bus', 'steel', 52.5,  31.5, 90,  'slow', 4],
  ['Saloon', 'car', 'steel', 29.5,  40.5, 90,  'slow', 4],
  ['Taxi',   'car', 'steel', 44.5,  30.5, 225, 'slow', 4],
  ['Estate', 'car', 'steel', 84.5,  37.5, 270, 'slow', 4],
  ['Van',    'car', 'steel', 116.5, 37.5, 270, 'slow', 4],
];

const SIDES: Sides = [
  { id: 'party', name: 'Party', shape: 'circle', hostileTo: ['foe', 'police'] },
  { id: 'foe', name: 'Raiders', shape: 'diamond', hostileTo: ['party', 'police'] },
  { id: 'neutral', name: 'Traffic', shape: 'ring', hostileTo: [] },
  { id: 'police', name: 'Police', shape: 'square', hostileTo: ['party', 'foe'] },
];

const WON = { id: 'through', ending: 'The tanker is through the gate', byRound: 8 };
const LOST = { id: 'wrecked', ending: 'The tanker is wrecked' };

const SCRIPT: Script = {
  groups: [{ id: 'second-wave', name: 'Second wave', units: ['hyena', 'outrider'] }],
  goals: escortGoals({ kind: 'unit', id: 'tanker' }, 'east-gate', WON, LOST),
  events: [revealEvent('second-wave', 3, 'Engines behind you.', { kind: 'group', id: 'second-wave' })],
};

/** A road hauler is slower and heavier with a full tank behind it. */
function laden(hauler: Placement): Placement {
  const sheet = { ...(hauler.template.sheet as Vehicle), model: 'Fuel tanker', movementModifier: 4, integrity: 70 };
  return { ...hauler, template: { ...hauler.template, sheet } };
}

const units = (): Placement[] => [
  laden(placement(TANKER)),
  ...[...FIGHTERS, ...SECOND_WAVE].map(placement),
  ...POLICE.map((row): Placement => ({ ...placement(row), side: 'police', order: { kind: 'attack' } })),
  ...TRAFFIC.map((row): Placement => ({ ...placement(row), side: 'neutral', order: { kind: 'traffic' } })),
];

export const TOLL_RUN: Starter = {
  id: 'toll-run',
  title: 'Toll Run',
  blurb: 'Get a tanker to the far gate by round 8, past raiders, police and traffic. Squares, 1\u00a0dm a cell.',
  build: () => ({
    ...tollRoadMap(),
    units: units(),
    sides: SIDES,
    areas: [boxArea('East gate', [107, 35, 6, 8])],
    script: SCRIPT,
  }),
};
