import { describe, expect, test } from 'vitest';
import { sightLine, visibleFan } from '../../../src/engine/space/sight';
import { bearing } from '../../../src/geometry/angle';
import { distance } from '../../../src/geometry/point';
import { boxAround } from '../../../src/geometry/polygon';
import { straightHighway } from '../../../src/road-tiles/tables';
import { building, cliff, numbered, prop, smoke, wall } from '../../../src/world/scenery';
import { areaOf, unit, viewOf } from '../../world/sight-cases';

/** The answer, which must be the same from both ends. */
function sight(view, a, b, options?) {
  const answer = sightLine(view, a, b, options).sight;
  expect(sightLine(view, b, a, options).sight).toBe(answer);
  return answer;
}

const names = (view, a, b) => sightLine(view, a, b).inTheWay.map(({ name }) => name);
const [west, east] = [unit('west', 0, 0), unit('east', 20, 0)];
const across = (x, height) => ({ ...building('flat', [x - 0.1, -50, 0.2, 100]), height });
const panel = (from, to, thickness = 0.2) => ({ ...wall('brick', 'm', [0, 0], [1, 0])[0], from, to, thickness });
const allRound = (range) => ({ degrees: 0, width: 360, range });

describe('cracks', () => {
  const NUDGES = [-1e-9, 0, 1e-9].flatMap((x) => [-1e-9, 0, 1e-9].map((y) => ({ x, y })));
  const at = (x, y, nudge = { x: 0, y: 0 }) => ({ x: x + nudge.x, y: y + nudge.y });

  test.each([0.26, 1e-12])('nothing is seen through a T-junction of walls %d thick, however it is nudged', (thick) => {
    for (const joint of NUDGES) {
      const view = viewOf([
        panel(at(10, 10, joint), at(0, 10), thick),
        panel(at(10, 10), at(20, 10), thick),
        panel(at(10, 10), at(10, 20), thick),
      ]);
      for (const nudge of NUDGES) {
        const eye = at(5, 5, nudge);
        expect([sight(view, eye, at(15, 15)), sight(view, at(5, 5), at(15, 15, nudge))]).toEqual([
          'blocked',
          'blocked',
        ]);
        const fan = visibleFan(view, unit('eye', eye.x, eye.y), { degrees: 135, width: 40, range: 50 });
        expect(boxAround(fan).bottom).toBeLessThan(10.001);
      }
    }
  });

  test('buildings that meet at a corner block a line through it, and either alone is cover', () => {
    const [one, other] = [building('flat', [5, 0, 5, 5]), building('flat', [0, 5, 5, 5])];
    const sights = [[one, other], [one], [other]].map((houses) => sight(viewOf(houses), at(1, 1), at(9, 9)));
    expect(sights).toEqual(['blocked', 'cover', 'cover']);
  });

  test('a wall of panels blocks until one is smashed, and then the rest are cover', () => {
    const view = viewOf(wall('brick', 'm', [10, -8], [10, 8]));
    expect(sight(view, west, east)).toBe('blocked');
    const struck = view.all('feature')[1];
    view.apply([
      { kind: 'feature', id: struck.id, after: { ...struck, material: { ...struck.material, damage: 12 } } },
    ]);
    expect(sight(view, west, east)).toBe('cover');
  });

  test('a wall that both ends only stand against is not between them', () => {
    expect(sight(viewOf([building('flat', [-5, 0.5, 30, 3]), building('flat', [-3.5, -5, 3, 5.5])]), west, east)).toBe(
      'clear',
    );
  });
});

