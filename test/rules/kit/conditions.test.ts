import { describe, expect, test } from 'vitest';
import { freshSheet, resumedSheet } from '../../../src/engine/commands/encounters/travelling-sheet';
import { designOf } from '../../../src/engine/commands/setup/design';
import { conditionTerms } from '../../../src/rules/kit';
import { audienceOf } from '../../support/audience';
import { sensibleCommand } from '../../support/chase';
import { clear, give, heldBy, untilRound } from '../../support/conditions';
import { ALL_RULESETS } from '../../support/rulesets';
import { PLAYER, TestTable } from '../../support/table';

const rulesetOf = (id) => ALL_RULESETS.find((each) => each.id === id);

/** A starter's first round. `waiting` has yet to have its turn, and `foe` has its numbers hidden. */
function fighting(ruleset) {
  const game = new TestTable(ruleset, ruleset.starters[0]);
  for (const { id } of game.state.units()) game.run({ type: 'reactions', unit: id, reactions: 'never' });
  if (!game.state.fight.on) game.run({ type: 'fight', on: true });
  const { active, order } = game.state.fight;
  const foe = order.find((id) => game.unit(id).side === 'foe');
  return { game, active, foe, waiting: order.find((id) => id !== active) };
}

describe.each(ALL_RULESETS.map((ruleset) => [ruleset.id, ruleset]))('in %s', (_, ruleset) => {
  test('a condition lasts for that many whole turns, and wears off with a line in the log', () => {
    const { game, active, waiting } = fighting(ruleset);
    for (const id of [active, waiting]) give(game, id, 'Dazzled', { rounds: 1 });
    give(game, waiting, 'Marked').reload();
    untilRound(game, 2);
    expect([heldBy(game, active), heldBy(game, waiting)]).toEqual([['Dazzled 1'], ['Marked']]);
    expect(game.log()).toContain(`${game.unit(waiting).name}: Dazzled wears off`);
    expect(ruleset.sheetSchema.safeParse(game.unit(active).sheet).error).toBeUndefined();
    expect(heldBy(game.run({ type: 'undo' }), waiting)).toEqual(['Dazzled 1', 'Marked']);
  });

  test('players see a foe’s condition and its rounds, and are sent the same whatever its modifier', () => {
    const [one, other] = [-1, -3].map((modifier) => {
      const { game, foe } = fighting(ruleset);
      const audience = audienceOf(game);
      give(game, foe, 'Dazzled', { rounds: 2, modifier });
      const view = audience.view();
      expect(ruleset.card(view, view.get('unit', foe)).marks).toContainEqual({
        badge: 'flag',
        text: 'Dazzled',
        rounds: 2,
      });
      return audience.text();
    });
    expect(one).toBe(other);
  });

  test('the end of the fight ends those with rounds, and so does a journey', () => {
    const { game, waiting } = fighting(ruleset);
    const unit = give(give(game, waiting, 'Dazzled', { rounds: 5 }), waiting, 'Marked').unit(waiting);
    const arrived = { ...unit, sheet: freshSheet(game.state, ruleset, unit, 0) };
    expect(ruleset.conditions.heldBy(arrived).map(({ name }) => name)).toEqual(['Marked']);
    // The fight that it left is still as it was.
    const back = { ...unit, sheet: resumedSheet(game.state, ruleset, unit, arrived) };
    expect(ruleset.conditions.heldBy(back).map(({ rounds }) => rounds)).toEqual([5, undefined]);
    expect(JSON.stringify(designOf(ruleset, unit))).not.toContain('Marked');
    expect(heldBy(game.run({ type: 'fight', on: false }), waiting)).toEqual(['Marked']);
  });

  test('each of its own conditions that a unit can take changes the sheet, until it is cleared', () => {
    const { game } = fighting(ruleset);
    const rules = (id) => JSON.stringify({ ...game.unit(id).sheet, conditions: null });
    for (const own of ruleset.conditions.own) {
      const { id } = game.state.units().find((unit) => ruleset.conditions.possible(game.state, unit).includes(own));
      const before = rules(id);
      expect(heldBy(give(game, id, own.name.toUpperCase()), id)).toEqual([own.name]);
      expect(rules(id)).not.toBe(before);
      expect([heldBy(clear(game, id, own.name), id), rules(id)]).toEqual([[], before]);
    }
  });
});

