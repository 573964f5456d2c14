import { legacyRuleset, type Ruleset } from '../kit';
import { SIGHT } from './attack/aim';
import { card } from './card';
import { crewSlotsOf, seated } from './crew';
import { footprint } from './footprint';
import { offers } from './offers';
import { perform, run } from './perform';
import { previewMove } from './preview';
import { canAct, toPublicSheet } from './public-sheet';
import { sheetSchema } from './sheet';
import { derive } from './sheet/derived';
import { DEFAULT_HOUSE, houseSchema } from './sheet/house';
import { STARTERS } from './starters';
import { TEMPLATES } from './templates';
import { settle } from './turns';
import { bestBlows } from './worth';

export const segments: Ruleset = legacyRuleset({
  id: 'segments',
  title: 'Segments',
  starters: STARTERS,
  templates: TEMPLATES,
  sheetSchema,
  houseSchema,
  defaultHouse: DEFAULT_HOUSE,
  derive,
  grids: ['flat-hex', 'pointy-hex'],
  scales: ['dm', 'm'],
  cellName: () => 'hexes',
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
});
