import { describe, expect, test } from 'vitest';
import { crewSlotsAt } from '../../src/engine/commands/seating';
import { toward } from '../../src/geometry/angle';
import { GRIDS } from '../../src/geometry/grid';
import { toMap, toScreen } from '../../src/geometry/viewport';
import { handleRadius } from '../../src/world/drawn/token';
import { boardOn } from '../support/board';
import { aloft, at, fight } from '../support/speed-bands';
import { ahead, PLAYER } from '../support/table';

const START = { q: 100, r: 100 };
const up = (cells) => ({ q: 100, r: 100 - cells });

function cruising() {
  const game = fight({
    units: [
      { id: 'tank', sheet: at('cruising', 10) },
      { id: 'foe', template: 'bike', q: 104, r: 94 },
    ],
  });
  return { game, ...boardOn(game) };
}

describe.each(['flat-hex', 'pointy-hex'])('on %s', (kind) => {
  const grid = GRIDS[kind];
  // Far enough along the other axis that each of these rows or columns is on the map.
  const starts =
    kind === 'flat-hex'
      ? [
          [41, 21],
          [40, 20],
          [80, -7],
        ]
      : [
          [21, 41],
          [20, 40],
          [-7, 80],
        ];

  test.each([1, 2, 4, 10])(
    'a vehicle %i cells long moves 5 cells in every heading, by drag and by keyboard alike',
    async (length) => {
      for (const [q, r] of starts) {
        for (const [facing, way] of grid.directions.entries()) {
          const goal = { q: q + 5 * way.q, r: r + 5 * way.r };
          for (const byKeyboard of [false, true]) {
            const sheet = { ...at('slow', 3), length, width: 0.8 };
            const game = fight({
              grid: kind,
              scale: 'm',
              units: [{ id: 'car', template: 'bus', q, r, facing, sheet }],
            });
            const { board, drag } = boardOn(game);
            if (byKeyboard) arrowTo(board, grid, { q, r }, goal);
            else drag({ q, r }, goal);
            await board.plan.confirm();
            expect(game.unit('car').pose).toEqual({ ...grid.centre(goal), heading: way.degrees, altitude: 0 });
          }
        }
      }
    },
  );
});

/** Presses whichever arrow key points most nearly at the goal, as a person would. */
function arrowTo(board, grid, from, goal) {
  const target = grid.centre(goal);
  for (let presses = 0; presses < 20; presses++) {
    const at = grid.centre(grid.cellAt(board.plan.aim.value?.point ?? grid.centre(from)));
    const [x, y] = [target.x - at.x, target.y - at.y];
    if (Math.hypot(x, y) < 0.1) return;
    const sideways = grid.kind === 'flat-hex' ? Math.abs(x) > 0.1 : Math.abs(y) < 0.1;
    board.tools.drive.nudge(sideways ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) });
  }
}

test('pressing a vehicle shows its reach, and tapping a cell plans what dragging does', () => {
  const [dragged, tapped] = [cruising(), cruising()];
  dragged.drag(START, up(12));
  tapped.tap(START);
  expect([tapped.board.plan.cells.reachMap.value.direct.length, tapped.board.plan.cells.move.value]).toEqual([3, null]);
  tapped.tap(up(12));
  expect(tapped.board.plan.cells.move.value.plan).toEqual(dragged.board.plan.cells.move.value.plan);
});

test('nothing is committed before Confirm, and Confirm clears the plan', async () => {
  const { game, board, drag } = cruising();
  drag(START, up(12));
  expect(game.applied).toEqual([]);
  await board.plan.confirm();
  expect([game.stance('tank').r, board.plan.cells.move.value, board.plan.cells.reachMap.value]).toEqual([
    88,
    null,
    null,
  ]);
  await board.link.send({ type: 'undo' });
  expect(board.plan.cells.move.value).toBeNull();
});

test('dragging onto an enemy proposes a Run Down, and dragging off it a Steer again', () => {
  const { board, drag } = cruising();
  drag(START, { q: 104, r: 94 });
  expect(board.plan.cells.move.value).toMatchObject({
    offer: { id: 'run-down' },
    preview: { impacts: [{ obstacle: 'foe' }] },
  });
  drag(START, { q: 103, r: 94 });
  expect(board.plan.cells.move.value).toMatchObject({ offer: { id: 'steer' }, preview: { impacts: [] } });
});

