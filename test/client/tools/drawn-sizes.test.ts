import { expect, test } from 'vitest';
import { boardOn } from '../../support/board';
import { at, fight } from '../../support/speed-bands';

const NOSE = { q: 100, r: 99 };

test('a press on a vehicle’s nose selects it, though that is over the next cell', () => {
  const { board, tap } = boardOn(fight({ units: [{ id: 'tank', q: 90 }, { id: 'foe' }] }));
  tap(NOSE);
  expect(board.selection.unit.value.id).toBe('foe');
});

test('with a reach showing, a tap on the cell under the mover’s own nose plans a move there', () => {
  const units = [
    { id: 'tank', sheet: at('stationary', 0) },
    { id: 'foe', q: 110 },
  ];
  const { board, tap } = boardOn(fight({ units }));
  tap({ q: 100, r: 100 });
  tap(NOSE);
  expect(board.plan.cells.move.value.plan.end).toMatchObject(NOSE);
});
