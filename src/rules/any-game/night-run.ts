import * as kit from '../kit';
import { CARS, game } from './games';
import type { Vehicle } from './sheet';

type Row = [name: string, design: string, kit.Colour, x: number, y: number, heading: number, speed: number];

// biome-ignore format: a table
const ROAD_WAR = game({ id: 'road-war', name: 'Road war', description: 'Armed cars and trucks with 2d6, on 5-metre hexes' }, {
  ...CARS.house, tracks: [{ name: 'Hull', max: 40 }],
}, [
  ['Gun truck',   'pickup', [80, 25, 35, 10, 5, 2],   48, 2, [8, 1, 2], ['Machine gun', 60, 360, '2d6+1']],
  ['Rocket buggy', 'buggy', [85, 30, 35, 5, 4, 2],    28, 1, [8, 1, 3], ['Rockets', 60, 240, '3d6']],
  ['Hauler',      'rig',    [75, 20, 30, 10, 5, 2.4], 56, 3, [6, 1, 1], ['Flame thrower', 35, 360, '3d4+2']],
  ['Interceptor', 'car',    [90, 30, 35, 10, 5, 2],   22, 1, [7, 0, 2], ['Twin guns', 55, 180, '2d6']],
  ['Outrider',    'bike',   [95, 35, 35, 5, 3, 1.2],  14, 0, [9, 1, 3], ['Carbine', 45, 360, '1d6+3']],
  ['Enforcer',    'truck',  [80, 20, 30, 10, 5, 2.4], 30, 2, [6, 0, 1], ['Cannon', 70, 360, '2d6+2']],
], { sharpestTurn: 60, drifts: true, runs: [{ over: 50, run: 15 }] });

const LANE = Math.sqrt(3) / 2;

// biome-ignore format: a table
const ON_THE_ROAD: Row[] = [
  ['Hornet',    'Gun truck',    'gold',  6,     0,         90, 60],
  ['Sandflea',  'Rocket buggy', 'mint',  2.5,   3 * LANE,  90, 60],
  ['Long Haul', 'Hauler',       'sky',   0,     0,         90, 60],
  ['Wisp',      'Outrider',     'rose',  2.5,   -3 * LANE, 90, 60],
  ['Jackal',    'Interceptor',  'coral', -13,   0,         90, 60],
  ['Gnat',      'Outrider',     'coral', -14.5, 3 * LANE,  90, 60],
  ['Ironjaw',   'Enforcer',     'coral', -17,   0,         90, 60],
];

// biome-ignore format: a table
const AT_THE_QUAY: Row[] = [
  ['Bollard', 'Enforcer',    'coral', 45, 14, 270, 0],
  ['Shrike',  'Interceptor', 'coral', 44, 16, 270, 0],
];

function placement([name, design, colour, x, y, heading, speed]: Row): kit.Placement {
  const template = ROAD_WAR.designs.find((each) => each.name === design) as kit.Template;
  return kit.placed(name, { ...template, sheet: { ...(template.sheet as Vehicle), speed } }, colour, { x, y, heading });
}

const PARTY = { kind: 'side', id: 'party' } as const;
const NIGHT = { time: 'night', weather: 'rain' } as const;

function lastStand(): kit.Opening {
  const { scene, features } = kit.quayMap(ROAD_WAR.house.measure);
  const berth = kit.boxArea('Berth', [27, 17.5, 9, 5]);
  const goal = { id: 'sail', side: 'party', result: 'wins', who: PARTY, all: false, secret: false } as const;
  const feat = { kind: 'holds', area: berth.id, rounds: 2 } as const;
  const warning = 'The ship sails after round 6. Take the berth, and hold it while the ramp comes down.';
  return {
    scene: { ...scene, sky: NIGHT },
    features,
    units: AT_THE_QUAY.map(placement),
    areas: [berth],
    script: {
      groups: [],
      goals: [{ ...goal, feat, byRound: 6, ending: 'The ship casts off, with you aboard' }],
      events: [kit.revealEvent('warning', 1, warning)],
    },
  };
}

export const NIGHT_RUN: kit.Starter = {
  id: 'night-run',
  title: 'Night Run',
  blurb: 'A chase through a city at night, in traffic, over a bridge, to a last stand at the docks.',
  leads: true,
  build() {
    const legs = [
      { land: 'city', tiles: 3 },
      { land: 'docks', tiles: 1 },
    ] as const;
    const route = { direction: 'east', length: 4, pitch: 20, guided: true, traffic: 'light' } as const;
    const setup = { ...route, ...NIGHT, legs: [...legs], seed: null, riders: [], pursuers: [] };
    const road = kit.chaseOpening('Harbour Road', setup, ON_THE_ROAD.map(placement));
    const highway = (['curves-left', 'curves-right', 'curves', 'straight', 'straight', 'roadblock'] as const).map(
      (shape) => ({ shape, weight: 1 }),
    );
    return {
      ...road,
      game: ROAD_WAR,
      scene: { ...road.scene, measure: ROAD_WAR.house.measure },
      roadRules: {
        ...kit.USUAL_ROAD,
        tables: { ...kit.USUAL_ROAD.tables, highway },
        pins: [
          { tile: 1, shape: 'straight' },
          { tile: 3, shape: 'bridge' },
        ],
      },
      script: {
        groups: [],
        goals: [],
        events: [kit.revealEvent('aim', 1, 'A ship is waiting at the docks. Get there.')],
      },
      next: lastStand(),
    };
  },
};
