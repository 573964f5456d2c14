import { expect, test } from 'vitest';
import { shapeOf } from '../../src/engine/contract/schema-errors';
import { newOpening } from '../../src/protocol/new-opening';
import { MAP_SOURCES } from '../../src/protocol/prep';
import { inMeasure, storedLength, whyOutOfRange } from '../../src/ui/forms/lengths';
import { distancesOn } from '../../src/world/distances';
import { featureSchema, isSolid } from '../../src/world/feature';
import { MAP_STYLES } from '../../src/world/generate';
import { inCells } from '../../src/world/scene';

const cellOf = (length, unit) => ({ length, unit, diagonal: 1 });

test('lengths that are whole numbers of cells come out whole', () => {
  expect(inCells({ measure: cellOf(5, 'feet') }, 20, 'yards')).toBe(12);
  expect(inCells({ measure: cellOf(0.1, 'metres') }, 0.3, 'metres')).toBe(3);
  expect(inCells({ measure: cellOf(2, 'yards') }, 216, 'inches')).toBe(3);
});

test('a distance is worded in the scene’s unit, or else in the rules’ own', () => {
  expect(distancesOn({ measure: cellOf(5, 'feet') }, 'dm').words(4.5)).toBe('22.5 ft');
  expect(distancesOn({ measure: cellOf(0.1, 'inches') }).words(3)).toBe('0.3 in');
  expect([1, 2].map(distancesOn({}, 'hexes').words)).toEqual(['1 hex', '2 hexes']);
  expect(distancesOn({}, 'dm').words(1)).toBe('1 dm');
});

test('a form shows, takes and limits a length in the scene’s unit', () => {
  const [measure, shape] = [cellOf(5, 'feet'), shapeOf(MAP_SOURCES.generated)];
  const shown = inMeasure(measure, shape, { seed: 7, width: 60, height: 40 });
  expect(shown.value).toEqual({ seed: 7, width: 300, height: 200 });
  expect(shown.shape.properties.width.description).toBe('In feet: 60 cells');
  expect(storedLength(measure, shape.properties.width, 212)).toBe(42);
  expect(storedLength(measure, shape.properties.seed, 212)).toBe(212);
  expect(whyOutOfRange(measure, shape, { width: 29, height: 40 })).toBe('Width must be at least 150 ft.');
  expect(whyOutOfRange(measure, shape, { width: 30, height: 200 })).toBeNull();
});

test('a height in inches is that of a model', () => {
  const heightIn = (unit) =>
    inMeasure(cellOf(1, unit), { properties: { height: { counts: 'metres' } } }, { height: 3 }).value;
  expect([heightIn('feet'), heightIn('inches')]).toEqual([{ height: 9.84 }, { height: 2 }]);
});

const generated = (measure, style, side) =>
  newOpening({ grid: 'square', measure, map: { kind: 'generated', style, seed: 3, width: side, height: side } });

test.each([
  [5, 'feet', 30],
  [10, 'feet', 30],
  [2, 'feet', 30],
  [1, 'inches', 6],
  [0.5, 'inches', 6],
  [1, 'metres', 9],
  [30, 'feet', 90],
])('at %s %s a cell, a town’s narrowest street is %i across', (length, unit, across) => {
  const streets = generated(cellOf(length, unit), 'town', 200).features.filter(({ surface }) => surface === 'street');
  expect(Math.min(...streets.map(({ width }) => width)) * length).toBeCloseTo(across);
});

test.each(MAP_STYLES)('the smallest and the largest %s are valid at any measure', (style) => {
  for (const measure of [cellOf(0.1, 'inches'), cellOf(2, 'feet'), cellOf(2, 'yards'), cellOf(1000, 'metres')])
    for (const side of [30, 200]) {
      const { features } = generated(measure, style, side);
      expect(featureSchema.array().safeParse(features).error).toBeUndefined();
      expect(features.some(isSolid)).toBe(true);
    }
});