test('a hidden unit’s conditions wear off, and the players hear nothing of it', () => {
  const { game, foe } = fighting(rulesetOf('paintball'));
  game.edit(foe, 'hidden', true, 'profile');
  const audience = audienceOf(game);
  untilRound(give(game, foe, 'Dazzled', { rounds: 2 }), 2);
  expect(heldBy(game, foe)).toEqual(['Dazzled 1']);
  expect(heldBy(untilRound(game, 3), foe)).toEqual([]);
  expect(audience.text()).not.toContain('Dazzled');
});

test('in a chase, where the pack decides who acts, a condition loses one round a round', () => {
  const { game, waiting } = fighting(rulesetOf('road-chase'));
  give(game, waiting, 'Dazzled', { rounds: 3 });
  const left = [2, 3, 4].map((round) => {
    for (let steps = 0; steps < 200 && game.state.fight.round < round; steps++)
      game.run(sensibleCommand(game.ruleset, game.state));
    return heldBy(game, waiting);
  });
  expect(left).toEqual([['Dazzled 2'], ['Dazzled 1'], []]);
});

test('a thirteenth condition is turned away, and one of the same name is replaced', () => {
  const { game, foe } = fighting(rulesetOf('paintball'));
  for (let count = 1; count <= 13; count++) give(game, foe, `Mark ${count}`);
  expect(game.log().at(-1)).toMatch(/has 12 conditions, and no room for Mark 13$/);
  expect(heldBy(give(game, foe, 'mark 1', { rounds: 4 }), foe).slice(10)).toEqual(['Mark 12', 'mark 1 4']);
});

test('a player who may edit their sheet cannot drop a condition along with another change', () => {
  const { game } = fighting(rulesetOf('paintball'));
  const { id } = game.state.units().find(({ side }) => side === 'party');
  const seat = Object.assign(game.seats[1], { editsSheets: true });
  game.table.reseat(game.seats, new Map([[id, PLAYER.id]]), () => {});
  const value = { ...give(game, id, 'Dazzled').unit(id).sheet, skill: 3, conditions: {} };
  const refusal = game.attempt({ type: 'edit', subject: { kind: 'sheet', id }, path: [], value }, seat);
  expect(refusal).toMatch(/^Only the GM can change conditions/);
});

test.each([
  ['speed-bands', /^\d+ leave$/, /^0 board-/],
  ['zones', /^get-out /, /^get-in /],
  ['segments', /^get-out /, /^get-in /],
])('in %s, someone’s condition goes into a vehicle with them, and out again', (id, out, into) => {
  const ruleset = rulesetOf(id);
  const game = new TestTable(ruleset, ruleset.starters[0]);
  game.table.reseat(game.seats, new Map(), () => {});
  game.run({ type: 'fight', on: false });
  const open = (unit, pattern) =>
    ruleset.offers(game.state, game.unit(unit)).filter((offer) => pattern.test(offer.id) && !offer.refusal);
  const vehicle = game.state.units().find((unit) => open(unit.id, out).length > 1).id;
  const figure = `${vehicle} out 1`;
  give(game, vehicle, 'Muddy').act(vehicle, open(vehicle, out).at(-1).id);
  give(game, figure, 'Dazzled', { rounds: 2, modifier: -2 });
  game.act(figure, open(figure, into).find((offer) => offer.id.endsWith(vehicle)).id);
  const { sheet } = game.unit(vehicle);
  const member = sheet.crew.findIndex(({ afoot }) => afoot);
  expect(heldBy(game, vehicle)).toEqual(['Muddy', `Dazzled (${sheet.crew[member].name}) 2`]);
  const hindered = [...sheet.crew.keys()].filter((each) => conditionTerms(sheet, each).length > 0);
  expect(hindered).toEqual([member]);
  expect(JSON.stringify(ruleset.publicSheet(game.unit(vehicle).sheet))).not.toContain('Dazzled');
  game.act(vehicle, open(vehicle, out).at(-1).id);
  expect([heldBy(game, vehicle), heldBy(game, figure)]).toEqual([['Muddy'], ['Dazzled 2']]);
});
