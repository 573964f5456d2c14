import { describe, expect, test } from 'vitest';
import { crewSlotsAt } from '../../../src/engine/commands/seating';
import { describer, designOf, sparesIn } from '../../../src/engine/commands/setup/design';
import { startersOf } from '../../../src/engine/contract/ruleset';
import { branchOf, shapeOf } from '../../../src/engine/contract/schema-errors';
import { RULESETS } from '../../../src/rules/registry';
import { speedBands } from '../../../src/rules/speed-bands';
import { templateOf } from '../../../src/rules/speed-bands/templates';
import { TestTable } from '../../support/table';

describe.each(startersOf(RULESETS))('a unit that is kept from $starter.title', ({ ruleset, starter }) => {
  test('leaves its players and its turn behind, and is a unit of its own when it is added again', () => {
    const game = new TestTable(ruleset, starter);
    const crewSlots = () => crewSlotsAt(ruleset, game.state, new Map()).map(({ id }) => id);
    game.table.reseat(game.seats, new Map([[crewSlots()[0], 'the-holder']]), () => {});
    for (const unit of game.state.all('unit').filter(({ side }) => side === 'party')) {
      const design = designOf(ruleset, unit);
      expect(JSON.stringify(design)).not.toContain('the-holder');
      expect(ruleset.templates.map(({ sheet }) => sheet.turn)).toContainEqual(design.sheet.turn);
      game.run({ type: 'add', template: design, side: 'party', at: { x: unit.pose.x, y: unit.pose.y, heading: 0 } });
    }
    expect(new Set(crewSlots()).size).toBe(crewSlots().length);
  });
});

test('it keeps its damage', () => {
  const { name, art, sheet } = templateOf('truck');
  expect(designOf(speedBands, { name, art, sheet: { ...sheet, lost: 7 } }).sheet).toEqual({ ...sheet, lost: 7 });
});

test('a list is offered the named items that fit it, each once, under the first design that has it', () => {
  const pickup = templateOf('pickup');
  const spares = sparesIn(speedBands, [{ ...pickup, name: 'Mine' }, pickup]);
  const { crew, hardpoints, entrances } = branchOf(shapeOf(speedBands.sheetSchema), pickup.sheet).properties;
  expect(spares(crew)).toEqual(pickup.sheet.crew.map((item) => ({ from: 'Mine', item })));
  expect(spares(hardpoints)).toEqual(pickup.sheet.hardpoints.map((item) => ({ from: 'Mine', item })));
  expect(spares(entrances)).toEqual([]);
});

test('a second unit with the longest name is numbered within the limit', () => {
  const game = new TestTable(speedBands, speedBands.starters[0]);
  const { art, sheet } = templateOf('pickup');
  const add = {
    type: 'add',
    template: { name: 'x'.repeat(40), art, sheet },
    side: 'foe',
    at: { x: 5, y: 5, heading: 0 },
  };
  game.run(add).run(add);
  expect(game.state.all('unit').map(({ name }) => name)).toContain(`${'x'.repeat(38)} 2`);
});

test.each(RULESETS)('every ready-made unit of $title has a line to go under its name', (ruleset) => {
  for (const template of ruleset.templates) expect(describer(ruleset)(template)).toMatch(/\w/);
});
