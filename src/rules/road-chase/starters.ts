import { z } from 'zod';
import type { ChaseSetup, Opening, Starter, Template } from '../kit';
import { chaseOpening, chaseSetupSchema, choice, scrapyardMap, startingGrid, underSkyOf } from '../kit';
import { TEMPLATES, templateOf } from './templates';

const STARTING_SPEED = 2;
/** The middle of the scrapyard's open ground. */
const YARD = { x: 66, y: 46 };

const LONG_ROAD: ChaseSetup = {
  direction: 'south',
  length: 10,
  pitch: 20,
  guided: true,
  time: 'day',
  weather: 'clear',
  traffic: 'none',
  seed: null,
  riders: [
    { name: 'Kestrel', template: 'scout' },
    { name: 'Magpie', template: 'marksman' },
    { name: 'Heron', template: 'bruiser' },
    { name: 'Swift', template: 'racer' },
  ],
  pursuers: [
    { name: 'Jackal', template: 'reaver' },
    { name: 'Viper', template: 'reaver' },
    { name: 'Hornet', template: 'raider' },
  ],
};

const chaseSchema = chaseSetupSchema(
  TEMPLATES.filter(({ sheet }) => sheet.vehicle && sheet.rider),
  { name: 'Rider', template: 'scout' },
  { name: 'Pursuer', template: 'raider' },
);

const setupSchema = z
  .strictObject({
    ground: choice('Ground', ['road', 'yard'], { road: 'Rolling road', yard: 'Scrapyard map' }),
    ...chaseSchema.shape,
  })
  .meta({ ...chaseSchema.meta() });

function underWay(id: string): Template {
  const template = templateOf(id);
  if (template.sheet.vehicle) template.sheet.vehicle.speed = Math.min(STARTING_SPEED, template.sheet.vehicle.topSpeed);
  return template;
}

function ownChase({ ground, ...setup }: ChaseSetup & { ground: string }): Opening {
  const units = startingGrid(setup, ground === 'road' ? underWay : templateOf);
  if (ground === 'road') return chaseOpening('Road chase', setup, units);
  const inTheYard = units.map((unit) => ({
    ...unit,
    at: { x: YARD.x + unit.at.x, y: YARD.y + 2 * unit.at.y, heading: 60 },
  }));
  return underSkyOf(setup, { ...scrapyardMap(), units: inTheYard, ...(setup.seed !== null && { seed: setup.seed }) });
}

export const STARTERS: Starter[] = [
  {
    id: 'long-road',
    title: 'Long Road',
    blurb: 'Four riders outrun three raiders, ten tiles south, on a road that is laid as they reach it.',
    build: () => chaseOpening('The Long Road', LONG_ROAD, startingGrid(LONG_ROAD, underWay)),
  },
  {
    id: 'own-chase',
    title: 'Road chase',
    blurb: 'Your own riders, pursuers and route.',
    setup: { schema: setupSchema, initial: { ...LONG_ROAD, ground: 'road' } },
    build: ownChase,
  },
];
