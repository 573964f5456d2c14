import { addModifier, crewSlotsOf, defineRuleset, GRID_KINDS, seated } from '../kit';
import { ram, runUp } from './attack/ram';
import { attack, spread } from './attack/resolve';
import { SCENERY } from './attack/scenery';
import { BOARDING } from './boarding';
import { card, derive } from './card';
import { CONDITION_RULES } from './conditions';
import { climbOut, douse, takeSeat } from './crew-actions';
import { controlTest, critical } from './criticals';
import { hurt, takeBlow } from './damage';
import { footprint } from './footprint';
import { callTest, ruleFacing } from './gm-actions';
import { loadout } from './loadout';
import { career } from './movement/career';
import { declareEvasion, evade } from './movement/evasion';
import { fly } from './movement/flight';
import { leaveMap, move, travelOn } from './movement/travel';
import { offers } from './offers';
import { previewMove } from './preview';
import { canAct, publicSheetOf, toPublicSheet } from './public-sheet';
import { DRIVER, sheetSchema } from './sheet';
import { DEFAULT_HOUSE, houseSchema } from './sheet/house';
import { STARTERS } from './starters';
import { actionSchema, taskSchema } from './task';
import { TEMPLATES } from './templates';
import { TURNS } from './turns';
import { CONTROL, howHurt, paceOf, VERBS } from './verbs';
import { bestBlows } from './worth';

export const zones = defineRuleset({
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
  isImmobilised: (unit) => publicSheetOf(unit).speed === null,
  howHurt,
  hazardScale: { blast: { dice: 1, sides: 10, bonus: 8 }, graze: { dice: 1, sides: 6, bonus: 0 }, harder: -10 },
  speedOf: paceOf,
  bestBlows,
  crew: { crewSlotsOf, seated },
  card,
  loadout,
  offers,
  previewMove,
  actionSchema,
  actions: {
    move,
    ram: runUp,
    attack,
    evade: declareEvasion,
    fly,
    leave: leaveMap,
    'get-in': (play, { unit, vehicle }) => BOARDING.getIn(play, unit, vehicle),
    'get-out': climbOut,
    douse,
    'take-wheel': (play, action) => takeSeat(play, { ...action, seat: DRIVER }),
    'take-seat': takeSeat,
    'call-test': callTest,
    'add-modifier': addModifier,
    'rule-facing': ruleFacing,
  },
  taskSchema,
  tasks: { travel: travelOn, ram, evade, blow: takeBlow, spread, critical, hurt, control: controlTest, career },
  verbs: VERBS,
  control: CONTROL,
  scenery: SCENERY,
  conditions: CONDITION_RULES,
  turns: TURNS,
});
