import { addModifier, defineRuleset, GRID_KINDS } from '../kit';
import { abandon } from './abandon';
import { SIGHT } from './aim';
import { attack } from './attack';
import { card } from './card';
import { crewSlotsOf, seated } from './crew';
import { derive } from './derived';
import { callTest, dealDamage } from './gm-actions';
import { landHit } from './harm/hit';
import { checkSystems } from './harm/systems';
import { DEFAULT_HOUSE, houseSchema } from './house';
import { loadout } from './loadout';
import { crash } from './movement/crash';
import { jump } from './movement/jump';
import { footprint } from './movement/motion';
import { previewMove } from './movement/preview';
import { speedACell } from './movement/speed';
import { coast, corner, move, travel } from './movement/travel';
import { offers } from './offers';
import { canAct, publicSheetOf, toPublicSheet } from './public-sheet';
import { ROAD } from './road';
import { SCENERY } from './scenery';
import { sheetSchema } from './sheet';
import { STARTERS } from './starters';
import { actionSchema, taskSchema } from './task';
import { TEMPLATES } from './templates';
import { TURNS } from './turns';
import { CONTROL, howHurt, setStartingSpeed, speedOf, VERBS } from './verbs';
import { bestBlows } from './worth';

export const damageTrack = defineRuleset({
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
  isImmobilised: (unit) => publicSheetOf(unit).stranded,
  howHurt,
  hazardScale: { blast: { dice: 1, sides: 20, bonus: 20 }, graze: { dice: 1, sides: 6, bonus: 0 }, harder: -2 },
  speedOf,
  speedUnit: (scene) => ({ name: 'km/h', cells: 1 / speedACell(scene) }),
  bestBlows,
  crew: { crewSlotsOf, seated },
  card,
  loadout,
  offers,
  previewMove,
  actionSchema,
  actions: {
    drive: move,
    ram: move,
    walk: move,
    attack,
    abandon,
    speed: setStartingSpeed,
    'call-test': callTest,
    'add-modifier': addModifier,
    'deal-damage': dealDamage,
  },
  taskSchema,
  tasks: { corner, travel, crash, coast, jump, snipe: attack, hit: landHit, 'check-systems': checkSystems },
  verbs: VERBS,
  control: CONTROL,
  scenery: SCENERY,
  turns: TURNS,
  road: ROAD,
});
