import { expect, test, vi } from 'vitest';
import { arrowOf } from '../../../src/client/tools/edit/start';
import { Feed } from '../../../src/engine/visibility/feed';
import { building, numbered, patch } from '../../../src/world/scenery';
import { boardOn } from '../../support/board';
import { fight } from '../../support/speed-bands';

const p = (x, y) => ({ x, y });
const settled = () => new Promise((resolve) => setTimeout(resolve));
const DRAWN = { centre: p(8, 22), length: 8, width: 4, heading: 90, speed: 0 };

async function drawn(...features) {
  const game = fight({ features: numbered(features), units: [{ id: 'tank', q: 10, r: 30 }] });
  const screen = boardOn(game);
  screen.board.pick('edit');
  const { edit } = screen.board.tools;
  edit.choose('start');
  screen.drag(p(4, 20), p(12, 24));
  await settled();
  return { ...screen, game, edit, start: () => game.state.scene.start };
}

test('the start area is drawn, moved, resized, turned and erased, each as one step of undo', async () => {
  const { game, board, edit, drag, start } = await drawn();
  const gestures = [
    [() => drag(p(8, 22), p(10, 22)), { centre: p(10, 22) }],
    [() => drag(p(14, 24), p(16, 26)), { centre: p(11, 23), length: 10, width: 6 }],
    [() => drag(arrowOf(start(), board.camera.viewport.value.zoom)[1], p(11.5, 40)), { heading: 180 }],
    [() => edit.turn(-1), { heading: 135 }],
    [() => edit.nudge(p(0, -1)), { centre: p(11, 22) }],
  ];
  const steps = [DRAWN];
  for (const [gesture, change] of gestures) {
    gesture();
    await settled();
    steps.push({ ...steps.at(-1), ...change });
    expect(start()).toEqual(steps.at(-1));
  }
  edit.remove();
  for (const step of [undefined, ...steps.toReversed()]) {
    expect(start()).toEqual(step);
    game.run({ type: 'undo' });
  }
  expect(start()).toBeUndefined();
});

test('taps go down through a house, the start area and the ground, and a stray drag only pans', async () => {
  const { edit, tap, drag, start } = await drawn(patch('dirt', [0, 10, 30, 30]), building('tile', [5, 21, 2, 2]));
  edit.backOut();
  drag(p(10, 22), p(11, 22));
  expect(start()).toEqual(DRAWN);
  const picked = [0, 1, 2].map(() => {
    tap(p(6, 22));
    return edit.start.selected.value ? 'start' : edit.held.value.shape.kind;
  });
  expect(picked).toEqual(['building', 'start', 'area']);
});

test('players are told nothing of it, and it cannot be put off the map', async () => {
  const { game } = await drawn();
  game.run({ type: 'fog', change: { kind: 'mode', mode: 'sight' } });
  const feed = new Feed(game.table, game.seats[1]);
  expect(feed.snapshot().puts.find(({ kind }) => kind === 'scene').after).not.toHaveProperty('start');
  game.run({ type: 'start-area', area: { ...DRAWN, speed: 5 } });
  expect(feed.update(game.applied.at(-1))).toBeNull();
  expect(game.attempt({ type: 'start-area', area: { ...DRAWN, centre: p(-5, 0) } })).toBe('That is off the map.');
  expect(game.attempt({ type: 'start-area', area: null }, game.seats[1])).toBe('Only the GM can do that.');
});

test('under fog, changing it leaves the walls unjudged, as changing the size of the map does not', async () => {
  const { game } = await drawn(building('tile', [5, 21, 2, 2]));
  game.run({ type: 'fog', change: { kind: 'mode', mode: 'painted' } });
  const feed = new Feed(game.table, game.seats[1]);
  feed.snapshot();
  const judgesAll = (command) => {
    game.run(command);
    const listed = vi.spyOn(game.state.entries('feature'), 'values');
    feed.update(game.applied.at(-1));
    const count = listed.mock.calls.length;
    listed.mockRestore();
    return count > 0;
  };
  expect(judgesAll({ type: 'start-area', area: { ...DRAWN, speed: 5 } })).toBe(false);
  expect(judgesAll({ type: 'edit', subject: { kind: 'scene' }, path: ['width'], value: 90 })).toBe(true);
});
