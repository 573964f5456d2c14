import * as kit from '../kit';
import { weaponWorth } from './aim';
import { attack, attackOffer, landHit, SCENERY } from './attack';
import { card, derive, leftToTheTable, loadout } from './card';
import { crash, ramWorth } from './collision';
import { CONTROL, loseControl, testControl } from './control';
import { callTest, gmOffers } from './dice';
import { coast, endings, move, moveOffers, previewMove, setSpeed, travel } from './driving';
import { GAMES } from './games';
import { GETAWAY } from './getaway';
import { footprint, speedOf } from './handling';
import { HARM_VERBS } from './harm';
import { DEFAULT_HOUSE, houseSchema, templatesFor } from './house';
import { NIGHT_RUN } from './night-run';
import { ROAD } from './road';
import { canAct, howHurt, publicSheet, sheetSchema } from './sheet';
import { actionSchema, taskSchema } from './task';
import { TURNS } from './turns';

export const anyGame = kit.defineRuleset({
  id: 'any-game',
  title: 'Any game',
  starters: [NIGHT_RUN, GETAWAY],
  games: GAMES,
  templates: templatesFor(DEFAULT_HOUSE),
  templatesFor,
  sheetSchema,
  houseSchema,
  defaultHouse: DEFAULT_HOUSE,
  usualMap: ({ grid, measure }) => ({ grid, measure }),
  houseOn: ({ grid, measure = DEFAULT_HOUSE.measure }) => ({ ...DEFAULT_HOUSE, grid, measure }),
  grids: kit.GRID_KINDS,
  scales: ['m', 'dm'],
  footprint,
  hovers: (sheet) => sheet.kind === 'vehicle' && sheet.hovers === true,
  publicSheet,
  canAct,
  howHurt,
  speedOf,
  bestBlows: (view, unit, enemy) => ({ weapon: weaponWorth(unit, enemy), ram: ramWorth(view, unit, enemy) }),
  leftToTheTable,
  crew: { crewSlotsOf: kit.crewSlotsOf, seated: kit.seated },
  card,
  loadout,
  derive,
  offers: (view, unit, wanted) => [
    ...moveOffers(view, unit),
    ...(kit.isWanted(wanted, 'attack') ? [attackOffer(view, unit)] : []),
    ...gmOffers(view, unit),
    ...(view.fight.active === unit.id ? endings(view, unit) : []),
  ],
  previewMove: (view, unit, _, move, weapon) => previewMove(view, unit, move.kind === 'move' ? move.steps : [], weapon),
  actionSchema,
  actions: {
    move,
    ram: move,
    speed: (play, { unit, band }) => setSpeed(play, { unit, cells: band }),
    attack,
    'call-test': callTest,
    'add-modifier': kit.addModifier,
  },
  taskSchema,
  tasks: { travel, crash, coast, hit: landHit, snipe: attack },
  verbs: { ...HARM_VERBS, 'set-speed': setSpeed, 'test-control': testControl, 'lose-control': loseControl },
  control: CONTROL,
  road: ROAD,
  scenery: SCENERY,
  turns: TURNS,
});