describe('heights', () => {
  const tall = (height) => [unit('west', 0, 0, { height }), unit('east', 20, 0, { height })];
  const line = (style) => wall(style, 'm', [10, -8], [10, 8]);
  const heap = (kind) => [prop(kind, [10, 0], 8)];

  test.each([
    ['a building', 8, [building('flat', [9, -4, 2, 8])]],
    ['a rock', 4, heap('rock')],
    ['scrap', 4, heap('scrap')],
    ['a brick wall', 3, line('brick')],
    ['a blockage', 3, heap('blockage')],
    ['a container', 2.6, heap('container')],
    ['a wreck', 1.4, heap('wreck')],
    ['a barrier', 1, line('barrier')],
    ['a wall with a height of its own', 12, [across(10, 12)]],
  ])('%s hides what is under %d m, and is cover to the rest', (_, metres, drafts) => {
    expect([metres - 0.01, metres].map((height) => sight(viewOf(drafts), ...tall(height)))).toEqual([
      'blocked',
      'cover',
    ]);
  });

  test('trees, fences and thickets are only ever cover, and a Collapse hides nothing', () => {
    const thicket = [{ ...smoke([10, 0], 4), style: 'thicket' }];
    const sights = [heap('tree'), line('fence'), thicket, heap('collapse')].map((drafts) =>
      sight(viewOf(drafts), ...tall(0.5)),
    );
    expect(sights).toEqual(['cover', 'cover', 'cover', 'clear']);
  });

  test('a bare point is 1.8 m tall', () => {
    expect([1.79, 1.81].map((height) => sight(viewOf([across(10, height)]), west.pose, east.pose))).toEqual([
      'cover',
      'blocked',
    ]);
  });

  test('the line from a top of 2 m to one of 10 m clears a 4 m wall after a quarter of the way', () => {
    const walker = unit('walker', 20, 0, { height: 10 });
    expect([4.8, 5.2].map((x) => sight(viewOf([across(x, 4)]), west, walker))).toEqual(['blocked', 'cover']);
  });

  test('a flyer at Low is hidden under the line of tops, covered under the line of bases, and clear over it', () => {
    const flyer = unit('flyer', 20, 0, { altitude: 1 });
    // The tops are 2 m and 12 m, and the bases 0 m and 10 m: they pass 8 m at 12 and at 16 cells.
    const sights = [11.8, 12.2, 15.8, 16.2].map((x) => sight(viewOf([across(x, 8)]), west, flyer));
    expect(sights).toEqual(['blocked', 'cover', 'cover', 'clear']);
  });

  test('High is 50 m, unless the table has altitudes of its own', () => {
    const flyers = [0, 20].map((x) => unit(`at ${x}`, x, 0, { altitude: 2 }));
    expect([50, 51].map((height) => sight(viewOf([across(10, height)]), ...flyers))).toEqual(['clear', 'cover']);
    expect(sight(viewOf([across(10, 8)]), ...flyers, { altitudeMetres: [0, 2, 5] })).toBe('blocked');
  });

  test('a flyer sees what is right under it', () => {
    expect(sight(viewOf([across(10, 8)]), west, unit('flyer', 0, 0, { altitude: 1 }))).toBe('clear');
  });
});

describe('a unit in between', () => {
  const rig = (more) => viewOf([], [west, east, unit('rig', 10, 0, { length: 6, height: 4, ...more })]);

  test('is in the way only if it is taller than the shorter end', () => {
    expect([2, 2.1].map((height) => sight(rig({ height }), west, east))).toEqual(['clear', 'blocked']);
    expect(sight(rig({ height: 3 }), west, unit('east', 20, 0, { height: 9 }))).toBe('cover');
    expect(names(rig(), west, east)).toEqual(['rig']);
  });

  test('is not when hidden, gone or overhead', () => {
    const sights = [{ hidden: true }, { present: false }, { altitude: 1 }].map((more) => sight(rig(more), west, east));
    expect(sights).toEqual(['clear', 'clear', 'clear']);
  });

  test('blocks flyers at its own altitude', () => {
    const flyers = [0, 20].map((x) => unit(`at ${x}`, x, 0, { altitude: 1 }));
    expect(sight(rig({ altitude: 1 }), ...flyers)).toBe('blocked');
  });

  test('never hides its own ghost', () => {
    expect(sight(rig(), west, unit('rig', 15, 0, { length: 6, height: 4 }))).toBe('clear');
  });
});

