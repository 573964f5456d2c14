import * as kit from '../kit';
import { CARS } from './games';
import type { Vehicle } from './sheet';

type Own = Partial<kit.Placement>;
type Row = [name: string, design: string, kit.Colour, x: number, y: number, heading: number, speed: number, Own?];

const TRAFFIC = { side: 'neutral', order: { kind: 'traffic' } } as const;
const HIDDEN = { hidden: true };

// biome-ignore format: a table
const UNITS: Row[] = [
  ['Getaway car', 'Muscle car', 'gold',  17, 22.5, 90,  25],
  ['Car 12',      'Patrol car', 'coral', 6,  22.5, 90,  30],
  ['Car 31',      'Patrol car', 'coral', 3,  21.6, 90,  30],
  ['Rider',       'Motorbike',  'coral', 46, 1.7,  150, 50, HIDDEN],
  ['Roadblock',   'Patrol car', 'coral', 82, 13,   330, 0,  { ...HIDDEN, order: { kind: 'hold' } }],
  ['Bus',         'Bus',        'steel', 44, 11.3, 90,  15, TRAFFIC],
  ['Taxi',        'Saloon',     'steel', 30, 23.4, 270, 15, TRAFFIC],
  ['Estate',      'Saloon',     'steel', 38, 32,   90,  15, TRAFFIC],
  ['Saloon',      'Saloon',     'steel', 70, 13,   270, 15, TRAFFIC],
  ['Coach',       'Bus',        'steel', 109, 23.4, 270, 15, TRAFFIC],
];

function placement([name, design, colour, x, y, heading, speed, own]: Row): kit.Placement {
  const template = CARS.designs.find((each) => each.name === design) as kit.Template;
  const sheet = { ...(template.sheet as Vehicle), speed, ...(colour === 'gold' && { oil: 1, smoke: 1 }) };
  return { ...kit.placed(name, { ...template, sheet }, colour, { x, y, heading }), ...own };
}

const SIDES: kit.Sides = [
  { id: 'party', name: 'Party', shape: 'circle', hostileTo: ['foe'] },
  { id: 'foe', name: 'Police', shape: 'diamond', hostileTo: ['party'] },
  { id: 'neutral', name: 'Traffic', shape: 'ring', hostileTo: [] },
];

const unit = (id: string) => ({ kind: 'unit', id }) as const;
const WON = { id: 'away', ending: 'The sirens fade behind you', byRound: 9 };
const LOST = { id: 'caught', ending: 'The getaway car is stopped' };

const scriptWith = (spikes: { kind: 'hazard'; id: string }): kit.Script => ({
  groups: [],
  goals: kit
    .escortGoals(unit('getaway-car'), 'county-line', WON, LOST)
    .map((goal) => (goal.id === WON.id ? { ...goal, who: { kind: 'side', id: 'party' } } : goal)),
  events: [
    kit.revealEvent('round-4', 4, 'The radio crackles: they are closing the bridge.', unit('roadblock'), spikes),
    kit.revealEvent('round-5', 5, 'A police bike turns in from the north.', unit('rider')),
  ],
});

export const GETAWAY: kit.Starter = {
  id: 'getaway',
  title: 'Getaway',
  blurb: 'One car, the police behind it, and a bridge or a ford out of town by round 9. Hexes, 5\u00a0m a cell.',
  build() {
    const { scene, features } = kit.riversideMap();
    const spikes = features.find((each) => each.kind === 'hazard' && each.hidden)?.id ?? '';
    return {
      game: CARS,
      scene: { ...scene, measure: CARS.house.measure },
      features,
      units: UNITS.map(placement),
      sides: SIDES,
      areas: [kit.boxArea('County line', [101, 19.5, 8, 6])],
      script: scriptWith({ kind: 'hazard', id: spikes }),
    };
  },
};
