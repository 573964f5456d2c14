import { describe, expect, test } from 'vitest';
import { PIECES } from '../../../src/client/tools/edit/pieces';
import { withLink } from '../../../src/client/tools/edit/send';
import { whyNotKind } from '../../../src/engine/commands/scenery/build';
import { isScenery } from '../../../src/road-tiles/hazards';
import { generateMap } from '../../../src/world/generate';
import { building, door, numbered, patch, prop, traced, wall, zone } from '../../../src/world/scenery';
import { areNeighbours } from '../../../src/world/zone-map';
import { boardOn } from '../../support/board';
import { chase } from '../../support/chase';
import { BARE_FIGHTS } from '../../support/scenery';
import { fight } from '../../support/speed-bands';

const p = (x, y) => ({ x, y });
const settled = () => new Promise((resolve) => setTimeout(resolve));

function editing(game) {
  const screen = boardOn(game);
  screen.board.pick('edit');
  const { edit } = screen.board.tools;
  const take = (label) => edit.choose(PIECES.find((piece) => piece.label === label));
  return { ...screen, game, edit, take, features: () => game.state.all('feature') };
}

const onSquares = (...newFeatures) => fight({ features: numbered(newFeatures), units: [{ id: 'tank', q: 10, r: 20 }] });
const editingWith = (...newFeatures) => editing(onSquares(...newFeatures));

describe.each(BARE_FIGHTS)('in a fight of $title', ({ open }) => {
  test('one drag draws any piece, as one step of undo', () => {
    const { game, edit, drag, features } = editing(open());
    for (const piece of PIECES) {
      edit.choose(piece);
      drag(p(60, 60), p(66, 64));
      expect(features()[0]?.kind, piece.label).toBe(piece.kind);
      game.run({ type: 'undo' });
      expect(features(), piece.label).toEqual([]);
    }
  });
});

test('corners snap to the grid, to a corner that is there, or to nothing', () => {
  const { edit, take, drag, features } = editingWith(building('tile', [3.3, 3.3, 2, 2]));
  take('Cliff');
  drag(p(5.35, 5.25), p(8.8, 7.2));
  expect(features()[1].line).toEqual([p(5.3, 5.3), p(9, 7)]);
  edit.snaps.value = false;
  drag(p(5.35, 5.25), p(8.8, 7.2));
  expect(features()[2].line).toEqual([p(5.35, 5.25), p(8.8, 7.2)]);
});

test('taps give corners one by one, Backspace takes one back, and the first corner closes the shape', () => {
  const { edit, take, tap, features } = editingWith();
  take('Water');
  for (const corner of [p(2, 2), p(8, 2), p(9, 9)]) tap(corner);
  edit.remove();
  for (const corner of [p(5, 6), p(2, 2)]) tap(corner);
  expect(features()).toMatchObject([{ surface: 'water', outline: [p(2, 2), p(8, 2), p(5, 6)] }]);
});

test('Escape drops the corners, then the piece, then the tool, and draws nothing', () => {
  const { board, edit, take, tap, features } = editingWith();
  take('Fence');
  tap(p(2, 2));
  const states = [1, 2, 3].map(() => {
    board.escape();
    return [edit.sketch.corners.value.length, edit.piece.value?.label, board.toolName.value];
  });
  expect(states).toEqual([
    [0, 'Fence', 'edit'],
    [0, undefined, 'edit'],
    [0, undefined, 'drive'],
  ]);
  expect(features()).toEqual([]);
});

test('a building is moved by whole cells, resized about its far corner, turned and erased', async () => {
  const { edit, drag, features } = editingWith(building('tile', [2, 2, 4, 2]));
  drag(p(3, 3), p(6.2, 3.9));
  await settled();
  expect(features()[0].centre).toEqual(p(7, 4));
  drag(p(9, 5), p(11.1, 7.9));
  await settled();
  expect(features()[0]).toMatchObject({ centre: p(8, 5.5), width: 6, length: 5 });
  edit.turn(-1);
  expect(features()[0]).toMatchObject({ centre: p(8, 5.5), heading: 345 });
  edit.remove();
  expect(features()).toEqual([]);
});

test('a straight run of panels moves as one, and leaves the wall round the corner', () => {
  const { drag, features } = editingWith(...wall('brick', 'dm', [2, 2], [8, 2], [8, 4]));
  drag(p(4.6, 2), p(4.6, 7));
  expect(features().map(({ from, to }) => [from.x, from.y, to.x, to.y])).toEqual([
    [2, 7, 4, 7],
    [4, 7, 6, 7],
    [6, 7, 8, 7],
    [8, 2, 8, 4],
  ]);
});

