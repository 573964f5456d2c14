import * as kit from '../kit';
import { ROAD_WAR } from './games';
import type { Vehicle } from './sheet';

type Row = [name: string, design: string, kit.Colour, x: number, y: number, heading: number, speed: number];

const LANE = Math.sqrt(3) / 2;

// biome-ignore format: a table
const ON_THE_ROAD: Row[] = [
  ['Hornet',    'Gun truck',    'gold',  0,    0,         90, 60],
  ['Sandflea',  'Rocket buggy', 'mint',  -3.5, 3 * LANE,  90, 60],
  ['Long Haul', 'Hauler',       'sky',   -6,   0,         90, 60],
  ['Wisp',      'Outrider',     'rose',  -3.5, -3 * LANE, 90, 60],
  ['Jackal',    'Interceptor',  'coral', -19,  0,         90, 60],
  ['Gnat',      'Outrider',     'coral', -20.5, 3 * LANE, 90, 60],
  ['Ironjaw',   'Enforcer',     'coral', -23,  0,         90, 60],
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
  const warning = 'The ship sails after round 5. Take the berth, and hold it while the ramp comes down.';
  return {
    scene: { ...scene, sky: NIGHT },
    features,
    units: AT_THE_QUAY.map(placement),
    areas: [berth],
    script: {
      groups: [],
      goals: [{ ...goal, feat, byRound: 5, ending: 'The ship casts off, with you aboard' }],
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
        pins: [{ tile: 3, shape: 'bridge' }],
      },
      next: lastStand(),
    };
  },
};
