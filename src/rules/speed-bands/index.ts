import { crewSlotsOf, GRID_KINDS, legacyRuleset, type Ruleset, seated } from '../kit';
import { card } from './card';
import { footprint } from './motion';
import { offers } from './offers';
import { perform, run } from './perform';
import { previewMove } from './preview';
import { canAct, toPublicSheet } from './public-sheet';
import { sheetSchema } from './sheet';
import { derive } from './sheet/derived';
import { altitudeMetres, DEFAULT_HOUSE, houseSchema } from './sheet/house';
import { STARTERS } from './starters';
import { TEMPLATES } from './templates';
import { isStranded, settle } from './turns';
import { bestBlows } from './worth';

export const speedBands: Ruleset = legacyRuleset({
  id: 'speed-bands',
  title: 'Speed bands',
  starters: STARTERS,
  templates: TEMPLATES,
  sheetSchema,
  houseSchema,
  defaultHouse: DEFAULT_HOUSE,
  derive,
  grids: GRID_KINDS,
  scales: ['dm', 'm'],
  roads: { isStranded },
  cellName: ({ scale }: { scale: string }) => scale,
  footprint,
  sightOptions: (view: never) => ({ altitudeMetres: altitudeMetres(view) }),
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
