import {
  boxArea,
  type ChaseSetup,
  type Colour,
  chaseOpening,
  chaseSetupSchema,
  convoyMap,
  escortGoals,
  type Placement,
  placed,
  type Script,
  type Starter,
  startingGrid,
  type Template,
} from '../kit';
import { TEMPLATES, type TemplateId, templateOf } from './templates';

// biome-ignore format: a table
const CONVOY: [name: string, TemplateId, Colour, x: number, y: number, heading: number, speed: number][] = [
  ['Anvil',      'tank',      'sky',   124.5, 82.5, 90,  24],
  ['Dray',       'truck',     'mint',  106.5, 78.5, 90,  24],
  ['Packhorse',  'truck',     'rose',  94.5,  82.5, 90,  24],
  ['Whippet',    'scout',     'gold',  112.5, 88.5, 90,  30],
  ['Kestrel',    'gunship',   'coral', 178.5, 57.5, 225, 20],
  ['Jackal',     'pickup',    'coral', 160.5, 104.5, 315, 20],
  ['Dingo',      'pickup',    'coral', 141.5, 53.5, 225, 20],
  ['Rocketeer',  'rocketeer', 'coral', 164.5, 70.5, 270, 0],
  ['Sapper',     'rocketeer', 'coral', 150.5, 67.5, 225, 0],
  ['Picket',     'rocketeer', 'coral', 157.5, 92.5, 270, 0],
];

/** With every gun on them, bare trucks would not last three rounds. */
const PLATED = { model: 'Plated truck', armour: 12 };

function convoy(): Placement[] {
  return CONVOY.map(([name, kind, colour, x, y, heading, speed]) => {
    const template = templateOf(kind);
    if (template.sheet.kind === 'vehicle') template.sheet.speed = speed;
    if (kind === 'truck') Object.assign(template.sheet, PLATED);
    return placed(name, template, colour, { x, y, heading });
  });
}

const WON = { id: 'through', ending: 'The supplies get through' };
const LOST = { id: 'wrecked', ending: 'Both trucks are wrecked' };

const SCRIPT: Script = {
  groups: [{ id: 'trucks', name: 'Trucks', units: ['dray', 'packhorse'] }],
  goals: escortGoals({ kind: 'group', id: 'trucks' }, 'open-road', WON, LOST),
  events: [],
};

/** These vehicles cover 3 to 8 hexes in a round, so the tiles are small and few. */
const RACE: ChaseSetup = {
  direction: 'south',
  length: 5,
  pitch: 14,
  guided: true,
  time: 'day',
  weather: 'clear',
  traffic: 'none',
  seed: null,
  riders: [
    { name: 'Whippet', template: 'scout' },
    { name: 'Lurcher', template: 'scout' },
  ],
  pursuers: [
    { name: 'Jackal', template: 'pickup' },
    { name: 'Dingo', template: 'bike' },
  ],
};

const raceSchema = chaseSetupSchema(
  TEMPLATES.filter(({ sheet }) => sheet.kind === 'vehicle'),
  { name: 'Racer', template: 'car' },
  { name: 'Pursuer', template: 'pickup' },
);

/** In km/h. */
const ROLLING_START = 80;

function rolling(id: string): Template {
  const template = templateOf(id as TemplateId);
  if (template.sheet.kind === 'vehicle') template.sheet.speed = Math.min(ROLLING_START, template.sheet.topSpeed);
  return template;
}

export const STARTERS: Starter[] = [
  {
    id: 'convoy',
    title: 'Convoy',
    blurb: 'A tank and a scout car must get a truck through an ambush. Squares, 1\u00a0m a cell.',
    build: () => ({
      ...convoyMap(),
      units: convoy(),
      areas: [boxArea('Open road', [187, 74, 14, 14])],
      script: SCRIPT,
    }),
  },
  {
    id: 'own-pursuit',
    title: 'Damage-track race',
    blurb: 'Cars, armour and gunships on the rolling road.',
    setup: { schema: raceSchema, initial: RACE },
    build: (setup: ChaseSetup) => chaseOpening('Road race', setup, startingGrid(setup, rolling)),
  },
];
