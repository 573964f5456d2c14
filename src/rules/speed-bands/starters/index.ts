import type { ChaseSetup, Starter, Template } from '../../kit';
import { chaseOpening, chaseSetupSchema, crossroadsMap, scrapyardMap, startingGrid } from '../../kit';
import { setGear } from '../motion';
import { TEMPLATES, type TemplateId, templateOf } from '../templates';
import { placement, type Row } from './row';
import { TOLL_RUN } from './toll-run';

// biome-ignore format: a table
const CROSSROADS: Row[] = [
  ['Bulwark',      'tank',        'sky',   42.5, 39.5, 0,   'cruising',   10],
  ['Wasp',         'skimmer',     'gold',  57.5, 29.5, 270, 'slow',       8],
  ['Longshanks',   'walker',      'mint',  48.5, 31.5, 270, 'slow',       3],
  ['Sentry',       'rifleman',    'rose',  43.5, 37.5, 0,   'stationary', 0],
  ['Gun wagon',    'pickup',      'coral', 41.5, 21.5, 180, 'slow',       6],
  ['Raider truck', 'truck',       'coral', 52.5, 22.5, 135, 'slow',       4],
  ['Outrider',     'bike',        'coral', 31.5, 30.5, 90,  'slow',       6],
  ['Lookout',      'tank-hunter', 'coral', 39.5, 24.5, 135, 'stationary', 0],
  ['Ambusher',     'pickup',      'coral', 31.5, 23.5, 90,  'stationary', 0, 'hidden'],
];

// biome-ignore format: a table
const SCRAPYARD: Row[] = [
  ['Mule',        'truck',       'sky',   41, 47, 60,  'cruising',   10],
  ['Jackrabbit',  'buggy',       'gold',  45, 37, 120, 'slow',       7],
  ['Long Tom',    'bus',         'mint',  51, 54, 60,  'slow',       6],
  ['Gravedigger', 'rig',         'coral', 80, 39, 240, 'slow',       8],
  ['Hyena',       'pickup',      'coral', 80, 53, 300, 'cruising',   9],
  ['Dingo',       'buggy',       'coral', 86, 46, 240, 'slow',       6],
  ['Magpie',      'tank-hunter', 'coral', 84, 42, 240, 'stationary', 0],
  ['Scavenger',   'tank-hunter', 'coral', 64, 37, 240, 'stationary', 0],
];

const RACE: ChaseSetup = {
  direction: 'south',
  length: 10,
  pitch: 20,
  guided: true,
  time: 'day',
  weather: 'clear',
  traffic: 'none',
  seed: null,
  riders: [
    { name: 'Wasp', template: 'skimmer' },
    { name: 'Jackrabbit', template: 'buggy' },
  ],
  pursuers: [
    { name: 'Outrider', template: 'bike' },
    { name: 'Gun wagon', template: 'pickup' },
  ],
};

const raceSchema = chaseSetupSchema(
  TEMPLATES.filter(({ sheet }) => sheet.kind === 'vehicle'),
  { name: 'Racer', template: 'car' },
  { name: 'Pursuer', template: 'pickup' },
);

function cruising(id: string): Template {
  const template = templateOf(id as TemplateId);
  if (template.sheet.kind === 'vehicle') setGear(template.sheet, 'cruising');
  return template;
}

export const STARTERS: Starter[] = [
  {
    id: 'crossroads',
    title: 'Crossroads',
    blurb: 'A tank, a walker and a skimmer meet raiders in a small town. Squares, 1\u00a0dm a cell.',
    build: () => ({ ...crossroadsMap(), units: CROSSROADS.map(placement) }),
  },
  {
    id: 'scrapyard',
    title: 'Scrapyard',
    blurb: 'Long, heavy vehicles with wide turns and plenty to ram. Hexes, 1\u00a0m a cell.',
    build: () => ({ ...scrapyardMap(), units: SCRAPYARD.map(placement) }),
  },
  TOLL_RUN,
  {
    id: 'own-race',
    title: 'Speed-band race',
    blurb: 'Tanks, trucks and bikes on the rolling road.',
    setup: { schema: raceSchema, initial: RACE },
    build: (setup: ChaseSetup) => chaseOpening('Road race', setup, startingGrid(setup, cruising)),
  },
];
