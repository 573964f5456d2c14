import { describe, expect, test } from 'vitest';
import { AREA, HAZARD_PIECES } from '../../../src/client/tools/edit/ground';
import { commandSchema } from '../../../src/engine/commands/command';
import { chanceOf } from '../../../src/geometry/chance';
import { addCells, cellKey, GRID_KINDS, GRIDS } from '../../../src/geometry/grid';
import { between, cross, subtract } from '../../../src/geometry/point';
import { cellsIn, encloses } from '../../../src/geometry/ring';
import { hazardOverlay } from '../../../src/ui/map/overlays/ground-overlay';
import { HAZARDS, newHazard } from '../../../src/world/hazard';
import { boardOn } from '../../support/board';
import { chase } from '../../support/chase';
import { BARE_FIGHTS } from '../../support/scenery';
import { fight } from '../../support/speed-bands';
import { wagons } from '../../support/wagon';

const p = (x, y) => ({ x, y });
const box = (x, y, across, down) => [p(x, y), p(x + across, y), p(x + across, y + down), p(x, y + down)];
const settled = () => new Promise((resolve) => setTimeout(resolve));
const pieceOf = (label) => [...HAZARD_PIECES, AREA].find((piece) => piece.label === label);

function editing(game = fight({ units: [{ id: 'tank', q: 10, r: 20 }], size: 150 })) {
  const screen = boardOn(game);
  screen.board.pick('edit');
  const { edit } = screen.board.tools;
  const drawn = () => [...game.state.all('feature'), ...game.state.all('area')];
  return { ...screen, game, edit, drawn, take: (label) => edit.choose(pieceOf(label)) };
}

test.each(BARE_FIGHTS)('in $title, one drag draws any hazard, as one step of undo', ({ open }) => {
  const { game, edit, drag, drawn } = editing(open());
  const styles = HAZARD_PIECES.map((piece) => {
    edit.choose(piece);
    drag(p(60, 60), p(66, 64));
    const [{ style, outline }] = drawn();
    expect(encloses(outline, p(63.3, 62.3)), piece.label).toBe(true);
    game.run({ type: 'undo' });
    expect(drawn()).toEqual([]);
    return style;
  });
  expect(styles).toEqual(HAZARDS);
});

test('on the rolling road, a hazard goes onto its tile', () => {
  const { game, take, drag } = editing(chase({ units: [{ id: 'scout', speed: 0 }] }));
  take('Oil');
  drag(p(2, -1), p(5, 1));
  const hazards = game.state.all('tile').flatMap(({ features }) => features.filter(({ kind }) => kind === 'hazard'));
  expect(hazards).toMatchObject([{ style: 'oil' }]);
});

describe.each(['Mines', 'Area'])('%s', (label) => {
  test('is selected once drawn, and is moved, reshaped, copied and erased, each as one step of undo', async () => {
    const { game, edit, take, drag, drawn } = editing();
    const outlines = () => drawn().map(({ outline }) => outline);
    const steps = [
      [() => drag(p(2, 2), p(6, 4)), [box(2, 2, 4, 2)]],
      [() => drag(p(3.2, 3), p(4.2, 8)), [box(3, 7, 4, 2)]],
      [() => edit.duplicate(), [box(3, 7, 4, 2), box(8, 7, 4, 2)]],
      [() => drag(p(12, 9), p(14, 12)), [box(3, 7, 4, 2), box(8, 7, 4, 2).with(2, p(14, 12))]],
      [() => edit.remove(), [box(3, 7, 4, 2)]],
    ];
    take(label);
    for (const [act, expected] of steps) {
      act();
      await settled();
      edit.choose('select');
      expect(outlines()).toEqual(expected);
    }
    for (const [, expected] of [[null, []], ...steps.slice(0, -1)].reverse()) {
      game.run({ type: 'undo' });
      expect(outlines()).toEqual(expected);
    }
  });

  test('takes one cell when it is too small for any centre, or is tapped twice', async () => {
    const { edit, take, drag, tap, drawn } = editing();
    edit.snaps.value = false;
    take(label);
    drag(p(2.1, 2.1), p(2.4, 2.9));
    for (const _ of [1, 2]) tap(p(7.2, 5.8));
    expect(drawn().map(({ outline }) => cellsIn(GRIDS.square, outline))).toEqual([[{ q: 2, r: 2 }], [{ q: 7, r: 5 }]]);
  });

  test('has the corners that are tapped', () => {
    const { take, tap, drawn } = editing();
    take(label);
    for (const corner of [p(2, 2), p(8, 2), p(5, 6), p(2, 2)]) tap(corner);
    expect(drawn()).toMatchObject([{ outline: [p(2, 2), p(8, 2), p(5, 6)] }]);
  });
});

