import { addModifier, defineRuleset } from '../kit';
import { SIGHT } from './attack/aim';
import { reflexFire, riposte } from './attack/reflex';
import { attack, declareAttack } from './attack/resolve';
import { SCENERY } from './attack/scenery';
import { BOARDING, getIn, takePost } from './boarding';
import { card } from './card';
import { breakFree, standUp, takeHold } from './close';
import { CONDITION_RULES } from './conditions';
import { crewSlotsOf, seated } from './crew';
import { critical, hit, hurt } from './damage';
import { footprint } from './footprint';
import { callTest, restore } from './gm-actions';
import { land, move, switchJet, takeOff, travelOn, vault } from './movement/travel';
import { offers } from './offers';
import { pervade, purge } from './pervade';
import { previewMove } from './preview';
import { canAct, toPublicSheet } from './public-sheet';
import { sheetSchema } from './sheet';
import { derive } from './sheet/derived';
import { moveNow, working } from './sheet/design';
import { DEFAULT_HOUSE, houseSchema } from './sheet/house';
import { loadout } from './sheet/loadout';
import { STARTERS } from './starters';
import { coordinate, repair } from './systems';
import { actionSchema, taskSchema } from './task';
import { TEMPLATES } from './templates';
import { TURNS } from './turns';
import { CONTROL, howHurt, VERBS } from './verbs';
import { bestBlows } from './worth';

export const segments = defineRuleset({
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
  howHurt,
  hovers: (sheet) => working(sheet, 'drive').some(({ name }) => /hover/i.test(name)),
  hazardScale: { blast: { dice: 2, sides: 6, bonus: 14 }, graze: { dice: 1, sides: 6, bonus: 0 }, harder: -1 },
  speedOf: (_, { sheet }) => moveNow(sheet),
  bestBlows,
  crew: { crewSlotsOf, seated },
  card,
  loadout,
  offers,
  previewMove,
  actionSchema,
  actions: {
    move,
    vault,
    land,
    'take-off': takeOff,
    attack: declareAttack,
    pervade,
    hold: takeHold,
    stand: standUp,
    jet: switchJet,
    'break-free': breakFree,
    purge,
    repair,
    coordinate,
    'get-in': getIn,
    'get-out': (play, { unit, member }) => BOARDING.getOut(play, unit, [member]),
    'take-post': takePost,
    'call-test': callTest,
    'add-modifier': addModifier,
    restore,
  },
  taskSchema,
  tasks: { travel: travelOn, attack, hit, critical, hurt, reflex: reflexFire, riposte },
  verbs: VERBS,
  control: CONTROL,
  scenery: SCENERY,
  conditions: CONDITION_RULES,
  turns: TURNS,
});
