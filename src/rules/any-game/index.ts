import * as kit from '../kit';
import { harmWorth, previewFire } from './aim';
import { attack, attackOffer, landHit, SCENERY } from './attack';
import { card, derive, leftToTheTable, loadout } from './card';
import { crash, ramWorth } from './collision';
import { CONTROL, loseControl, testControl } from './control';
import { callTest, gmOffers } from './dice';
import { coast, endTurnOffer, move, moveOffers, previewMove, setSpeed, speedOf, travel } from './driving';
import { GAMES } from './games';
import { GETAWAY } from './getaway';
import { footprint } from './handling';
import { HARM_VERBS } from './harm';
import { DEFAULT_HOUSE, houseSchema, templatesFor } from './house';
import { ROAD } from './road';
import { canAct, howHurt, publicSheet, sheetSchema } from './sheet';
import { actionSchema, taskSchema } from './task';
import { stillToAct, TURNS, whyNotAct } from './turns';

export const anyGame = kit.defineRuleset({
  id: 'any-game',
  title: 'Any game',
  starters: [GETAWAY],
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
  bestBlows: (view, unit, enemy) => ({
    weapon: Math.max(
      0,
      ...unit.sheet.weapons.flatMap((weapon) => kit.FACINGS.map((facing) => harmWorth(unit, weapon, enemy, facing))),
    ),
    ram: ramWorth(view, unit, enemy),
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
      ? kit.endTurnOffers(
          unit.sheet,
          endTurnOffer(view, unit),
          stillToAct(unit.sheet),
          (owner) => owner === kit.ownerOf(unit.sheet, 0),
        )
      : []),
  ],
  previewMove(view, unit, _, move, weapon) {
    const steps = move.kind === 'move' ? move.steps : [];
    const preview = previewMove(view, unit, steps);
    const there = kit.movedAlong(view, unit, steps.slice(0, preview.cutShort ?? undefined));
    return { ...preview, fire: previewFire(view, there, weapon) };
  },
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
  tasks: {
    travel,
    crash,
    coast,
    hit: landHit,
    snipe: attack,
    gauntlet: (play, { unit, poses, goesOn }) => kit.runTheGauntlet(play, unit, poses, goesOn, ROAD.chaseRules(play)),
  },
  verbs: { ...HARM_VERBS, 'set-speed': setSpeed, 'test-control': testControl, 'lose-control': loseControl },
  control: CONTROL,
  road: ROAD,
  scenery: SCENERY,
  turns: TURNS,
});
