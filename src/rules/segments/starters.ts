import { type Colour, type Placement, placed, ridgeMap, type Starter } from '../kit';
import { type TemplateId, templateOf } from './templates';

type Row = [name: string, TemplateId, Colour, x: number, y: number, heading: number, tonnage?: number];

// biome-ignore format: a table
const RIDGE: Row[] = [
  ['Halberd',  'warden',  'sky',   19.1, 17, 120],
  ['Sparrow',  'lancer',  'gold',  20.8, 13, 60, 28],
  ['Anvil',    'bombard', 'mint',  17.3, 21, 60],
  ['Swift',    'kestrel', 'rose',  15.6, 15, 60, 28],
  ['Ogre',     'warden',  'coral', 32.9, 21, 300],
  ['Jackal',   'wraith',  'coral', 32.9, 14, 240],
  ['Basilisk', 'bombard', 'coral', 36.4, 17, 240],
  ['Shrike',   'kestrel', 'coral', 38.1, 22, 300, 24],
];

function placement([name, id, colour, x, y, heading, tonnage]: Row): Placement {
  const template = templateOf(id);
  if (tonnage) Object.assign(template.sheet, { tonnage });
  return placed(name, template, colour, { x, y, heading });
}

export const STARTERS: Starter[] = [
  {
    id: 'ridge',
    title: 'Ridge',
    blurb: 'Mechs, tanks and aircraft fight for the passes through a rocky ridge, segment by segment. Hexes.',
    build: () => ({ ...ridgeMap(), units: RIDGE.map(placement) }),
  },
];
