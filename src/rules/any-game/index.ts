import * as kit from '../kit';
import { DRIVING_VERBS, footprint, move, moveOffers, speedOf, travel } from './driving';
import { HARM_VERBS } from './harm';
import { DEFAULT_HOUSE, houseSchema, templatesFor } from './house';
import { canAct, howHurt, publicSheet, sheetSchema } from './sheet';
import { actionSchema, taskSchema } from './task';
import { stillToAct, TURNS, whyNotAct } from './turns';

export const anyGame = kit.defineRuleset({
  id: 'any-game',
  title: 'Any game',
  starters: [],
  templates: templatesFor(DEFAULT_HOUSE),
  templatesFor,
  sheetSchema,
  houseSchema,
  defaultHouse: DEFAULT_HOUSE,
  usualMap: ({ grid, measure }) => ({ grid, measure }),
  grids: kit.GRID_KINDS,
  scales: ['m', 'dm'],
  cellName: () => 'cells',
  footprint,
  hovers: (sheet) => sheet.kind === 'vehicle' && sheet.hovers === true,
  publicSheet,
  canAct,
  howHurt,
  speedOf,
  bestBlows: () => ({ weapon: 0, ram: 0 }),
  crew: { crewSlotsOf: kit.crewSlotsOf, seated: kit.seated },
  card: (_, unit) => ({ ...kit.BLANK_CARD, wrecked: !canAct(unit) }),
  offers: (view, unit) => [
    ...moveOffers(view, unit, whyNotAct(view, unit, 0)),
    ...(view.fight.active === unit.id
      ? kit.endTurnOffers(unit.sheet, kit.END_TURN, stillToAct(unit.sheet), () => false)
      : []),
  ],
  previewMove: () => ({ change: '', impacts: [], cutShort: null }),
  actionSchema,
  actions: { move, attack: () => {}, 'call-test': () => {}, 'add-modifier': kit.addModifier },
  taskSchema,
  tasks: { travel, hit: () => {} },
  verbs: { ...DRIVING_VERBS, ...HARM_VERBS },
  turns: TURNS,
});
