import { describe, expect, test } from 'vitest';
import { answerTo, awaitedUnit, Pilot } from '../../../src/autopilot/pilot';
import { endingOf } from '../../../src/engine/commands/fight';
import { startersOf } from '../../../src/engine/contract/ruleset';
import { recordSchemas } from '../../../src/formats/record-schemas';
import { RULESETS } from '../../../src/rules/registry';
import { fog } from '../../support/audience';
import { improvisation } from '../../support/improvisations';
import { randomSource } from '../../support/random-play';
import { TestTable } from '../../support/table';

// The GM overrules a fight that the autopilot is playing: under fog or not, and with questions open or not.

const SEEDS = [1, 2];
const STEPS = 100;

describe.each(startersOf(RULESETS).filter(({ starter }) => !starter.setup))(
  '$starter.title',
  ({ ruleset, starter }) => {
    const schemas = recordSchemas(ruleset);

    test.each(SEEDS)('whatever is improvised can be saved and undone, and play goes on (seed %i)', (seed) => {
      const [game, random, pilot] = [new TestTable(ruleset, starter, seed), randomSource(seed), new Pilot(ruleset)];
      if (seed % 2 === 0) fog(game.typeDice(), { kind: 'mode', mode: 'sight' });
      let accepted = 0;

      const improvise = () => {
        const { id, hidden } = random.pick(game.state.all('unit'));
        const others = [
          { type: 'hide-group', units: [id], hidden: !hidden },
          { type: 'remove-group', units: [id] },
        ];
        const command = random.int(0, 9) === 0 ? random.pick(others) : improvisation(random, game.state, id);
        const [before, { stepsDone }] = [game.snapshot(), game.table.journal];
        if (game.attempt(command) || game.table.journal.stepsDone === stepsDone) return;
        accepted++;
        for (const { kind, after } of game.applied.at(-1).changes)
          if (after) expect(schemas[kind].safeParse(JSON.parse(JSON.stringify(after))).error).toBeUndefined();
        expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
        game.run({ type: 'redo' });
      };

      const playOn = () => {
        const { prompt, state } = game;
        const unit = awaitedUnit(state);
        if (prompt && !unit) return game.run({ type: 'answer', prompt: prompt.id, answer: answerTo(prompt.question) });
        expect(unit, `Nobody has the turn after: ${game.log().slice(-5)}`).toBeDefined();
        const { command, seat } = pilot.next(state, unit, { kind: 'attack' });
        return game.run(command, seat);
      };

      for (let step = 0; step < STEPS && (game.prompt || !endingOf(game.state, ruleset)); step++) {
        if (random.int(0, 1) === 0) improvise();
        else playOn();
      }
      expect(accepted).toBeGreaterThan(3);
    });
  },
);
