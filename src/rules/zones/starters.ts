import { type Colour, habBlockMap, type Placement, placed, type Starter } from '../kit';
import { templateOf } from './templates';

type Row = [name: string, template: string, colour: Colour, x: number, y: number, heading: number];

// biome-ignore format: a table
const HAB_BLOCK: Row[] = [
  ['Bastion',    'riot-carrier',  'sky',   25.5, 42.5, 0],
  ['Lancet',     'pursuit-bike',  'gold',  14.5, 51.5, 90],
  ['Heron',      'picket-walker', 'mint',  37.5, 51.5, 45],
  ['Marshal',    'tank-hunter',   'rose',  26.5, 30.5, 90],
  ['Grinder',    'slag-hauler',   'coral', 71.5, 30.5, 225],
  ['Cackler',    'gun-truck',     'coral', 78.5, 20.5, 270],
  ['Sump Rat',   'sump-buggy',    'coral', 85.5, 36.5, 270],
  ['Widow',      'gun-truck',     'coral', 80.5, 50.5, 270],
  ['Hookjaw',    'sump-buggy',    'coral', 88.5, 50.5, 270],
  ['Scab',       'breaker',       'coral', 74.5, 34.5, 270],
  ['Knuckles',   'breaker',       'coral', 58.5, 23.5, 225],
];

const placement = ([name, id, colour, x, y, heading]: Row): Placement =>
  placed(name, templateOf(id), colour, { x, y, heading });

export const STARTERS: Starter[] = [
  {
    id: 'hab-block',
    title: 'Hab Block',
    blurb: 'Wardens meet a slag gang among the streets, alleys and ruins of a far-future slum, fought zone by zone.',
    build: () => ({ ...habBlockMap(), units: HAB_BLOCK.map(placement) }),
  },
];
