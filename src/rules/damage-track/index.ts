import type { Ruleset } from '../../engine/contract/ruleset';
import { GRID_KINDS } from '../../geometry/grid';
import { SIGHT } from './aim';
import { card } from './card';
import { crewSlotsOf, seated } from './crew';
import { derive } from './derived';
import { DEFAULT_HOUSE, houseSchema } from './house';
import { footprint } from './motion';
import { offers } from './offers';
import { perform, run } from './perform';
import { previewMove } from './preview';
import { canAct, toPublicSheet } from './public-sheet';
import { sheetSchema } from './sheet';
import { STARTERS } from './starters';
import type { Task } from './task';
import { TEMPLATES } from './templates';
import { settle } from './turns';
import { bestBlows } from './worth';

export const damageTrack: Ruleset<Task> = {
  id: 'damage-track',
  title: 'Damage track',
  starters: STARTERS,
  templates: TEMPLATES,
  sheetSchema,
  houseSchema,
  defaultHouse: DEFAULT_HOUSE,
  derive,
  grids: GRID_KINDS,
  scales: ['m', 'dm'],
  cellName: ({ scale }) => scale,
  footprint,
  sightOptions: () => SIGHT,
  publicSheet: toPublicSheet,
  canAct,
  bestBlows,
  crew: { crewSlotsOf, seated },
  card,
  offers,
  previewMove,
  perform,
  run,
  settle,
};
