import { expect, test } from 'vitest';
import { explainMiss } from '../../../src/client/planning/plan-words';
import { problemOf } from '../../../src/engine/space/move';
import { GRIDS } from '../../../src/geometry/grid';
import { NO_CONSTRAINTS } from '../../../src/movement/plan';
import { Planner } from '../../../src/movement/planner';
import { distancesOn } from '../../../src/world/distances';
import { audienceOf } from '../../support/audience';
import { at, fight, wall } from '../../support/speed-bands';

const cell = (right, up) => ({ point: GRIDS.square.centre({ q: 100 + right, r: 100 - up }) });

/** A battletank at (100, 100), facing north at Slow. It may go up to 15 cells. */
const slowTank = ({ others = [], ...options } = {}) =>
  fight({ ...options, units: [{ id: 'tank', sheet: at('slow', 0) }, ...others] });

function said(game, aim, { constraints = {}, offer = 'steer', view = game.state } = {}) {
  const { input } = game.offer('tank', offer);
  const { miss } = new Planner(problemOf(view, game.unit('tank'), input)).propose(
    { ...NO_CONSTRAINTS, ...constraints },
    aim,
  );
  return miss && explainMiss(miss, view, input.gaits, distancesOn({}, 'dm'));
}

const across = wall([60, 96], [140, 96]);
const door = { ...across, name: 'Door', style: 'door' };
const barn = { kind: 'building', id: 'barn', name: 'Barn', roof: 'tile', material: across.material };
const cliff = { id: 'cliff', kind: 'cliff', line: [across.from, across.to] };

test.each([
  ['Wall is in the way.', [across]],
  ['A shut door is in the way.', [door]],
  ['Barn is in the way.', [{ ...barn, centre: { x: 100, y: 96 }, length: 60, width: 1, heading: 90 }]],
  ['A cliff is in the way.', [cliff]],
  ['A shut door and Wall are in the way.', [door, { ...wall([60, 95], [140, 95]), id: 'outer' }]],
  [null, [{ ...door, open: true }]],
])('a drag beyond what bars the whole way says: %s', (words, features) => {
  expect(said(slowTank({ features }), cell(0, 7))).toBe(words);
});

test('a wall is named when it bars a waypoint or a ram', () => {
  const game = slowTank({ features: [across], others: [{ id: 'bike', template: 'bike', r: 93 }] });
  expect(said(game, cell(0, 2), { constraints: { waypoints: [cell(0, 6)] } })).toBe('Wall is in the way.');
  expect(said(game, { ...cell(0, 7), ram: 'bike' }, { offer: 'run-down' })).toBe('Wall is in the way.');
});

test('the edge of the map is named when the only way leaves the map and comes back', () => {
  // In metres it needs 6 cells to turn, and the map ends 3 ahead.
  const game = fight({ scale: 'm', size: 104, units: [{ id: 'tank', r: 100, facing: 4, sheet: at('slow', 0) }] });
  game.edit('tank', 'bandTops', { slow: 30, cruising: 31, fast: 32, maximum: 33 });
  expect(said(game, cell(-6, 0))).toBe('The edge of the map is in the way.');
});

test('a unit that plugs the way is named, unless the seat cannot see it', () => {
  const alley = [wall([100, 60], [100, 140]), { ...wall([101, 60], [101, 140]), id: 'east' }];
  const game = slowTank({ features: alley, others: [{ id: 'Lurker', r: 96 }] });
  expect(said(game, cell(0, 7))).toBe('Lurker is in the way.');
  game.edit('Lurker', 'hidden', true, 'profile');
  expect(said(game, cell(0, 7), { view: audienceOf(game).view() })).toBeNull();
});

test('a turn is too tight only if open ground would not help', () => {
  const tight = 'No legal path ends there: the turn is too tight.';
  expect(said(slowTank({ scale: 'm' }), cell(-9, -4))).toBe(tight);
  expect(said(slowTank({ scale: 'm', features: [wall([60, 90], [140, 90])] }), cell(-9, -4))).toBe(tight);
});

test('a stop that the chosen distance cannot reach says so', () => {
  expect(said(slowTank(), cell(0, 7), { constraints: { gait: 'slow', distance: 4 } })).toBe(
    'No path of exactly 4 dm ends there.',
  );
});
