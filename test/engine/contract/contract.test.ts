import { describe, expect, test } from 'vitest';
import { unitIdsIn } from '../../../src/engine/contract/job-schema';
import { startersOf } from '../../../src/engine/contract/ruleset';
import { surroundingsOf } from '../../../src/engine/space/move';
import { standsOn } from '../../../src/movement/contact';
import { RULESETS } from '../../../src/rules/registry';
import { unitSchema } from '../../../src/world/unit';
import { partlyRolled } from '../../support/any-game-combat';
import { audienceOf } from '../../support/audience';
import { answerAll, aside, editOf, expectPlayable, fieldsOf, tryEveryOffer } from '../../support/contract';
import { randomCommand, randomSource } from '../../support/random-play';
import { ALL_RULESETS } from '../../support/rulesets';
import { TestTable } from '../../support/table';

// What every ruleset promises. The promise that secrets stay secret is held by twin-tables.test.ts.

const ROUNDS = 3;
const SLOW = { timeout: 120_000 };
/** The program rolls in one game, and in the other every roll is a prompt. */
const GAMES = [
  { seed: 1, typed: false },
  { seed: 2, typed: true },
];

/** How many things a test must have tried. The manual's example has far fewer to try. */
const enough = (ruleset, count) => (RULESETS.includes(ruleset) ? count : count / 4);

const recordsOf = ({ state }) => new Map(state.dump().map(({ kind, id, after }) => [`${kind} ${id}`, after]));

/** The records that are not the same. Most are the very same object, which is quick to tell. */
const differences = (a, b) =>
  [...new Set([...a.keys(), ...b.keys()])].filter(
    (key) => a.get(key) !== b.get(key) && JSON.stringify(a.get(key)) !== JSON.stringify(b.get(key)),
  );

describe.each(startersOf([...ALL_RULESETS, partlyRolled]))(
  'in random play of $starter.title',
  SLOW,
  ({ ruleset, starter }) => {
    const open = ({ seed, typed }) => {
      const game = new TestTable(ruleset, starter, seed);
      return typed ? game.typeDice() : game;
    };

    // Planning is the slow part, so each game is made up once.
    const scripts = new Map();
    function scriptOf(setup) {
      if (scripts.has(setup)) return scripts.get(setup);
      const [game, random, commands] = [open(setup), randomSource(setup.seed), []];
      while ((game.prompt || game.state.fight.active) && game.state.fight.round <= ROUNDS) {
        commands.push(randomCommand(random, game));
        game.run(commands.at(-1));
      }
      expect(game.state.fight.round).toBeGreaterThan(1);
      return scripts.set(setup, { commands, ending: game.snapshot() }).get(setup);
    }

    /** Plays a game again, and calls `visit` before each command. */
    function replay(setup, visit) {
      const game = open(setup);
      for (const command of scriptOf(setup).commands) {
        visit(game, command);
        game.run(command.type === 'answer' ? { ...command, prompt: game.prompt.id } : command);
      }
      return game;
    }

    test('every offer can be carried out', () => {
      const [random, tried] = [randomSource(3), new Set()];
      for (const setup of GAMES) replay(setup, (game, { unit }) => unit && tryEveryOffer(random, game, unit, tried));
      expect(tried.size).toBeGreaterThanOrEqual(enough(ruleset, 20));
    });

    test('every refusal has a reason, and the table gives the same one', () => {
      const reasons = new Set();
      replay(GAMES[0], (game, command) => {
        if (command.type !== 'act') return;
        const units = command.offer === 'end-turn' ? game.state.all('unit') : [game.unit(command.unit)];
        for (const unit of units) {
          for (const offer of ruleset.offers(game.state, unit)) {
            const { attackModes = [], targets = [], regions = [] } = offer.input;
            const refused = [offer, ...attackModes, ...targets, ...regions].filter(
              ({ refusal }) => refusal !== undefined,
            );
            for (const { refusal } of refused) expect(refusal).toMatch(/^(?!.*(undefined|NaN|null|object))[A-Z].{2,}/);
            if (!offer.refusal || reasons.has(offer.refusal)) continue;
            reasons.add(offer.refusal);
            expect(game.attempt({ type: 'act', unit: unit.id, offer: offer.id, choice: { kind: 'none' } })).toBe(
              offer.refusal,
            );
          }
        }
      });
      expect(reasons.size).toBeGreaterThan(enough(ruleset, 3));
    });

    test('an offer is the same when it alone is asked for', () => {
      replay(GAMES[0], (game, { unit, offer }) => {
        const named = (wanted?) => ruleset.offers(game.state, game.unit(unit), wanted).filter(({ id }) => id === offer);
        if (offer) expect(JSON.stringify(named(offer))).toBe(JSON.stringify(named()));
      });
    });

    test.each(GAMES)('every sheet stays valid, and no two things overlap, with seed $seed', (setup) => {
      const checked = new Set();
      replay(setup, (game) => {
        for (const unit of game.state.all('unit').filter((each) => !checked.has(each))) {
          checked.add(unit);
          unitSchema.parse(unit);
          ruleset.sheetSchema.parse(unit.sheet);
          if (unit.present) expect(standsOn(surroundingsOf(game.state, unit), game.stance(unit.id))).toBeUndefined();
        }
      });
    });

    test.each(GAMES)('reloading at any prompt, or between commands, changes nothing, with seed $seed', (setup) => {
      expect(replay(setup, (game) => game.reload()).snapshot()).toEqual(scriptOf(setup).ending);
    });

    test.each(GAMES)('undo restores the state exactly, at every step, and so does redo, with seed $seed', (setup) => {
      const states = [];
      const keep = (game) => {
        states[game.table.journal.stepsDone] = recordsOf(game);
      };
      const game = replay(setup, keep);
      keep(game);
      for (const before of states.slice(0, -1).toReversed())
        expect(differences(recordsOf(game.run({ type: 'undo' })), before)).toEqual([]);
      for (const after of states.slice(1))
        expect(differences(recordsOf(game.run({ type: 'redo' })), after)).toEqual([]);
    });

    test('play goes on when the GM removes or changes a unit in the middle of a prompt', () => {
      const [random, tried] = [randomSource(4), new Set()];
      const meddlings = ({ id, sheet }) => [
        { type: 'remove', unit: id },
        editOf(id, ['present'], false, 'profile'),
        editOf(id, ['hidden'], true, 'profile'),
        ...fieldsOf(ruleset.sheetSchema, sheet).flatMap(({ path, value }) =>
          value instanceof Object &&
          path.length > 0 &&
          path.length < 3 &&
          value.length !== 0 &&
          !Number.isInteger(path.at(-1))
            ? editOf(id, path, Array.isArray(value) ? [] : null)
            : [],
        ),
      ];
      replay(GAMES[1], (game) => {
        if (!game.prompt) return;
        const [{ job }] = game.state.get('agenda');
        const stage = (job.action ?? job.task)?.kind;
        const units = [...unitIdsIn(ruleset.actionSchema, job.action), ...unitIdsIn(ruleset.taskSchema, job.task)];
        for (const [role, unit] of [...new Set(units)].flatMap((id) => game.unit(id) ?? []).entries()) {
          for (const command of meddlings(unit)) {
            if (tried.size === tried.add(`${stage} ${role} ${command.path}`).size) continue;
            aside(game, () => {
              if (game.attempt(command)) return;
              answerAll(random, game);
              expectPlayable(game);
            });
          }
        }
      });
      expect(tried.size).toBeGreaterThan(enough(ruleset, 10));
    });
  },
);

