import { expect } from 'vitest';
import { branchOf, shapeOf } from '../../src/engine/contract/schema-errors';
import { randomChoice, randomCommand } from './random-play';

/** Every field of a sheet that the GM's form shows, with its place, its shape and its value. */
export function fieldsOf(schema, sheet, declared = shapeOf(schema), path = []) {
  const shape = branchOf(declared, sheet);
  const inner = Array.isArray(sheet)
    ? sheet.map((_, index) => [index, shape.items])
    : Object.entries((sheet && shape.properties) ?? {}).filter(([, { title }]) => title);
  return [
    { path, shape, value: sheet },
    ...inner.flatMap(([key, field]) => fieldsOf(schema, sheet[key], field, [...path, key])),
  ];
}

export const editOf = (id, path, value, kind = 'sheet') => ({ type: 'edit', subject: { kind, id }, path, value });

export function answerAll(random, game) {
  while (game.prompt) game.run(randomCommand(random, game));
}

/** Does something, and then undoes it. */
export function aside(game, action) {
  const { journal } = game.table;
  const before = journal.stepsDone;
  action();
  while (journal.stepsDone > before) game.run({ type: 'undo' });
}

/** The sheets are valid, and if anyone is in the turn order, one of them has the turn and a way to get on with it. */
export function expectPlayable({ ruleset, state }) {
  for (const { sheet } of state.all('unit')) expect(ruleset.sheetSchema.safeParse(sheet).error).toBeUndefined();
  if (state.fight.order.length === 0) return;
  const offers = ruleset.offers(state, state.get('unit', state.fight.active));
  expect(offers.some(({ slot, refusal }) => ['first', 'end'].includes(slot) && !refusal)).toBe(true);
}

/** The ways to take an offer that differ in more than their target. A move that must hit something may have none. */
function choicesOf(random, view, unit, offer, isNew) {
  const { input } = offer;
  if (input.kind === 'target') {
    const fresh = input.targets.filter(({ attackMode, refusal }) => !refusal && isNew(attackMode));
    return fresh.map(({ id }) => ({ kind: 'target', target: id }));
  }
  if (!isNew('')) return [];
  for (let tries = 0; tries < 12; tries++) {
    const choice = randomChoice(random, view, unit, offer);
    if (choice) return [choice];
  }
  expect(input.rams || input.error, `${unit.name} has no way to ${offer.label}`).toBeTruthy();
  return [];
}

/** Carries out each of a unit's open offers that is not yet in `tried`, to its last consequence, and takes it back. */
export function tryEveryOffer(random, game, id, tried) {
  const unit = game.unit(id);
  for (const offer of game.ruleset.offers(game.state, unit).filter(({ refusal }) => !refusal)) {
    const isNew = (attackMode) => tried.size < tried.add(`${id} ${game.state.fight.on} ${offer.id} ${attackMode}`).size;
    for (const choice of choicesOf(random, game.state, unit, offer, isNew)) {
      aside(game, () => {
        answerAll(random, game.act(id, offer.id, choice));
        expectPlayable(game);
      });
    }
  }
}
