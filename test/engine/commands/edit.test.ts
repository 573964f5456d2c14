import { expect, test } from 'vitest';
import { RULESETS } from '../../../src/rules/registry';
import { areEnemies } from '../../../src/world/sides';
import { TestTable } from '../../support/table';

test.each(RULESETS)('a foe that the GM makes neutral drops its order, and is nobody’s enemy: $title', (ruleset) => {
  const game = new TestTable(ruleset, ruleset.starters[0]);
  const { id } = game.state.all('unit').find(({ side }) => side === 'foe');
  expect(game.edit(id, 'name', 'Turncoat', 'profile').unit(id).order).toBeDefined();
  const unit = game.edit(id, 'side', 'neutral', 'profile').unit(id);
  expect([unit.order, game.state.all('unit').filter((other) => areEnemies(game.state, unit, other))]).toEqual([
    undefined,
    [],
  ]);
});