test('the handle turns the ghost to a legal heading', () => {
  const { game, board, drag } = cruising();
  drag(START, up(12));
  const ghost = GRIDS.square.centre(up(12));
  const radius = handleRadius(game.unit('tank'), board.camera.viewport.value.zoom);
  drag(toward(ghost, 0, radius), toward(ghost, 80, radius));
  expect(board.plan.cells.move.value.plan.end).toEqual({ ...up(12), facing: 2 });
});

test('the gauge alone plans a straight move of that length', () => {
  const { board } = cruising();
  board.plan.cells.setSpeed('fast', 17);
  expect(board.plan.cells.move.value.plan).toMatchObject({ gait: 'fast', steps: ahead(17) });
  board.plan.cells.setSpeed('slow', 4);
  expect(board.plan.cells.move.value.plan).toMatchObject({ gait: 'slow', steps: ahead(4) });
});

test('a right click adds a waypoint, and a tap on it takes it away', () => {
  const { board, drag, tap } = cruising();
  drag(START, up(6));
  tap({ q: 97, r: 97 }, { button: 'alternate' });
  expect(board.plan.cells.move.value.plan.distance).toBe(9);
  tap({ q: 97, r: 97 });
  expect(board.plan.cells.move.value.plan.distance).toBe(6);
});

test('a tap and then a drag, with another finger resting on the glass, is one plan, and the camera stays', () => {
  const { board, pixel, tap, drag } = cruising();
  const { viewport } = board.camera;
  const before = viewport.value;
  board.pointers.down(9, pixel({ q: 90, r: 100 }), 'main');
  tap(START);
  drag(START, up(11), { id: 2 });
  board.pointers.up(9, pixel({ q: 90, r: 100 }));
  expect([board.plan.cells.move.value.plan.steps, viewport.value]).toEqual([ahead(11), before]);
});

test('a cancelled touch leaves no plan', () => {
  const { game, board, pixel } = cruising();
  board.pointers.down(1, pixel(START), 'main');
  board.pointers.move(1, pixel(up(11)));
  board.pointers.cancel(1);
  expect([board.plan.cells.move.value, game.applied]).toEqual([null, []]);
});

test('a pinch zooms about the fingers', () => {
  const { board } = cruising();
  const { viewport } = board.camera;
  const [zoom, held] = [viewport.value.zoom, toMap(viewport.value, { x: 100, y: 100 })];
  board.pointers.down(1, { x: 100, y: 100 }, 'main');
  board.pointers.down(2, { x: 200, y: 100 }, 'main');
  board.pointers.move(2, { x: 300, y: 100 });
  expect(viewport.value.zoom).toBeCloseTo(zoom * 2);
  expect(toMap(viewport.value, { x: 100, y: 100 })).toEqual({ x: expect.closeTo(held.x), y: expect.closeTo(held.y) });
});

test('the ruler counts a diagonal as 1.5', () => {
  const { board, drag } = cruising();
  board.pick('ruler');
  drag(START, { q: 104, r: 90 });
  expect(board.tools.ruler.reading.value.cells).toBe(12);
});

test('on a phone, a ghost that is put down at the edge of the map has its handle brought into view', () => {
  const { game } = cruising();
  const claims = crewSlotsAt(game.ruleset, game.state, new Map()).map(({ id }) => [id, PLAYER.id]);
  game.table.reseat(game.seats, new Map(claims), () => {});
  const { board, pixel } = boardOn(game, PLAYER);
  const { camera, pointers } = board;
  const stop = GRIDS.square.centre(up(11));
  camera.resize(390, 440);
  camera.lookAt({ x: stop.x, y: stop.y + 7 }, 13);
  const handle = toward(stop, 0, handleRadius(game.unit('tank'), 30));
  const handleAt = () => {
    camera.tick(0, true);
    return toScreen(camera.viewport.value, handle);
  };
  pointers.down(1, pixel(START), 'main');
  pointers.move(1, pixel(up(11)));
  expect(handleAt().y).toBeLessThan(0);
  pointers.up(1, pixel(up(11)));
  expect(handleAt()).toEqual({ x: expect.closeTo(195), y: expect.closeTo(26) });
});

test('a vehicle can be dragged from under an aircraft', () => {
  const game = fight({
    units: [
      { id: 'tank', sheet: at('cruising', 10) },
      { id: 'gunship', template: 'flyer', q: 104 },
    ],
  });
  aloft(game, 'gunship', 1).run({ type: 'place', unit: 'gunship', at: { ...GRIDS.square.centre(START), heading: 0 } });
  const { board, drag } = boardOn(game);
  drag(START, up(11));
  expect([board.selection.unit.value.id, board.plan.cells.move.value.plan.steps]).toEqual(['tank', ahead(11)]);
});
