import { expect, test } from 'vitest';
import { ONLY } from '../../src/engine/store/records';
import { State } from '../../src/engine/store/state';
import { Beams, skyPaintOf } from '../../src/render/light';
import { lamp, numbered, wall } from '../../src/world/scenery';

const SCENE = { name: 'Yard', grid: 'square', scale: 'dm', width: 100, height: 100, ground: 'grass', seed: 1 };
const NIGHT = { time: 'night' };
const ON = { headlights: true, fire: false };

const brick = (...corners) => wall('brick', 'dm', ...corners);
const put = (feature) => ({ kind: 'feature', id: feature.id, after: feature });
const under = (sky, features = []) =>
  new State([{ kind: 'scene', id: ONLY, after: { ...SCENE, sky } }, ...features.map(put)]);

function car(id, x, more = {}) {
  const size = { length: 2, width: 1 };
  const pose = { x, y: 50, heading: 0, altitude: 0 };
  return { id, art: 'car', look: 'normal', footprint: size, ...size, pose, alpha: 1, glow: ON, ...more };
}

test('a vehicle that moves has new lights, and one that stands keeps those that are already painted', () => {
  const [view, beams] = [under(NIGHT), new Beams()];
  const before = beams.of(view, [car('still', 10), car('moving', 20)]);
  const after = beams.of(view, [car('still', 10), car('moving', 21)]);
  expect(after.filter((beam) => before.some(({ paint }) => paint === beam.paint)).map(({ id }) => id)).toEqual([
    'still headlights',
    'still bulbs',
  ]);
  expect(after.find(({ id }) => id === 'moving headlights').pose.x).toBe(21);
});

test('a new wall has a standing vehicle’s beam painted again', () => {
  const [view, beams] = [under(NIGHT), new Beams()];
  const [before] = beams.of(view, [car('still', 10)]);
  view.apply(numbered(brick([5, 45], [15, 45])).map(put));
  expect(beams.of(view, [car('still', 10)])[0].paint).not.toBe(before.paint);
});

test('six crossing beams brighten the ground less than two would at full strength', () => {
  const view = under(NIGHT);
  const brightening = (cars) => new Beams().of(view, cars).reduce((product, { gain }) => product * (1 + gain), 1);
  const six = [0, 1, 2, 3, 4, 5].map((i) => car(`car-${i}`, 10 + i / 10));
  expect(brightening(six)).toBeLessThan(brightening(six.slice(0, 1)) ** 2);
});

test('nothing shines by day, or from a vehicle that runs dark', () => {
  expect(new Beams().of(under({ time: 'day', weather: 'rain' }), [car('a', 10)])).toEqual([]);
  expect(new Beams().of(under(NIGHT), [car('a', 10, { glow: { ...ON, headlights: false } })])).toEqual([]);
});

test('the GM sees the lights of an unseen unit at less than half their strength', () => {
  const [seen, , unseen] = new Beams().of(under(NIGHT), [car('seen', 10), car('unseen', 20, { alpha: 0.55 })]);
  expect(unseen.haze).toBeLessThan(seen.haze / 2);
  expect(unseen.haze).toBeGreaterThan(0);
});

test('ground is painted again when a wall outside it shades it, and not for a wall far away', () => {
  const [light, near, far] = numbered([
    lamp([10, 10], 8),
    brick([12, 9.5], [12, 10.5])[0],
    brick([60, 9], [60, 10])[0],
  ]);
  const view = under(NIGHT, [light]);
  const sources = () => skyPaintOf(view).sourcesOf({ left: 15, top: 8, right: 20, bottom: 12 });
  const before = sources();
  const isAsBefore = () => sources().every((source, i) => source === before[i]);
  view.apply([put(far)]);
  expect(isAsBefore()).toBe(true);
  view.apply([put(near)]);
  expect(isAsBefore()).toBe(false);
});