test('a door cuts its own gap in a wall', () => {
  const { take, drag, features } = editingWith(...wall('brick', 'dm', [2, 2], [8, 2]));
  take('Door');
  drag(p(3, 2.1), p(5, 1.9));
  expect(
    features()
      .map(({ style, from, to }) => `${from.x}-${to.x} ${style}`)
      .sort(),
  ).toEqual(['2-3 brick', '3-5 door', '5-6 brick', '6-8 brick']);
});

describe('while a wall is being traced', () => {
  function tracing() {
    const screen = editingWith(traced([1, 9], [5, 9]));
    screen.take('Traced wall');
    for (const corner of [p(2, 2), p(8, 2), p(8, 6)]) screen.tap(corner);
    return screen;
  }

  test.each([
    ['another piece', ({ take }) => take('Door')],
    ['the eraser', ({ edit }) => edit.choose('erase')],
    ['another tool', ({ board }) => board.pick('ruler')],
  ])('choosing %s builds it', (_, choose) => {
    const screen = tracing();
    choose(screen);
    expect(screen.features().slice(1)).toMatchObject([
      { style: 'traced', from: p(2, 2), to: p(8, 2) },
      { style: 'traced', from: p(8, 2), to: p(8, 6) },
    ]);
  });

  test('undo and redo step through its corners, and a new corner ends the redoing', () => {
    const { edit, tap } = tracing();
    const { sketch } = edit;
    expect(['undo', 'undo', 'redo'].map((way) => sketch.travel(way))).toEqual([true, true, true]);
    expect(sketch.corners.value).toEqual([p(2, 2), p(8, 2)]);
    tap(p(9, 4));
    expect(['redo', 'undo', 'undo', 'undo', 'undo'].map((way) => sketch.travel(way))).toEqual([
      false,
      true,
      true,
      true,
      false,
    ]);
  });
});

describe('a door that is moved', () => {
  const spans = (features) =>
    features()
      .map(({ style, from, to }) => `${from.x},${from.y}-${to.x},${to.y} ${style}`)
      .sort();
  const doorway = (...more) =>
    editingWith(traced([1, 2], [3, 2]), door([3, 2], [5, 2]), traced([5, 2], [9, 2]), ...more);

  test('closes the wall behind it and cuts the one that it goes to, as one step', () => {
    const { game, drag, features } = doorway(traced([1, 6], [9, 6]));
    const before = spans(features);
    drag(p(4, 2), p(5, 6));
    expect(spans(features)).toEqual([
      '1,2-3,2 traced',
      '1,6-4,6 traced',
      '3,2-5,2 traced',
      '4,6-6,6 door',
      '5,2-9,2 traced',
      '6,6-9,6 traced',
    ]);
    game.run({ type: 'undo' });
    expect(spans(features)).toEqual(before);
  });

  test('by the arrows, twice, slides along its wall', async () => {
    const { edit, tap, features } = doorway();
    tap(p(4, 2));
    for (const _ of [1, 2]) {
      edit.nudge(p(1, 0));
      await settled();
    }
    expect(spans(features)).toEqual([
      '1,2-3,2 traced',
      '3,2-4,2 traced',
      '4,2-5,2 traced',
      '5,2-7,2 door',
      '7,2-9,2 traced',
    ]);
  });

  test('by one end is as wide as its gap', () => {
    const { tap, drag, features } = doorway();
    tap(p(4, 2));
    drag(p(5, 2), p(4, 2));
    expect(spans(features)).toEqual(['1,2-3,2 traced', '3,2-4,2 door', '4,2-5,2 traced', '5,2-9,2 traced']);
  });

  test('along a corridor does not wall it up', () => {
    const { drag, features } = editingWith(traced([3, 1], [3, 9]), traced([5, 1], [5, 9]), door([3, 2], [5, 2]));
    drag(p(4, 2), p(4, 6));
    expect(spans(features)).toEqual(['3,1-3,9 traced', '3,6-5,6 door', '5,1-5,9 traced']);
  });
});

test('ground moves only once it is selected, and a second tap reaches it under a prop', () => {
  const { edit, drag, tap, features } = editingWith(patch('dirt', [2, 2, 8, 8]), prop('rock', [4, 4], 2));
  drag(p(8, 8), p(9, 8));
  expect(features()[0].outline[0]).toEqual(p(2, 2));
  tap(p(4, 4));
  expect(edit.held.value.shape.kind).toBe('prop');
  tap(p(4, 4));
  expect(edit.held.value.shape.kind).toBe('area');
  drag(p(8, 8), p(9, 8));
  expect(features()[0].outline[0]).toEqual(p(3, 2));
});

test('a side’s middle adds a corner, and a right click takes it away', async () => {
  const { drag, tap, features } = editingWith(patch('dirt', [2, 2, 8, 8]));
  tap(p(5, 5));
  drag(p(6, 2), p(6, 1));
  await settled();
  expect(features()[0].outline).toEqual([p(2, 2), p(6, 1), p(10, 2), p(10, 10), p(2, 10)]);
  tap(p(6, 1), { button: 'alternate' });
  expect(features()[0].outline).toHaveLength(4);
});

