import { describe, expect, test } from 'vitest';
import { surroundingsOf } from '../../src/engine/move';
import { startersOf } from '../../src/engine/ruleset';
import { standsOn } from '../../src/movement/contact';
import { RULESETS } from '../../src/rules/registry';
import { unitSchema } from '../../src/world/unit';
import { randomCommand, randomSource } from '../support/random-play';
import { TestTable } from '../support/table';

const ROUNDS = 3;
const MOST_COMMANDS = 600;

describe.each(startersOf(RULESETS))('random play of $starter.title', ({ ruleset, starter }) => {
  test.each([1, 2, 3])(
    'keeps every promise, with seed %i',
    (seed) => {
      const random = randomSource(seed);
      const game = new TestTable(ruleset, starter, seed);
      const reloaded = new TestTable(ruleset, starter, seed);
      if (seed === 2) for (const each of [game, reloaded]) each.typeDice();
      const opening = game.snapshot();

      for (let count = 0; count < MOST_COMMANDS && game.state.fight.round <= ROUNDS; count++) {
        const command = randomCommand(random, game);
        if (!command) break;
        if (command.type === 'act') {
          const offersOf = (wanted?) =>
            ruleset.offers(game.state, game.unit(command.unit), wanted).filter(({ id }) => id === command.offer);
          expect(JSON.stringify(offersOf(command.offer))).toBe(JSON.stringify(offersOf()));
        }
        game.run(command);
        reloaded.reload().run(command);
        for (const unit of game.state.all('unit')) {
          unitSchema.parse(unit);
          ruleset.sheetSchema.parse(unit.sheet);
          if (unit.present) expect(standsOn(surroundingsOf(game.state, unit), game.stance(unit.id))).toBeUndefined();
        }
      }
      const ending = game.snapshot();
      expect(game.state.fight.round).toBeGreaterThan(1);
      expect(reloaded.snapshot()).toEqual(ending);

      while (game.table.undoLabels().undo) game.run({ type: 'undo' });
      expect(game.snapshot()).toEqual(opening);
      while (game.table.undoLabels().redo) game.run({ type: 'redo' });
      expect(game.snapshot()).toEqual(ending);
    },
    30_000,
  );
});

test.each(RULESETS)('every ready-made unit of $title has a valid sheet', ({ templates, sheetSchema }) => {
  for (const { sheet } of templates) expect(sheetSchema.safeParse(sheet).error).toBeUndefined();
});
