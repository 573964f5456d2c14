import { expect, test } from 'vitest';
import { commandSchema } from '../../../src/engine/commands/command';
import { caughtBy } from '../../../src/world/annotation';
import { boardOn } from '../../support/board';
import { fight } from '../../support/speed-bands';

const p = (x, y) => ({ x, y });
const settled = () => new Promise((resolve) => setTimeout(resolve));

function marking(kind) {
  const game = fight({ units: [{ id: 'tank', q: 10, r: 10 }] });
  const screen = boardOn(game);
  screen.board.marking.pick(kind);
  const drawings = () => game.state.all('annotation').map(({ drawing }) => drawing);
  return { ...screen, game, tool: screen.board.tools.annotate, drawings };
}

test('a circle is drawn in whole cells, moved, resized and erased, each as one step of undo', async () => {
  const { game, tool, drag, drawings } = marking('circle');
  const steps = [
    [() => drag(p(5, 5), p(8.2, 5)), [p(5, 5), p(8, 5)]],
    [() => drag(p(5, 5), p(6, 7)), [p(6, 7), p(9, 7)]],
    [() => drag(p(9, 7), p(6, 11.9)), [p(6, 7), p(6, 12)]],
    [() => tool.stretch(-1), [p(6, 7), p(6, 11)]],
    [() => tool.nudge(p(1, 0)), [p(7, 7), p(7, 11)]],
  ];
  for (const [gesture, points] of steps) {
    gesture();
    await settled();
    expect(drawings()).toEqual([{ kind: 'circle', points }]);
  }
  tool.remove();
  expect(drawings()).toEqual([]);
  for (const [, points] of steps.toReversed()) {
    game.run({ type: 'undo' });
    expect(drawings()).toEqual([{ kind: 'circle', points }]);
  }
});

test('two taps draw an arrow, and so do the keys', () => {
  const { board, tool, tap, drawings } = marking('arrow');
  tap(p(2, 2));
  tap(p(6, 2));
  expect(drawings()[0].points).toEqual([p(2, 2), p(6, 2)]);
  tool.tap();
  for (const _ of [1, 2, 3]) tool.nudge(p(0, 1));
  tool.tap();
  const { x, y } = board.camera.viewport.value.centre;
  expect(drawings()).toContainEqual({ kind: 'arrow', points: [p(x, y), p(x, y + 3)] });
});

test('a scribble of any length fits the limits, and a pinch draws nothing', () => {
  const { board, pixel, drawings } = marking('pen');
  const { pointers } = board;
  pointers.down(1, pixel(p(0, 0)), 'main');
  for (let n = 1; n < 900; n++) pointers.move(1, pixel(p(5 * (n % 2), n / 50)));
  pointers.up(1, pixel(p(0, 18)));
  const change = { kind: 'draw', id: 'a', private: false, drawing: drawings()[0] };
  expect(commandSchema.safeParse({ type: 'annotate', change }).success).toBe(true);

  const { zoom } = board.camera.viewport.value;
  pointers.down(1, p(900, 400), 'main');
  pointers.down(2, p(1000, 400), 'main');
  pointers.move(1, p(950, 400));
  for (const id of [1, 2]) pointers.up(id, p(950, 400));
  expect([drawings().length, board.camera.viewport.value.zoom]).toEqual([1, zoom / 2]);
});

test('typed words are kept when the tool is put down, and a text with none is erased', async () => {
  const { board, tool, tap, drawings } = marking('text');
  tap(p(5, 5));
  tool.type('Ford');
  board.pick('drive');
  await settled();
  expect(drawings()).toMatchObject([{ text: 'Ford' }]);
  board.marking.pick();
  tap(p(5, 5));
  tool.type(' ');
  tool.finish();
  expect(drawings()).toEqual([]);
});

test('“Only me” holds for every kind, and sight starts so', () => {
  const { marking: mark } = marking('sight').board;
  const privacy = () => ['sight', 'ruler', 'cone'].map((kind) => mark.pick(kind) ?? mark.isPrivate.value);
  expect(privacy()).toEqual([true, false, false]);
  mark.pick('sight');
  mark.setPrivate(true);
  expect(privacy()).toEqual([true, true, true]);
});

test('a shape catches whoever has any part in it, but a cone or a line spares the unit that it starts on', () => {
  const body = (id, x, y) => ({ id, pose: { x, y, heading: 0, altitude: 0 }, footprint: { length: 2, width: 1 } });
  const bodies = [
    body('source', 0, 0),
    body('edge', 5.4, 0),
    body('beyond', 5.6, 0),
    body('aside', 4, 2.5),
    body('behind', -3, 0),
  ];
  const caught = (kind) => caughtBy({ kind, points: [p(0, 0), p(5, 0)] }, bodies).map(({ id }) => id);
  expect(['circle', 'cone', 'line'].map(caught)).toEqual([
    ['source', 'edge', 'aside', 'behind'],
    ['edge', 'aside'],
    ['edge'],
  ]);
});
