import { describe, expect, test } from 'vitest';
import { speedNow } from '../../../src/client/speeds';
import { runAgenda } from '../../../src/engine/commands/agenda';
import { bringIn } from '../../../src/engine/commands/encounters/arrival';
import { problemOf } from '../../../src/engine/space/move';
import { Transaction } from '../../../src/engine/store/state';
import { recordSchemas } from '../../../src/formats/record-schemas';
import { NO_CONSTRAINTS } from '../../../src/movement/plan';
import { Planner } from '../../../src/movement/planner';
import { newOpening } from '../../../src/protocol/new-opening';
import { anyGame } from '../../../src/rules/any-game';
import { RULESETS } from '../../../src/rules/registry';
import { ahead, TestTable } from '../../support/table';

const FIVE_FEET = { length: 5, unit: 'feet', diagonal: 1 };
const TEN_FEET = { ...FIVE_FEET, length: 10 };
const BLANK = { kind: 'blank', width: 60, height: 60, ground: 'grass' };
const START = { centre: { x: 20, y: 20 }, length: 10, width: 6, heading: 90, speed: 8 };

/** The blank vehicle is 10 feet by 5, less a fifth of a cell to fit through gaps. The blank figure walks 30 feet. */
function tableWith(measure, templates = [], { map = BLANK, heading = 90 } = {}) {
  const { scene, ...opening } = newOpening({ grid: 'square', scale: 'm', measure, map });
  const units = templates.map((id, place) => ({
    ...{ id, name: id, side: 'party', colour: 'sky' },
    template: anyGame.templates.find((each) => each.id === id),
    at: { x: 30.5, y: 30.5 + 10 * place, heading },
  }));
  return new TestTable(anyGame, { build: () => ({ ...opening, scene: { ...scene, start: START }, units }) });
}

const remeasure = (value) => ({ type: 'edit', subject: { kind: 'scene' }, path: ['measure'], value });
const setSpeed = (cells) => ({ type: 'verb', units: ['vehicle'], verb: { kind: 'set-speed', cells } });
const shownSpeed = (game) => speedNow(game.state, anyGame, game.unit('vehicle'));

describe('correcting the measure', () => {
  test('keeps real sizes and speeds, and is one Undo', () => {
    const game = tableWith(FIVE_FEET, ['vehicle']).run(setSpeed(8));
    game.run({ type: 'order', units: ['vehicle'], order: { kind: 'traffic', speed: 6 } });
    const before = game.snapshot();
    expect(game.unit('vehicle').footprint).toMatchObject({ length: 1.8, width: 0.8 });
    game.run(remeasure(TEN_FEET));
    expect(game.unit('vehicle')).toMatchObject({ footprint: { length: 0.8, width: 0.4 }, order: { speed: 3 } });
    expect(shownSpeed(game)).toMatchObject({ cells: 4, value: 40, unit: 'ft' });
    expect(game.state.scene).toMatchObject({ width: 60, scale: 'dm', start: { length: 10, speed: 4 } });
    expect(game.log().at(-1)).toBe('Open ground: the GM changes Scale from 5 ft a cell to 10 ft a cell');
    game.run({ type: 'undo' });
    expect(game.snapshot()).toEqual(before);
  });

  test.each([
    [{ ...FIVE_FEET, length: 0 }, 'at least 0.1'],
    [{ ...FIVE_FEET, length: 1001 }, 'at most 1000'],
    [{ ...FIVE_FEET, unit: 'cubits' }, 'feet, yards, metres or inches'],
    [{ ...FIVE_FEET, diagonal: 2 }, '1 or 1.5'],
  ])('refuses %j', (measure, reason) => {
    expect(tableWith(FIVE_FEET).attempt(remeasure(measure))).toContain(reason);
  });

  test('leaves a road at the grain of its tiles', () => {
    const map = { kind: 'road', direction: 'south', length: 5, pitch: 20, guided: true };
    const game = tableWith({ ...FIVE_FEET, length: 30 }, [], { map }).run(remeasure(FIVE_FEET));
    expect(game.state.scene).toMatchObject({ scale: 'dm', measure: FIVE_FEET });
  });
});

test('a vehicle that goes to a map in yards keeps its real size', () => {
  const [here, there] = [tableWith(FIVE_FEET, ['vehicle']), tableWith({ length: 1, unit: 'yards', diagonal: 1.5 })];
  const transaction = new Transaction(there.state);
  bringIn(transaction, anyGame, [here.unit('vehicle')]);
  runAgenda(transaction, { ruleset: anyGame, seats: there.seats });
  there.state.apply(transaction.changes());
  expect(there.unit('vehicle').footprint.length).toBeCloseTo(10 / 3 - 0.2);
  expect(shownSpeed(there)).toMatchObject({ cells: 8, value: 8, unit: 'yd' });
});

test.each([
  [1, 6],
  [1.5, 4],
])(
  'where a diagonal counts %s, the planner and the server both let 30 feet go %i squares along one',
  (diagonal, most) => {
    const game = tableWith({ ...FIVE_FEET, diagonal }, ['figure'], { heading: 135 });
    const { id, input } = anyGame.offers(game.state, game.unit('figure')).find(({ input }) => input.kind === 'move');
    const planner = new Planner(problemOf(game.state, game.unit('figure'), input));
    const missAt = (cells) => planner.propose(NO_CONSTRAINTS, { point: { x: 30.5 + cells, y: 30.5 + cells } }).miss;
    expect([missAt(most), missAt(most + 1)?.why]).toEqual([null, 'too-far']);
    expect(game.attempt(game.moveCommand('figure', id, input.gaits[0].id, ahead(most + 1)))).toContain(
      diagonal === 1 ? '35 ft' : '37.5 ft',
    );
    game.move('figure', id, input.gaits[0].id, ahead(most));
    expect(game.stance('figure')).toMatchObject({ q: 30 + most, r: 30 + most });
  },
);

test.each(RULESETS)('a saved scene of $title has a measure only if the rules take one', (ruleset) => {
  const { measure, ...bare } = tableWith(FIVE_FEET).state.scene;
  const isRead = (scene) => recordSchemas(ruleset).scene.safeParse(scene).success;
  const takesOne = ruleset.id === 'any-game';
  expect([isRead({ ...bare, measure }), isRead(bare)]).toEqual([takesOne, !takesOne]);
});

test.each([
  [1, 6],
  [1.5, 4],
])('where a diagonal counts %s, traffic at 30 feet a round goes %i squares along one', (diagonal, squares) => {
  const game = tableWith({ ...FIVE_FEET, diagonal }, ['vehicle', 'figure'], { heading: 45 });
  game
    .run({ type: 'fight', on: false })
    .run({ type: 'order', units: ['vehicle'], order: { kind: 'traffic', speed: 6 } });
  game.run({ type: 'fight', on: true }).act('figure', 'end-turn');
  expect(game.stance('vehicle')).toMatchObject({ q: 30 + squares, r: 30 - squares });
});
