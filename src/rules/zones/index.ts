import { crewSlotsOf, GRID_KINDS, legacyRuleset, type Ruleset, seated } from '../kit';
import { card, derive } from './card';
import { footprint } from './footprint';
import { DEFAULT_HOUSE, houseSchema } from './house';
import { offers } from './offers';
import { perform, run } from './perform';
import { previewMove } from './preview';
import { canAct, toPublicSheet } from './public-sheet';
import { sheetSchema } from './sheet';
import { STARTERS } from './starters';
import { TEMPLATES } from './templates';
import { settle } from './turns';
import { bestBlows } from './worth';

export const zones: Ruleset = legacyRuleset({
  id: 'zones',
  title: 'Zones',
  starters: STARTERS,
  templates: TEMPLATES,
  sheetSchema,
  houseSchema,
  defaultHouse: DEFAULT_HOUSE,
  derive,
  grids: GRID_KINDS,
  scales: ['m'],
  zoned: true,
  cellName: () => 'm',
  footprint,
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
});