test('one stroke of the eraser takes all that it passes over but the ground, as one step', () => {
  const { game, edit, drag, features } = editingWith(
    patch('dirt', [1, 1, 12, 8]),
    ...[3, 6, 9].map((x) => prop('rock', [x, 4], 1)),
  );
  edit.choose('erase');
  drag(p(2, 4), p(7, 4));
  expect(features().map(({ kind, centre }) => centre?.x ?? kind)).toEqual(['area', 9]);
  expect(game.run({ type: 'undo' }).state.all('feature')).toHaveLength(4);
});

test.each([
  ['city', 'tower'],
  ['docks', 'stack'],
  ['docks', 'crane'],
  ['docks', 'ship'],
])('in the generated %s, a %s is moved with its shape whole, and erased', async (style, form) => {
  const map = generateMap({ style, seed: 1, grid: 'square', scale: 'dm', width: 40, height: 40 });
  const { id: _, ...piece } = map.features.find(({ mass }) => mass?.form === form);
  const { edit, drag, features } = editingWith({ ...piece, centre: p(30, 30) });
  drag(p(30, 30), p(33, 32));
  await settled();
  expect(features()).toMatchObject([{ ...piece, centre: p(33, 32) }]);
  edit.remove();
  expect(features()).toEqual([]);
});

test('a value out of range is named, and not sent', async () => {
  const { edit, features } = editingWith(building('tile', [2, 2, 4, 2]));
  expect(await edit.send([{ ...features()[0], width: 900 }])).toBe('Width must be at most 200.');
  expect(features()[0].width).toBe(4);
});

test('a value that is saved by clicking on another thing leaves that thing selected', async () => {
  const { edit, tap, features } = editingWith(building('tile', [2, 2, 4, 2]), prop('rock', [9, 9], 2));
  tap(p(4, 3));
  const saving = edit.send([{ ...features()[0], name: 'Inn' }]);
  tap(p(9, 9));
  await saving;
  expect([features()[0].name, edit.held.value.shape.name]).toEqual(['Inn', 'Rock']);
});

test('a link is cut or added with one exception, and put back with none', () => {
  const [a, b, far] = numbered([0, 5, 30].map((x) => zone('Z', [x, 0], [x + 5, 0], [x + 5, 5], [x, 5])));
  expect(areNeighbours(...withLink(a, b, false))).toBe(false);
  expect(areNeighbours(...withLink(a, far, true))).toBe(true);
  const [cutA, cutB] = withLink(a, b, false);
  expect(withLink(cutB, cutA, true)).toEqual([b, a]);
});

test.each(['drive', 'ruler', 'sight', 'ping', 'place', 'add', 'fog'])(
  'the GM’s tap opens and shuts a door with the %s tool',
  (tool) => {
    const game = onSquares(door([12, 18], [14, 18]));
    const { board, tap } = boardOn(game);
    board.pick(tool);
    const states = [1, 2].map(() => {
      tap(p(13, 18));
      return game.state.all('feature')[0].open;
    });
    expect(states).toEqual([true, false]);
  },
);

test('a tap on a door while a move is being planned is an aim', () => {
  const game = onSquares(door([12, 18], [14, 18]));
  const { board, drag, tap } = boardOn(game);
  drag(game.unit('tank').pose, p(10.5, 17.5));
  tap(p(13, 18));
  expect([game.state.all('feature')[0].open, board.plan.aim.value.point.x]).toEqual([false, expect.closeTo(13, -0.1)]);
});

describe('on a rolling road', () => {
  const onRoad = () => editing(chase({ units: [{ id: 'scout', speed: 0 }] }));
  const held = (game, tile) => game.state.get('tile', tile).features.filter((feature) => !isScenery(feature));

  test('every piece that is offered can be drawn', () => {
    const { game, edit, drag } = onRoad();
    for (const piece of PIECES.filter(({ kind }) => !whyNotKind(game.state, kind))) {
      edit.choose(piece);
      drag(p(3, 1), p(6, 3));
      expect(held(game, '0,0')[0]?.kind, piece.label).toBe(piece.kind);
      game.run({ type: 'undo' });
    }
  });

  test('a prop that is dragged over a border changes tile, and stays selected', async () => {
    const { game, edit, take, drag, tap } = onRoad();
    take('Rock');
    tap(p(7, 0));
    edit.choose('select');
    await settled();
    drag(p(7, 0), p(13, 0));
    await settled();
    expect([held(game, '0,0'), held(game, '1,0')]).toMatchObject([[], [{ centre: p(13, 0) }]]);
    expect(edit.held.value.shape).toEqual(held(game, '1,0')[0]);
  });
});
