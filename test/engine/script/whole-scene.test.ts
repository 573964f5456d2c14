import { expect, test } from 'vitest';
import { advise } from '../../../src/autopilot/advise';
import { answerTo, awaitedUnit, Pilot } from '../../../src/autopilot/pilot';
import { orderOf } from '../../../src/autopilot/usual-order';
import { snapshotOf } from '../../../src/engine/commands/encounters/rewind';
import { changesOf } from '../../../src/engine/commands/table';
import { startersOf } from '../../../src/engine/contract/ruleset';
import { State, Transaction } from '../../../src/engine/store/state';
import { Feed } from '../../../src/engine/visibility/feed';
import { RecordChecker } from '../../../src/formats/check-record';
import { rectangle } from '../../../src/geometry/polygon';
import { speedBands } from '../../../src/rules/speed-bands';
import { newHazard } from '../../../src/world/hazard';
import { fog, SCREEN, whole } from '../../support/audience';
import { build } from '../../support/scenery';
import { drawArea, entering, say, writeEvent } from '../../support/script';
import { GM, TestTable } from '../../support/table';

const { starter } = startersOf([speedBands]).find((each) => each.starter.id === 'toll-run');

const viewOn = (state, seat) =>
  new State(whole(new Feed({ ruleset: speedBands, state, undoSteps: () => null }, seat).snapshot()).puts);

const recordsOf = (view) =>
  Object.fromEntries(
    snapshotOf(view).map(({ kind, id, after }) => [`${kind} ${id}`, JSON.parse(JSON.stringify(after))]),
  );

/** Toll Run under the fog, with real dice, and a question and hidden spikes in the tanker's way. */
function opened() {
  const game = fog(new TestTable(speedBands, starter), { kind: 'mode', mode: 'sight' }).typeDice();
  const { id, pose } = game.state.units().find(({ name }) => name === 'Tanker');
  game.run(
    build([{ ...newHazard('spikes', rectangle({ ...pose, x: pose.x + 4 }, 30, 1, 0), { hidden: true }), id: 'strip' }]),
  );
  writeEvent(drawArea(game, 'pit', { ...pose, x: pose.x + 8 }, 12), 'ask', entering('pit'), [
    { kind: 'ask', text: 'Now?' },
    say('Now.'),
  ]);
  return game.edit(id, 'oil', 2);
}

function playUntil(game, round, beforeEach = (_unit) => {}) {
  const pilot = new Pilot(speedBands);
  while (game.state.fight.round < round) {
    const [unit, { prompt }] = [awaitedUnit(game.state), game];
    beforeEach(unit);
    const next = unit && pilot.next(game.state, unit, orderOf(game.state, unit));
    game.run(next?.command ?? { type: 'answer', prompt: prompt.id, answer: answerTo(prompt.question) }, next?.seat);
  }
  return game;
}

test('Toll Run comes out the same through restarts, is fit to save at each question, and winds back', {
  timeout: 120_000,
}, () => {
  const [game, checker] = [opened(), new RecordChecker(speedBands)];
  const [seen, waitedIn] = [new Map(), new Set()];
  const atQuestions = [];
  playUntil(game, 4, (unit) => {
    if (!game.prompt) {
      seen.set(game.table.journal.stepsDone, recordsOf(viewOn(game.state, SCREEN)));
      const adviceOn = (view) => advise(view, speedBands, unit.id, orderOf(view, unit)).choice;
      // Suggest runs in the GM's browser.
      expect(adviceOn(viewOn(game.state, GM))).toEqual(adviceOn(game.state));
      return;
    }
    const { kind } = game.reload().state.get('agenda')[0].job;
    waitedIn.add(kind);
    if (kind === 'event') atQuestions.push(snapshotOf(game.state));
    for (const { kind, id, after } of snapshotOf(game.state))
      if (kind !== 'feature') checker.record(kind, id, after, 'the test');
  });
  expect([...waitedIn]).toEqual(expect.arrayContaining(['event', 'hazard']));
  const end = recordsOf(game.state);
  expect(end).toEqual(recordsOf(playUntil(opened(), 4).state));

  const replay = new Transaction(game.state);
  const { journal } = game.table;
  for (let step = journal.stepsDone; step > Math.min(...seen.keys()); step--) {
    for (const { kind, id, after } of changesOf(journal.entriesOf(step), 'undo')) replay.put(kind, after, id);
    if (seen.has(step - 1)) expect(recordsOf(viewOn(replay, SCREEN))).toEqual(seen.get(step - 1));
  }

  const records = [...snapshotOf(game.state).map((put) => ({ ...put, after: null })), ...atQuestions[0]];
  expect(game.run({ type: 'rewind', records, to: 'the question' }).prompt.question.title).toBe('Now?');
  expect(recordsOf(playUntil(game, 4).state)).toEqual(end);
});
