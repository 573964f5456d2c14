import { describe, expect, test } from 'vitest';
import { boxHolds, overlap } from '../../src/geometry/polygon';
import { featureSchema, isSolid, outlineOf } from '../../src/world/feature';
import { crossroadsMap } from '../../src/world/maps/crossroads';
import { habBlockMap } from '../../src/world/maps/hab-block';
import { riversideMap } from '../../src/world/maps/riverside';
import { scrapyardMap } from '../../src/world/maps/scrapyard';
import { boundsOf, sceneSchema } from '../../src/world/scene';

/** The names of the solids that reach into a box. */
function solidsIn({ features }, left, top, right, bottom) {
  const box = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  const inside = features.filter(isSolid).filter((solid) => overlap(outlineOf(solid), box));
  return [...new Set(inside.map(({ name }) => name))].sort();
}

describe.each([
  ['the crossroads', crossroadsMap],
  ['the scrapyard', scrapyardMap],
  ['the hab block', habBlockMap],
  ['the riverside', riversideMap],
])('%s', (_, build) => {
  const { scene, features } = build();

  test('is a valid scene with valid features', () => {
    expect(sceneSchema.parse(scene)).toEqual(scene);
    expect(featureSchema.array().min(1).parse(features)).toEqual(features);
  });

  test('gives each feature its own id, the same each time', () => {
    expect(new Set(features.map(({ id }) => id)).size).toBe(features.length);
    expect(build().features).toEqual(features);
  });

  test('keeps every solid inside the map', () => {
    const strays = features
      .filter(isSolid)
      .filter((solid) => !outlineOf(solid).every((corner) => boxHolds(boundsOf(scene), corner)));
    expect(strays).toEqual([]);
  });
});

test('only the roadblock and the wreck stand on the main streets of the crossroads', () => {
  expect(solidsIn(crossroadsMap(), 0, 28, 84, 32)).toEqual(['Barrier']);
  expect(solidsIn(crossroadsMap(), 40, 0, 44, 60)).toEqual(['Wreck']);
});

test('the warehouse yard is open to the east street', () => {
  expect(solidsIn(crossroadsMap(), 49, 21, 56, 28)).toEqual([]);
});

test('the middle of the scrapyard holds nothing worse than barrels and tyres', () => {
  expect(solidsIn(scrapyardMap(), 34, 36, 86, 56)).toEqual(['Barrels', 'Tyres']);
});
