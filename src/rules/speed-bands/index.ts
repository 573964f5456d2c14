import { addModifier, crewSlotsOf, defineRuleset, GRID_KINDS, seated } from '../kit';
import { evade } from './attack/evade';
import { strike } from './attack/melee';
import { attack } from './attack/offer';
import { landHit, shoot } from './attack/resolve';
import { SCENERY } from './attack/scenery';
import { card } from './card';
import { CONDITION_RULES } from './conditions';
import { loadout } from './crew/loadout';
import { doCrewAction } from './crew/offers';
import { callTest } from './gm-actions';
import { career, loseControl, shakeCrew } from './harm/control';
import { hitTheGround } from './harm/crash';
import { critical } from './harm/criticals';
import { burn } from './harm/fire';
import { pullOut } from './harm/freefall';
import { repair } from './harm/repair';
import { react } from './impact/reaction';
import { impact } from './impact/resolve';
import { footprint, hovers } from './motion';
import { changeAltitude, changeBand, drive, floorIt, rise, walk } from './move/actions';
import { previewMove } from './move/preview';
import { coast, travel, travelOn } from './move/travel';
import { offers } from './offers';
import { canAct, isImmobilised, toPublicSheet } from './public-sheet';
import { hitTerrain, jump, ROAD } from './road';
import { sheetSchema } from './sheet';
import { derive } from './sheet/derived';
import { altitudeMetres, DEFAULT_HOUSE, houseSchema } from './sheet/house';
import { STARTERS } from './starters';
import { actionSchema, taskSchema } from './task';
import { TEMPLATES } from './templates';
import { afterJourney } from './tidy';
import { openRound, TURNS } from './turns';
import { CONTROL, howHurt, setStartingSpeed, speedOf, VERBS } from './verbs';
import { bestBlows } from './worth';

export const speedBands = defineRuleset({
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
  cellName: ({ scale }) => scale,
  footprint,
  sightOptions: (view) => ({ altitudeMetres: altitudeMetres(view) }),
  publicSheet: toPublicSheet,
  canAct,
  isImmobilised,
  howHurt,
  hovers,
  hazardScale: { blast: { dice: 3, sides: 10, bonus: 10 }, graze: { dice: 1, sides: 10, bonus: 2 }, harder: -10 },
  speedOf,
  speedUnit: ({ scale }) => ({ name: scale === 'm' ? 'metres a turn' : 'dm a turn', short: scale, cells: 1 }),
  afterJourney,
  bestBlows,
  crew: { crewSlotsOf, seated },
  card,
  loadout,
  offers,
  previewMove,
  actionSchema,
  actions: {
    steer: drive,
    'run-down': drive,
    charge: drive,
    'hit-and-run': drive,
    walk,
    'floor-it': floorIt,
    climb: changeAltitude,
    descend: changeAltitude,
    'speed-up': changeBand,
    'slow-down': changeBand,
    rise,
    speed: setStartingSpeed,
    attack,
    crew: doCrewAction,
    repair,
    'call-test': callTest,
    'add-modifier': addModifier,
  },
  taskSchema,
  tasks: {
    'open-round': openRound,
    coast,
    travel,
    'travel-on': travelOn,
    jump,
    'hit-terrain': hitTerrain,
    react,
    impact,
    strike,
    shoot,
    evade,
    hit: landHit,
    critical,
    'lose-control': loseControl,
    career,
    'pull-out': pullOut,
    'hit-the-ground': hitTheGround,
    'shake-crew': shakeCrew,
    burn,
  },
  verbs: VERBS,
  control: CONTROL,
  scenery: SCENERY,
  conditions: CONDITION_RULES,
  turns: TURNS,
  road: ROAD,
});
