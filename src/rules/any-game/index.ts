import * as kit from '../kit';
import { harmWorth, previewFire } from './aim';
import { attack, attackOffer, landHit, SCENERY } from './attack';
import { card, derive, leftToTheTable, loadout } from './card';
import { callTest, gmOffers } from './dice';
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
  bestBlows: (_, unit, enemy) => ({
    weapon: Math.max(
      0,
      ...unit.sheet.weapons.flatMap((weapon) => kit.FACINGS.map((facing) => harmWorth(unit, weapon, enemy, facing))),
    ),
    ram: 0,
  }),
  leftToTheTable,
  crew: { crewSlotsOf: kit.crewSlotsOf, seated: kit.seated },
  card,
  loadout,
  derive,
  offers: (view, unit, wanted) => [
    ...moveOffers(view, unit, whyNotAct(view, unit, 0)),
    ...(kit.isWanted(wanted, 'attack') ? [attackOffer(view, unit)] : []),
    ...gmOffers(view, unit),
    ...(view.fight.active === unit.id
      ? kit.endTurnOffers(unit.sheet, kit.END_TURN, stillToAct(unit.sheet), () => false)
      : []),
  ],
  previewMove(view, unit, _, move, weapon) {
    const pose = (move.kind === 'move' && kit.posesOf(view.scene, unit, move.steps).at(-1)) || unit.pose;
    return { change: '', impacts: [], cutShort: null, fire: previewFire(view, { ...unit, pose }, weapon) };
  },
  actionSchema,
  actions: { move, attack, 'call-test': callTest, 'add-modifier': kit.addModifier },
  taskSchema,
  tasks: { travel, hit: landHit },
  verbs: { ...DRIVING_VERBS, ...HARM_VERBS },
  scenery: SCENERY,
  turns: TURNS,
});
