import { describe, expect, test } from 'vitest';
import { laneHeading } from '../../../src/engine/space/road/lane';
import { HEXES } from '../../../src/road-tiles/lattice';
import { pointOn } from '../../../src/road-tiles/tile';
import { templateOf } from '../../../src/rules/speed-bands/templates';
import { road } from '../../../src/world/scenery';
import { boardOn } from '../../support/board';
import { chase } from '../../support/chase';
import { at, fight } from '../../support/speed-bands';

const [NORTH, EAST, SOUTH, WEST] = [0, 90, 180, 270];

/** A street that runs east along y = 20 and turns south at x = 40, and a pickup in a field. */
function town() {
  const features = [{ id: 'street', ...road('street', 4, [0, 20], [40, 20], [40, 60]) }];
  const sheet = at('stationary', 0);
  const units = [
    { id: 'pickup', template: 'pickup', sheet, q: 10, r: 10 },
    { id: 'foe', sheet, q: 2, r: 2 },
  ];
  const game = fight({ features, units, size: 60 });
  const screen = boardOn(game);
  const { add } = screen.board.tools;
  const take = (template = 'pickup') => {
    screen.board.pick('add');
    add.arm({ ...templateOf(template), id: template });
  };
  const headingAt = (q, r) =>
    game.state.all('unit').find(({ pose }) => pose.x === q + 0.5 && pose.y === r + 0.5).pose.heading;
  return { ...screen, game, add, take, headingAt };
}

describe('a vehicle that is added', () => {
  test.each([
    [10, 21, EAST],
    [10, 18, WEST],
    [38, 40, SOUTH],
    [41, 40, NORTH],
    // The inside of the bend, which is painted as an arc.
    [37, 22, 135],
    [10, 25, NORTH],
  ])('at %i, %i keeps to the right, and faces %i', (q, r, heading) => {
    const { take, tap, headingAt } = town();
    take();
    tap({ q, r });
    expect(headingAt(q, r)).toBe(heading);
  });

  test('turns from the way that its ghost faces, and the next one follows the road again', () => {
    const { add, take, tap, headingAt } = town();
    take();
    add.hover({ x: 10.5, y: 21.5 });
    add.turn(1);
    tap({ q: 14, r: 18 });
    take();
    tap({ q: 20, r: 18 });
    expect([headingAt(14, 18), headingAt(20, 18)]).toEqual([135, WEST]);
  });

  test('is left in hand by Shift, so seven take seven clicks and no turning', () => {
    const { take, tap, headingAt } = town();
    const cells = [4, 8, 12, 16, 20, 24, 28].map((q, index) => ({ q, r: index % 2 ? 18 : 21 }));
    take();
    for (const cell of cells) tap(cell, { button: 'alternate' });
    expect(cells.map(({ q, r }) => headingAt(q, r))).toEqual([EAST, WEST, EAST, WEST, EAST, WEST, EAST]);
  });

  test('is not a figure, which faces as it was held', () => {
    const { take, tap, headingAt } = town();
    take('rifleman');
    tap({ q: 10, r: 21 });
    expect(headingAt(10, 21)).toBe(NORTH);
  });
});

describe('a vehicle that is placed', () => {
  test('faces along each lane that it is put in, but not for a small correction in a fight', () => {
    const { game, board, drag } = town();
    board.pick('place');
    const headings = [
      { q: 10, r: 20 },
      { q: 10, r: 19 },
    ].map((to) => {
      drag(game.unit('pickup').pose, to);
      return game.unit('pickup').pose.heading;
    });
    expect(headings).toEqual([EAST, EAST]);
  });

  test('turns with the road, until the GM turns it', () => {
    const { game, board, drag } = town();
    board.pick('place');
    drag(game.unit('pickup').pose, { q: 10, r: 21 });
    drag(game.unit('pickup').pose, { q: 41, r: 40 });
    expect(game.unit('pickup').pose.heading).toBe(NORTH);
    board.tools.place.turn(1);
    drag(game.unit('pickup').pose, { q: 10, r: 10 });
    drag(game.unit('pickup').pose, { q: 10, r: 21 });
    expect(game.unit('pickup').pose.heading).toBe(45);
  });
});

test('on the rolling road, every lane leads onward, round a curve too', () => {
  const bend = { kind: 'highway', heading: 1, turn: 1, start: 0, end: 1 };
  const tile = { at: { q: 2, r: 0 }, heading: 1, roads: [bend], cliffs: [], features: [] };
  const game = chase({ units: [{ id: 'rider' }], laid: 1, tiles: [tile] });
  const rider = game.unit('rider');
  const headingAt = ({ x, y }) => laneHeading(game.state, { ...rider, pose: { x, y, heading: 270, altitude: 0 } });
  expect([-3, 0, 3, 6].map((r) => headingAt(HEXES.centre({ q: 0, r })))).toEqual([EAST, EAST, EAST, null]);
  expect([0.1, 0.9].map((share) => headingAt(pointOn(tile.at, bend, 20, share)))).toEqual([EAST, 150]);
});