test('smoke blocks, but is cover when either end is in it, and nothing to those above it', () => {
  expect([10, 2, 18].map((x) => sight(viewOf([smoke([x, 0], 3)]), west, east))).toEqual(['blocked', 'cover', 'cover']);
  const flyers = [0, 20].map((x) => unit(`at ${x}`, x, 0, { altitude: 1 }));
  expect(sight(viewOf([smoke([10, 0], 3)]), ...flyers)).toBe('clear');
});

test('what blocks is listed nearest first, without what only gives cover', () => {
  const [tree, wreck] = [prop('tree', [3, 0], 1), prop('wreck', [17, 0], 1)];
  const view = viewOf([smoke([14, 0], 2), tree, prop('rock', [7, 0], 3), wreck]);
  expect([names(view, west, east), names(view, east, west)]).toEqual([
    ['Rock', 'Smoke'],
    ['Smoke', 'Rock'],
  ]);
  expect(names(viewOf([wreck, tree]), west, east)).toEqual(['Tree', 'Wreck']);
});

describe('a cliff that drops to the east of x = 0', () => {
  const cliffs = [{ degrees: 90, offset: 0, bend: 0, drops: true }];
  const tile = (more?) => viewOf([], [], [{ ...straightHighway({ q: 0, r: 0 }, 20), roads: [], cliffs, ...more }]);
  const at = (x, y = 0) => unit(`at ${x} ${y}`, x, y);

  test('hides the ground below from all but its brink', () => {
    // The line falls from 2 m to -4 m, so it is at the upper ground a third of the way along.
    expect([-3.9, -4.1].map((x) => sight(tile(), at(x), at(8)))).toEqual(['cover', 'blocked']);
    expect(names(tile(), at(-8, 5), at(4, -5))).toEqual(['Cliff']);
  });

  test('is nothing to two on the same side', () => {
    expect([-2, 2].map((x) => sight(tile(), at(x, -6), at(x, 6)))).toEqual(['clear', 'clear']);
  });

  test('lowers the scenery below it', () => {
    const features = numbered([{ ...prop('rock', [3, 0], 3), height: 5 }]);
    // Its top is at -1 m, and the line from a flyer's base has only come down to 2 m there.
    expect(sight(tile({ features }), unit('flyer', -3, 0, { altitude: 1 }), at(9))).toBe('clear');
    expect(sight(tile({ features }), at(3, -6), at(3, 6))).toBe('blocked');
  });

  test('is open where a highway runs through it, and ends at its tile', () => {
    const { roads } = straightHighway({ q: 0, r: 0 }, 20);
    expect([0, 6].map((y) => sight(tile({ roads }), at(-8, y), at(4, y)))).toEqual(['clear', 'blocked']);
    expect(sight(tile(), at(-1, 25), at(5, 6))).toBe('clear');
  });

  test('cuts the fan of one below it, and not of one above', () => {
    expect(boxAround(visibleFan(tile(), at(3), allRound(6))).left).toBeCloseTo(0, 1);
    expect(boxAround(visibleFan(tile(), at(-3), allRound(6))).right).toBeCloseTo(3, 1);
  });
});

