import { expect, test } from 'vitest';
import { Game } from '../../src/autopilot/game';
import { editableOf } from '../../src/engine/commands/edit';
import { startersOf } from '../../src/engine/contract/ruleset';
import { valueAt } from '../../src/engine/contract/schema-errors';
import { TABLE_SEAT } from '../../src/engine/store/seat';
import { Feed } from '../../src/engine/visibility/feed';
import { RecordChecker } from '../../src/formats/check-record';
import { RULESETS } from '../../src/rules/registry';
import { IS_LONG, PATIENCE, pathsIn } from '../support/mutation';
import { randomSource } from '../support/random-play';
import { GM, TestTable } from '../support/table';

// Random mutations are mostly refused. These are the furthest values that are not.

const HIGHEST_FIRST = [
  1e9, 1e6, 9999, 1000, 999, 500, 200, 100, 99, 60, 50, 30, 20, 12, 10, 6, 5, 3, 2, 1, 0.01, 0, -9, -99,
];

test.each(startersOf(RULESETS).filter(({ starter }) => !starter.setup))(
  'with numbers at the ends of what the GM’s forms take, $starter.title plays on and can be saved',
  async ({ ruleset, starter }) => {
    const errors = [];
    for (let seed = 1; seed <= (IS_LONG ? 25 : 1); seed++) {
      const random = randomSource(seed);
      const game = new Game(ruleset, new TestTable(ruleset, starter, seed).state.dump());
      const { table } = game;
      const sheets = table.state.all('unit').map(({ id }) => ({ kind: 'sheet', id }));
      const edits = [];
      try {
        for (const subject of [{ kind: 'house' }, ...sheets, ...sheets, ...sheets, ...sheets]) {
          const whole = editableOf(table.state, ruleset, subject)?.value;
          const numbers = pathsIn(whole).filter((path) => typeof valueAt(whole, path) === 'number');
          if (numbers.length === 0) continue;
          const edit = { type: 'edit', subject, path: random.pick(numbers) };
          const ends = random.int(0, 2) > 0 ? HIGHEST_FIRST : HIGHEST_FIRST.toReversed();
          const value = ends.find((value) => !('refused' in table.execute(GM, [GM], 'an-edit', { ...edit, value })));
          edits.push(`${subject.id} ${edit.path.join('.')}=${value}`);
        }
        for (let count = 0; count < 20 && !game.isOver; count++) game.step();
        new Feed(table, TABLE_SEAT).snapshot();
        const checker = new RecordChecker(ruleset);
        for (const { kind, id, after } of JSON.parse(JSON.stringify(table.state.dump())))
          checker.record(kind, id, after, 'the table');
        checker.encounter(table.state, 'the table');
      } catch (error) {
        errors.push(`${error.stack.slice(0, 400)} after ${edits.join(', ')}`);
      }
    }
    expect(errors).toEqual([]);
  },
  PATIENCE,
);
