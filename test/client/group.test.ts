import { signal } from '@preact/signals';
import { describe, expect, test, vi } from 'vitest';
import { duplicateUnits } from '../../src/client/duplicate';
import { clipOf } from '../../src/client/group/clipboard';
import { Group } from '../../src/client/group/group';
import { GRID_KINDS, GRIDS } from '../../src/geometry/grid';
import { distance } from '../../src/geometry/point';
import { MAX_MESSAGE_BYTES } from '../../src/protocol/messages';
import { wall } from '../../src/world/scenery';
import { boardOn } from '../support/board';
import { at, fight } from '../support/speed-bands';

const SHIFT = { button: 'alternate' };
const FOES = ['a', 'b', 'c'];
const settled = () => new Promise((done) => setTimeout(done));

/** The party's tank, whose turn it is, and three foes in an L. */
function table({ clipboard = signal(null), ...scene } = {}) {
  const sheet = at('stationary', 0);
  const foe = (id, q, r) => ({ id, template: 'pickup', sheet, q, r });
  const units = [{ id: 'tank', sheet, q: 4, r: 10 }, foe('a', 10, 10), foe('b', 12, 10), foe('c', 10, 13)];
  const game = fight({ units, size: 40, ...scene });
  const screen = boardOn(game);
  const { board } = screen;
  board.group = new Group(board, clipboard);
  board.camera.frame([game.unit('a').pose], 0, 30, false);
  const selected = () => board.selection.units.value.map(({ id }) => id);
  const stances = (ids = FOES) => ids.map((id) => Object.values(game.stance(id)));
  return { ...screen, game, group: board.group, selected, stances };
}

describe('selecting', () => {
  test('a box with Shift takes the units in it, and a plain drag still pans', () => {
    const { board, drag, selected } = table();
    drag({ q: 8, r: 8 }, { q: 14, r: 11 }, SHIFT);
    expect(selected()).toEqual(['a', 'b']);
    const { x } = board.camera.viewport.value.centre;
    drag({ q: 15, r: 8 }, { q: 13, r: 8 });
    expect(board.camera.viewport.value.centre.x).toBeCloseTo(x + 2);
    expect(selected()).toEqual(['a', 'b']);
  });

  test('Shift-click adds and takes away, and leaves out whoever merely has the turn', () => {
    const { game, tap, selected } = table();
    for (const id of [...FOES, 'b']) tap(game.unit(id).pose, SHIFT);
    expect(selected()).toEqual(['a', 'c']);
    tap(game.unit('c').pose);
    expect(selected()).toEqual(['c']);
  });

  test('Shift-click still pins a waypoint while a move is planned', async () => {
    const game = fight({
      units: [
        { id: 'tank', sheet: at('slow', 6) },
        { id: 'foe', q: 120 },
      ],
    });
    const { board, tap } = boardOn(game);
    board.group = new Group(board);
    tap(game.unit('tank').pose);
    await vi.waitFor(() => expect(board.plan.cells.reachMap.value).toBeTruthy());
    tap({ q: 100, r: 98 }, SHIFT);
    await vi.waitFor(() => expect(board.plan.machine.constraints.value.waypoints).toHaveLength(1));
  });

  test('with no Shift key, taps and boxes select until the mode is left', () => {
    const { game, board, group, tap, drag, selected } = table();
    group.enter('selecting');
    tap(game.unit('c').pose);
    tap({ q: 15, r: 15 });
    drag({ q: 8, r: 8 }, { q: 14, r: 11 });
    expect(selected()).toEqual(['c', 'a', 'b']);
    board.pick('fog');
    expect(group.mode.value).toBeNull();
  });

  test('a right click on one of several opens the menu on them all, and they outlast the turn and one’s removal', async () => {
    const { game, board, tap, selected } = table();
    board.selection.selectAll(FOES);
    tap(game.unit('b').pose, { button: 'menu' });
    expect(board.quickMenu.request.value.units).toEqual(FOES);
    const { unit, offer } = board.selection.turnEnd.value;
    await board.link.send({ type: 'act', unit: unit.id, offer: offer.id, choice: { kind: 'none' } });
    await board.link.send({ type: 'remove', unit: 'a' });
    expect(selected()).toEqual(['b', 'c']);
  });
});