describe('the visible fan', () => {
  const eastward = { degrees: 90, width: 90, range: 30 };
  const reach = (view, from = west) => Math.round(boxAround(visibleFan(view, from, eastward)).right);

  test('in the open is the wedge, from its centre, in steps of at most 4 degrees', () => {
    const [first, ...rim] = visibleFan(viewOf(), west, { degrees: 350, width: 42, range: 10 });
    expect(first).toEqual({ x: 0, y: 0 });
    expect(rim).toHaveLength(12);
    for (const point of rim) expect(distance(first, point)).toBeCloseTo(10);
    expect([rim[0], rim.at(-1)].map((point) => Math.round(bearing(first, point)))).toEqual([329, 11]);
  });

  test('all round leaves out the centre', () => {
    for (const point of visibleFan(viewOf(), west, allRound(10))) expect(distance(west.pose, point)).toBeCloseTo(10);
  });

  test('with no limit to its range fills a closed yard', () => {
    const yard = viewOf(wall('brick', 'm', [-10, -10], [30, -10], [30, 10], [-10, 10], [-10, -10]));
    expect(areaOf(visibleFan(yard, west, allRound(Infinity)))).toBeCloseTo((40 - 0.7) * (20 - 0.7), 3);
  });

  test('is cut by what is opaque and taller than the unit', () => {
    expect([2, 2.1].map((height) => reach(viewOf([across(10, height)])))).toEqual([30, 10]);
    expect(reach(viewOf([prop('tree', [5, 0], 9)]))).toBe(30);
    expect(reach(viewOf([across(10, 8)]), unit('flyer', 0, 0, { altitude: 1 }))).toBe(30);
    const rig = (more) => viewOf([], [unit('rig', 5, 0, { length: 12, width: 2, height: 4, ...more })]);
    expect([{}, { hidden: true }, { altitude: 1 }].map((more) => reach(rig(more)))).toEqual([4, 30, 30]);
  });

  test('is cut by smoke, unless the unit stands in it', () => {
    expect(reach(viewOf([smoke([5, 0], 4)]))).toBeLessThan(5);
    expect(reach(viewOf([smoke([3, 0], 4)]))).toBe(30);
  });

  test('from inside a building is only its centre', () => {
    expect(visibleFan(viewOf([building('flat', [-2, -2, 4, 4])]), west, eastward)).toEqual([{ x: 0, y: 0 }]);
  });
});

describe('a cliff on a fixed map', () => {
  // The ground is 6 m lower to the east of x = 10. Each unit is 2 m tall.
  const drop = cliff([10, 40], [10, -40]);
  const view = viewOf([drop]);
  const at = (x, extra = {}) => unit(`at ${x}`, x, 0, extra);

  test('hides its foot from anyone who stands back, and is named', () => {
    // The line from top to top falls from 2 m to -4 m, so it is at the brink's level a third of the way along.
    expect(sight(view, at(0), at(12))).toBe('blocked');
    expect(sight(view, at(0), at(25))).toBe('blocked');
    expect(sight(view, at(0), at(35))).toBe('cover');
    expect(sight(view, at(9.4), at(14))).toBe('cover');
    expect(names(view, at(0), at(12))).toEqual(['Cliff']);
  });

  test('does nothing between two on the same level, past its end, or to an aircraft', () => {
    expect(sight(view, at(0), at(9))).toBe('clear');
    expect(sight(view, at(11), at(30))).toBe('clear');
    expect(sight(view, unit('a', 0, 45), unit('b', 12, 45))).toBe('clear');
    expect(sight(view, at(0, { altitude: 2 }), at(14))).toBe('clear');
  });

  test('lowers the scenery below it', () => {
    const shed = across(14, 5);
    expect(sight(viewOf([shed]), at(9.4), at(60))).toBe('blocked');
    // Its top is 1 m under the brink, where the line is still 1.5 m above.
    expect(sight(viewOf([drop, shed]), at(9.4), at(60))).toBe('cover');
  });

  test('a gorge between two cliffs leaves its rims in plain sight of each other', () => {
    const gorge = viewOf([drop, cliff([20, -40], [20, 40])]);
    expect(sight(gorge, at(0), at(30))).toBe('clear');
    expect(sight(gorge, at(0), at(15))).toBe('blocked');
  });

  test('cuts the fan from below, and not from above', () => {
    const reach = (x) => boxAround(visibleFan(view, at(x), allRound(20)));
    expect(reach(15).left).toBeCloseTo(10, 1);
    expect(reach(5).right).toBeCloseTo(25, 1);
  });
});
