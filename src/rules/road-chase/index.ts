import { legacyRuleset, type Ruleset } from '../kit';
import { card } from './card';
import { derive } from './derived';
import { offers } from './offers';
import { perform, run } from './perform';
import { previewMove } from './preview';
import { canAct, footprint, toPublicSheet } from './public-sheet';
import { DEFAULT_HOUSE, houseSchema, sheetSchema } from './sheet';
import { STARTERS } from './starters';
import { TEMPLATES } from './templates';
import { isStranded, settle } from './turns';
import { bestBlows } from './worth';

export const roadChase: Ruleset = legacyRuleset({
  id: 'road-chase',
  title: 'Road chase',
  starters: STARTERS,
  templates: TEMPLATES,
  sheetSchema,
  houseSchema,
  defaultHouse: DEFAULT_HOUSE,
  derive,
  grids: ['flat-hex', 'pointy-hex'],
  scales: ['dm', 'm'],
  roads: { isStranded },
  cellName: () => 'hexes',
  footprint,
  publicSheet: toPublicSheet,
  canAct,
  bestBlows,
  card,
  offers,
  previewMove,
  perform,
  run,
  settle,
});
