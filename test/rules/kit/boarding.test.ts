import { expect, test } from 'vitest';
import { RULESETS } from '../../../src/rules/registry';
import { dressUp, OWN_LOOKS } from '../../support/boarding';
import { TestTable } from '../../support/table';

const OFFERS = {
  'speed-bands': { out: /^\d+ leave$/, in: /^0 board-/ },
  zones: { out: /^get-out /, in: /^get-in / },
  segments: { out: /^get-out /, in: /^get-in / },
};

const rulesetOf = (id) => RULESETS.find((each) => each.id === id);

/** A starter outside a fight, with everyone seated as a server seats them. */
function peaceful(id) {
  const ruleset = rulesetOf(id);
  const game = new TestTable(ruleset, ruleset.starters[0]);
  game.table.reseat(game.seats, new Map(), () => {});
  return game.run({ type: 'fight', on: false });
}

const open = (game, unit, pattern) =>
  game.ruleset.offers(game.state, game.unit(unit)).filter(({ id, refusal }) => pattern.test(id) && !refusal);

test.each(Object.entries(OFFERS))('in %s, someone renamed aboard keeps their picture and notes', (id, offers) => {
  const game = peaceful(id);
  const vehicle = game.state.all('unit').find((unit) => open(game, unit.id, offers.out).length > 1).id;
  const figure = `${vehicle} out 1`;
  dressUp(game.act(vehicle, open(game, vehicle, offers.out).at(-1).id), figure);
  game.act(figure, open(game, figure, offers.in).find((offer) => offer.id.endsWith(vehicle)).id);
  const path = ['crew', game.unit(vehicle).sheet.crew.length - 1, 'name'];
  game.run({ type: 'edit', subject: { kind: 'sheet', id: vehicle }, path, value: 'Courier' });
  game.act(vehicle, open(game, vehicle, offers.out).at(-1).id);
  expect(game.unit(figure)).toMatchObject({ name: 'Courier', ...OWN_LOOKS });
});
