import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { Pace } from '../../src/client/pace';
import { Selection } from '../../src/client/selection';
import { chase } from '../support/chase';
import { GM } from '../support/table';

/** The GM's screen, opened as the first of two riders is about to drive. `run` gives whose move would then go by itself. */
function watched(...others) {
  const game = chase({ units: [{ id: 'a', speed: 1 }, { id: 'b', r: 2, speed: 1, side: 'party' }, ...others] });
  const revision = signal(0);
  const link = {
    seat: GM,
    roomStatus: {},
    get view() {
      revision.value;
      return game.state;
    },
  };
  const pace = new Pace(link, new Selection(link, game.ruleset));
  const run = (...commands) => {
    for (const command of commands) {
      game.run(command);
      revision.value++;
    }
    return pace.due.value?.unit.id;
  };
  return run;
}

const act = (unit, offer) => ({ type: 'act', unit, offer, choice: { kind: 'none' } });
const FIRST_TURN = [act('a', 'mandatory'), act('a', 'end-turn')];
const [UNDO, REDO] = [{ type: 'undo' }, { type: 'redo' }];

test('a mandatory move goes by itself only in a turn that the screen saw begin', () => {
  const run = watched();
  expect([run(), run(...FIRST_TURN)]).toEqual([undefined, 'b']);
});

test('neither Undo nor Redo sets one off, and the next new turn does', () => {
  const run = watched();
  run(...FIRST_TURN, act('b', 'mandatory'));
  expect([run(UNDO, UNDO, UNDO), run(REDO, REDO)]).toEqual([undefined, undefined]);
  expect(run(act('b', 'mandatory'), act('b', 'end-turn'))).toBeDefined();
});

test('one that would crash waits, and so does that of a unit on autopilot', () => {
  expect(watched({ id: 'parked', q: 3, r: 2, speed: 0 })(...FIRST_TURN)).toBeUndefined();
  expect(watched()({ type: 'order', units: ['b'], order: { kind: 'flee' } }, ...FIRST_TURN)).toBeUndefined();
});