describe.each(ALL_RULESETS)('under the $title rules', SLOW, (ruleset) => {
  const { templates, grids, scales, sheetSchema } = ruleset;

  /** On open ground, with one enemy close by and another further off. */
  function duel(template) {
    const scene = { name: 'Field', grid: grids[0], scale: scales[0], width: 80, height: 80, ground: 'grass', seed: 0 };
    const place = (id, design, side, y) => ({
      id,
      name: id,
      template: design,
      side,
      colour: 'sky',
      at: { x: 40, y, heading: 0 },
    });
    const units = [place('it', template, 'party', 50), place('far', templates[0], 'foe', 34)];
    const game = new TestTable(ruleset, { build: () => ({ scene, features: [], units }) });
    const onFoot = templates.find(({ art }) => art === 'figure');
    return game.run({ type: 'add', template: onFoot.id, side: 'foe', at: { x: 40, y: 49, heading: 180 } });
  }

  // A vehicle with nobody on it has no offers.
  test.each(templates.filter(({ sheet }) => ruleset.canAct({ sheet })))(
    'every offer of the ready-made $name can be carried out, in a fight and after it',
    (template) => {
      const [game, random, tried] = [duel(template), randomSource(5), new Set()];
      const tryAll = () => game.unit('it') && tryEveryOffer(random, game, 'it', tried);
      while (game.state.fight.active && game.state.fight.round <= 2) {
        tryAll();
        const { active } = game.state.fight;
        answerAll(random, active === 'it' ? game.run(randomCommand(random, game)) : game.act(active, 'end-turn'));
      }
      game.run({ type: 'fight', on: false });
      tryAll();
      expect(tried.size).toBeGreaterThan(3);
    },
  );

  test('a sheet with an impossible value is refused, naming the field', () => {
    const impossible = ({ shape, value }) => {
      if (shape.enum) return ['nonsense'];
      if (typeof value === 'number') return [-1e15, 1e15, 'many'];
      return typeof value === 'boolean' ? ['perhaps'] : typeof value === 'string' ? ['?'.repeat(500)] : [];
    };
    const tried = new Set();
    for (const template of templates) {
      const game = duel(template);
      for (const field of fieldsOf(sheetSchema, game.unit('it').sheet)) {
        if (tried.size === tried.add(field.path.filter((key) => typeof key === 'string').join()).size) continue;
        for (const value of impossible(field))
          expect(game.attempt(editOf('it', field.path, value)) ?? `${value} was taken`).toContain(field.shape.title);
      }
    }
    expect(tried.size).toBeGreaterThan(enough(ruleset, 30));
  });

  test('a secret test of the party sends the players nothing, even with a modifier for one roll waiting', () => {
    const game = duel(templates[0]);
    const call = (id, more = {}) =>
      game.act('it', id, { kind: 'form', values: { ...game.offer('it', id).input.initial, ...more } });
    call('add-modifier');
    const audience = audienceOf(game);
    audience.news();
    call('call-test', { secret: true });
    expect(audience.news()).toEqual([[], []]);
  });
});
