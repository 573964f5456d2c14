import { describe, expect, test } from 'vitest';
import { healthOf } from '../../src/client/health';
import { RULESETS } from '../../src/rules/registry';
import { fight, set } from '../support/speed-bands';
import { TestTable } from '../support/table';

const healthIn = ({ ruleset, state }, unit) => healthOf(ruleset, unit, ruleset.card(state, unit));

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset]))('under %s', (_, ruleset) => {
  const open = () => new TestTable(ruleset, ruleset.starters[0]);
  const foes = open()
    .state.all('unit')
    .filter(({ side, present }) => side === 'foe' && present);

  test.each(foes.map(({ id }) => id))('players see that %s is hurt, and never its numbers', (id) => {
    const game = open();
    const seen = () => healthIn(game, { ...game.unit(id), sheet: ruleset.publicSheet(game.unit(id).sheet) });
    expect(seen()).toEqual({ left: 1, figures: null });
    let blows = 0;
    for (; blows < 40 && game.unit(id) && ruleset.howHurt(game.unit(id).sheet) < 1; blows++) {
      const verb = { kind: 'damage', amount: 1 + blows, facing: 'front', ignoresArmour: true, cause: 'a test' };
      game.run({ type: 'verb', units: [id], verb });
      if (!game.unit(id) || game.prompt) break;
      expect(seen().figures).toBeNull();
      if (ruleset.howHurt(game.unit(id).sheet) > 0) expect(seen().left).toBeLessThan(1);
    }
    expect(ruleset.howHurt(game.unit(id).sheet)).toBeGreaterThan(0);
  });
});

test('a bar follows its figures, and a public one tells neither of two light hits from the other', () => {
  const game = fight({ units: [{ id: 'tank', sheet: { integrity: 40 } }] });
  const after = (lost) => {
    const unit = set(game, 'tank', 'lost', lost).unit('tank');
    return [healthIn(game, unit), healthIn(game, { ...unit, sheet: game.ruleset.publicSheet(unit.sheet) })];
  };
  expect(after(20)[0]).toEqual({ left: 0.5, figures: '20 of 40' });
  expect(after(3)[1]).toEqual(after(17)[1]);
  expect(after(30)[1].left).toBeLessThan(after(17)[1].left);
  expect(after(40)[0].left).toBeGreaterThan(0);
});
