import { expect, test } from 'vitest';
import { boxesMeet, grow } from '../../src/geometry/polygon';
import { slideBetween, toScreen } from '../../src/geometry/viewport';
import { Layout } from '../../src/ui/map/layout';
import { overlay } from '../../src/ui/map/overlays/overlay';
import { TagPlaces } from '../../src/ui/map/tag-places';

const VIEW = { centre: { x: 0, y: 0 }, zoom: 20, rotation: 0, width: 1000, height: 800 };
const TAG = { width: 90, height: 26 };

test('tags that crowd round a point keep off each other and off the chrome, wherever the point is', () => {
  for (let x = 300; x < 560; x += 13) {
    const chrome = { left: 0, top: x + 20, right: 1000, bottom: 800 };
    const layout = new Layout(VIEW, overlay(), [chrome]);
    const boxes = [chrome];
    for (let tags = 0; tags < 4; tags++) {
      const box = layout.claim({ x, y: x }, 12, TAG);
      expect(boxes.filter((other) => boxesMeet(grow(box, -0.1), other))).toEqual([]);
      boxes.push(box);
    }
  }
});

test('a tag is kept on the screen only while its unit is', () => {
  const layout = new Layout(VIEW, overlay(), []);
  expect(layout.claim({ x: 2, y: 400 }, 12, TAG).left).toBeGreaterThanOrEqual(0);
  expect(layout.claim({ x: -300, y: 400 }, 12, TAG).left).toBe(-300 - TAG.width / 2);
});

test('a pan slides every point alike, even on a turned map, and a zoom is no slide', () => {
  const from = { ...VIEW, rotation: 90 };
  const to = { ...from, centre: { x: 3, y: -1 } };
  const [before, after] = [from, to].map((view) => toScreen(view, { x: 7, y: 5 }));
  expect(slideBetween(from, to).x).toBeCloseTo(after.x - before.x);
  expect(slideBetween(from, to).y).toBeCloseTo(after.y - before.y);
  expect(slideBetween(from, { ...to, zoom: 21 })).toBeNull();
});

test('in a crush, a tag is left out sooner than laid over another', () => {
  const [layout, places] = [new Layout(VIEW, overlay(), []), new TagPlaces()];
  const boxes = Array.from({ length: 30 }, (_, n) => places.claim(layout, `${n}`, { x: 500, y: 400 }, 12, TAG, false));
  const placed = boxes.filter(Boolean);
  expect(placed.length).toBeGreaterThan(3);
  for (const box of placed) expect(placed.filter((other) => boxesMeet(grow(box, -0.1), other))).toEqual([box]);
});

test('a moving unit’s tag keeps its side, and once it meets another it stays away until the move ends', () => {
  const places = new TagPlaces();
  const layOut = (x, moving) => {
    const layout = new Layout(VIEW, overlay(), []);
    places.begin(new Map(moving ? [['mover', {}]] : []));
    const parked = places.claim(layout, 'parked', { x: 500, y: 400 }, 12, TAG, false);
    const mover = places.claim(layout, 'mover', { x, y: 400 }, 12, TAG, false);
    return { parked, offset: mover && [mover.left - x, mover.top] };
  };
  const start = layOut(200, false);
  expect(layOut(300, true)).toEqual(start);
  for (const x of [500, 700]) expect(layOut(x, true)).toEqual({ ...start, offset: null });
  expect(layOut(700, false)).toEqual(start);
});