test('a hazard may be 100 cells across, and no more, whoever sends it', () => {
  const { edit, take, drag, drawn } = editing();
  take('Mines');
  drag(p(2, 2), p(103, 4));
  expect([drawn(), edit.trouble.value]).toEqual([[], expect.stringContaining('at most 100 cells across')]);
  drag(p(2, 2), p(102, 4));
  expect(drawn()).toHaveLength(1);
  const wider = { type: 'build', put: [{ ...drawn()[0], outline: box(2, 2, 101, 2) }], erase: [] };
  expect(commandSchema.safeParse(wider).success).toBe(false);
});

test('the limit on a hazard is given in the game’s own unit', () => {
  const { edit, take, drag } = editing(wagons([['us']]));
  take('Mines');
  drag(p(2, 2), p(103, 4));
  expect(edit.trouble.value).toContain('at most 500 ft across');
});

test.each(GRID_KINDS)('on %s, no step passes over a strip of spikes, whichever way it lies', (kind) => {
  const [grid, chance] = [GRIDS[kind], chanceOf(7)];
  for (let i = 0; i < 60; i++) {
    const ends = [
      { q: 0, r: 0 },
      { q: Math.round(chance(-9, 9)), r: Math.round(chance(6, 9)) },
    ];
    const [from, to] = ends.map(grid.centre);
    const [{ outline }] = pieceOf('Spikes').make([from, to], { grid: kind });
    const taken = new Set(cellsIn(grid, outline).map(cellKey));
    expect(ends.map(cellKey).filter((key) => !taken.has(key))).toEqual([]);
    const sideOf = (cell) => Math.sign(cross(subtract(to, from), subtract(grid.centre(cell), from)));
    const near = [0.35, 0.5, 0.65]
      .map((share) => grid.cellAt(between(from, to, share)))
      .flatMap((cell) => grid.directions.map((step) => addCells(cell, step)));
    const leaps = near.flatMap((cell) =>
      grid.directions
        .map((step) => [cell, addCells(cell, step)])
        .filter(([a, b]) => sideOf(a) !== sideOf(b) && !taken.has(cellKey(a)) && !taken.has(cellKey(b))),
    );
    expect(leaps).toEqual([]);
  }
});

test('an area that is asked for is numbered and handed over, and the tool that was in hand comes back', async () => {
  const { board, game, drag } = editing();
  board.pick('place');
  for (const name of ['Area 1', 'Area 2']) {
    const asked = board.drawArea();
    drag(p(2, 2), p(6, 4));
    expect([game.state.get('area', await asked).name, board.toolName.value]).toEqual([name, 'place']);
  }
  const dropped = board.drawArea();
  board.escape();
  expect([await dropped, board.toolName.value]).toEqual([null, 'place']);
});

test('in a fight, a hazard has a label only while it is hidden, edited or near a plan', () => {
  const features = [
    { id: 'a', ...newHazard('mud', box(2, 2, 4, 4), { cost: 3 }) },
    { id: 'b', ...newHazard('mines', box(30, 2, 4, 4), { hidden: true }) },
  ];
  const { board } = boardOn(fight({ features, units: [{ id: 'tank', q: 10, r: 20 }] }));
  const labels = (...path) =>
    hazardOverlay(board, path, 40)
      .labels.map(({ text, detail }) => `${text}: ${detail}`)
      .sort();
  expect(labels()).toEqual(['Mines: hidden']);
  expect(labels(p(9, 4))).toEqual(['Mines: hidden']);
  expect(labels(p(7, 4))).toEqual(['Mines: hidden', 'Mud: a third of speed']);
  board.pick('edit');
  expect(labels()).toEqual(['Mines: hidden', 'Mud: a third of speed']);
});