describe.each(GRID_KINDS)('on %s cells, a group', (grid) => {
  test('moves into cells that its own members leave, as one step', () => {
    const { game, board, drag, stances } = table({ grid });
    const before = stances();
    board.selection.selectAll(FOES);
    drag({ q: 10, r: 10 }, { q: 12, r: 10 });
    expect(stances()).toEqual([
      [12, 10, 0],
      [14, 10, 0],
      [12, 13, 0],
    ]);
    game.run({ type: 'undo' });
    expect(stances()).toEqual(before);
  });

  test('keeps its shape through every turn, and comes back to where it began', async () => {
    const { game, board, group, stances } = table({ grid });
    const gaps = () => FOES.map((id, index) => distance(game.unit(id).pose, game.unit(FOES.at(index - 1)).pose));
    const [before, gapsBefore, ways] = [stances(), gaps(), GRIDS[grid].directions.length];
    board.selection.selectAll(FOES);
    for (let turns = 1; turns <= ways; turns++) {
      group.mover.turn(1);
      await settled();
      expect(FOES.map((id) => game.stance(id).facing)).toEqual(Array(3).fill(turns % ways));
      // On a diagonal of squares, each of two units is rounded by up to half a cell's diagonal.
      const slack = grid === 'square' && turns % 2 === 1 ? Math.SQRT2 : 1e-9;
      for (const [index, gap] of gaps().entries()) expect(Math.abs(gap - gapsBefore[index])).toBeLessThan(slack);
    }
    expect(stances()).toEqual(before);
  });

  test('stops whole at the edge of the map', () => {
    const { board, drag, stances } = table({ grid });
    board.selection.selectAll(FOES);
    drag({ q: 10, r: 10 }, { x: 70, y: 16 });
    const [[q, r], ...others] = stances();
    expect(others).toEqual([
      [q + 2, r, 0],
      [q, r + 3, 0],
    ]);
    expect(GRIDS[grid].centre({ q: q + 2, r }).x).toBeGreaterThan(38);
  });
});

test('a quarter turn to the right takes east to south', async () => {
  const { board, group, stances } = table();
  board.selection.selectAll(['a', 'b']);
  group.mover.turn(1);
  group.mover.turn(1);
  expect(stances(['a', 'b'])).toEqual([
    [11, 9, 2],
    [11, 11, 2],
  ]);
});

test('a member steps round a wall, and is back in its place beyond it', async () => {
  const features = wall('brick', 'dm', [13.5, 10.1], [13.5, 10.9]).map((each) => ({ ...each, id: 'wall' }));
  const { board, group, stances } = table({ features });
  board.selection.selectAll(FOES);
  group.mover.nudge({ x: 1, y: 0 });
  await settled();
  expect(stances(['a', 'c'])).toEqual([
    [11, 10, 0],
    [11, 13, 0],
  ]);
  expect(stances(['b'])).not.toEqual([[13, 10, 0]]);
  group.mover.nudge({ x: 1, y: 0 });
  expect(stances()).toEqual([
    [12, 10, 0],
    [14, 10, 0],
    [12, 13, 0],
  ]);
});

describe('the clipboard', () => {
  test('pastes into another encounter, in formation round the point, and selects the copies', async () => {
    const clipboard = signal(null);
    const [here, there] = [table({ clipboard }), table({ clipboard })];
    here.group.copy(['a', 'b'].map((id) => here.game.unit(id)));
    there.group.enter('pasting');
    there.tap({ q: 20, r: 15 });
    await settled();
    expect(there.stances(there.selected())).toEqual([
      [19, 15, 0],
      [21, 15, 0],
    ]);
    expect(there.group.mode.value).toBeNull();
  });

  test('holds a crowd of one kind, and refuses what could not be sent', () => {
    const { game, board, group } = table();
    const crowd = Array(150).fill(game.unit('a'));
    expect(JSON.stringify(crowd).length).toBeGreaterThan(MAX_MESSAGE_BYTES);
    expect(clipOf(game.ruleset, crowd).sheets).toHaveLength(1);
    group.copy(crowd);
    group.copy(crowd.map((unit) => ({ ...unit, notes: 'x'.repeat(2000) })));
    expect(board.nudge.value.text).toMatch(/too much to copy/);
    expect(group.clip).toBeNull();
  });

  test('duplicating again goes on along the row', async () => {
    const { game, board, selected, stances } = table();
    await duplicateUnits(board, [game.unit('c')]);
    await duplicateUnits(board, board.selection.units.value);
    const [[q, r]] = stances(selected());
    expect([game.unit(selected()[0]).name, r]).toEqual(['c 3', 13]);
    expect(q).toBeGreaterThan(11);
  });
});
