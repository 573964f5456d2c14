import { defineRuleset } from '../kit';
import { ACTIONS } from './actions';
import { card } from './card';
import { CONDITION_RULES } from './conditions';
import { derive } from './derived';
import { collide, rideOut, takeAnyFacing } from './harm/collision';
import { critical, injury } from './harm/criticals';
import { DEFAULT_HOUSE, houseSchema } from './house';
import { loadout } from './loadout';
import { offers } from './offers';
import { previewMove } from './offers/preview';
import { canAct, footprint, toPublicSheet } from './public-sheet';
import { ROAD } from './road';
import { SCENERY } from './scenery';
import { sheetSchema } from './sheet';
import { STARTERS } from './starters';
import { actionSchema, HEXES_A_BAND, taskSchema } from './task';
import { TEMPLATES } from './templates';
import { advance, mandatoryMove } from './travel';
import { TURNS } from './turns';
import { CONTROL, hexesATurn, howHurt, VERBS } from './verbs';
import { bestBlows } from './worth';

export const roadChase = defineRuleset({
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
  cellName: () => 'hexes',
  footprint,
  publicSheet: toPublicSheet,
  canAct,
  howHurt,
  gearIn: ({ vehicle }) => vehicle,
  hazardScale: { blast: { dice: 1, sides: 10, bonus: 5 }, graze: { dice: 1, sides: 4, bonus: 0 }, harder: -1 },
  speedOf: hexesATurn,
  speedUnit: () => ({ name: `bands of ${HEXES_A_BAND} hexes`, short: '', cells: HEXES_A_BAND }),
  bestBlows,
  card,
  loadout,
  offers,
  previewMove,
  actionSchema,
  actions: ACTIONS,
  taskSchema,
  tasks: {
    mandatory: mandatoryMove,
    advance,
    collide,
    'ride-out': rideOut,
    face: takeAnyFacing,
    critical,
    injury,
  },
  verbs: VERBS,
  control: CONTROL,
  scenery: SCENERY,
  conditions: CONDITION_RULES,
  turns: TURNS,
  road: ROAD,
});
