import { expect, test } from 'vitest';
import { readMapFile } from '../../src/formats/map-file';
import { featureSchema } from '../../src/world/feature';
import { featuresOf } from '../../src/world/pictures/floor-plan';
import { line, universalVtt } from '../support/universal-vtt';

const read = (fields) => readMapFile(universalVtt(fields));
const light = (x, y, more = {}) => ({ position: { x, y }, range: 5, intensity: 1, color: 'ffECCD8B', ...more });

test('a light becomes a lamp with no post, placed and stretched with the map', () => {
  const lights = [light(42, 0), light(43, 1, { range: 500, intensity: 0, color: 'teal' }), light(10, 0)];
  const { plan } = read({ origin: { x: 40, y: -3 }, lights });
  const lamps = featuresOf(plan, { left: 0, top: 0, right: 20, bottom: 16 }, 'doors');
  expect(
    featureSchema
      .array()
      .parse(lamps)
      .map(({ id, ...lamp }) => lamp),
  ).toEqual([
    { kind: 'lamp', centre: { x: 4, y: 6 }, radius: 10, colour: '#eccd8b', bare: true },
    { kind: 'lamp', centre: { x: 6, y: 8 }, radius: 60, off: true, bare: true },
  ]);
});

test('faulty lights are counted, and the map is kept', () => {
  const lights = [null, { range: 2 }, light(1, 1, { range: -1 }), light('1', 1), light(2, 2)];
  const { plan } = read({ lights, environment: 7, line_of_sight: [line(1, 1, 2, 2)] });
  expect([plan.lights.length, plan.faultyLights, plan.walls.length]).toEqual([1, 4, 1]);
  expect(read({ lights: 'none' }).plan.lights).toBeUndefined();
});

test('more than 1,000 lights in the picture are refused', () => {
  const many = (count) => ({ lights: Array.from({ length: count }, () => light(1, 1)) });
  expect(read(many(1000)).plan.lights).toHaveLength(1000);
  expect(read(many(1001)).refused).toBe('That map is over the limit of 1,000 lights.');
});

test.each([
  [false, 'ff202030', 'night'],
  [false, 'ff808080', 'dusk'],
  [false, 'ffffffff', undefined],
  [true, 'ff202030', undefined],
])('with baked lighting %s, the ambient light %s suggests %s', (baked_lighting, ambient_light, time) => {
  expect(read({ environment: { baked_lighting, ambient_light } }).plan.time).toBe(time);
});
