import { describe, expect, test } from 'vitest';
import { bearing, toward } from '../../src/geometry/angle';
import { indexByBox } from '../../src/geometry/box-index';
import { clipTo } from '../../src/geometry/clip';
import { GRID_KINDS, GRIDS } from '../../src/geometry/grid';
import { between, cross, distance, subtract } from '../../src/geometry/point';
import { boxAround, boxHolds, convexHull, holds, overlap, rectangle, sidesOf } from '../../src/geometry/polygon';
import { cellsIn } from '../../src/geometry/ring';
import { boxOf, featureSchema, isSolid, outlineOf } from '../../src/world/feature';
import { generateMap, MAP_STYLES } from '../../src/world/generate';
import { boundsOf, sceneSchema } from '../../src/world/scene';
import { startOutline } from '../../src/world/start-area';

const SIZES = [
  [30, 30],
  [84, 60],
  [30, 200],
  [200, 40],
  [200, 200],
];
const SUITED = {
  town: ['deep-water', 'mud', 'shallows'],
  highway: ['deep-water', 'mud', 'oil', 'shallows'],
  wasteland: ['deep-water', 'fire', 'mines', 'sand', 'shallows'],
  canyon: ['sand'],
  forest: ['mud', 'shallows'],
  snow: ['ice'],
  city: ['oil'],
  docks: ['deep-water', 'oil'],
};
const hazardsOf = ({ features }) => features.filter(({ kind }) => kind === 'hazard');
const areaOf = (ring) => Math.abs(sidesOf(ring).reduce((sum, [a, b]) => sum + cross(a, b), 0)) / 2;

describe.each(MAP_STYLES)('a generated %s', (style) => {
  const recipes = GRID_KINDS.flatMap((grid) =>
    ['m', 'dm'].flatMap((scale) => SIZES.map(([width, height]) => ({ style, grid, scale, width, height }))),
  ).map((recipe, seed) => ({ ...recipe, seed }));
  const maps = recipes.map((recipe) => {
    const map = generateMap(recipe);
    const solids = map.features
      .filter(isSolid)
      .map((solid) => ({ ...solid, outline: outlineOf(solid), box: boxOf(solid) }));
    const near = indexByBox(solids);
    const solidsOn = (outline) => near(boxAround(outline)).filter((solid) => overlap(solid.outline, outline));
    return { ...map, solids, solidsOn, label: JSON.stringify(recipe) };
  });

  test('is the same for a seed, and another for the next', () => {
    expect(generateMap(recipes[1]).features).toEqual(maps[1].features);
    expect(generateMap({ ...recipes[1], seed: 99 }).features).not.toEqual(maps[1].features);
  });

  test('is valid, and has its solids on the map', () => {
    for (const { scene, features, solids, label } of maps) {
      expect(
        sceneSchema.safeParse(scene).error ?? featureSchema.array().safeParse(features).error,
        label,
      ).toBeUndefined();
      expect(solids.length, label).toBeGreaterThan(0);
      expect(
        solids.filter(({ outline }) => !outline.every((at) => boxHolds(boundsOf(scene), at))),
        label,
      ).toEqual([]);
    }
  });

  test('has its lamps last, on the map and clear of solids, and some beside any long street', () => {
    for (const { scene, features, solidsOn, label } of maps) {
      const lamps = features.filter(({ kind }) => kind === 'lamp');
      expect(features.slice(features.length - lamps.length), label).toEqual(lamps);
      const isAmiss = ({ centre }) =>
        !boxHolds(boundsOf(scene), centre) || solidsOn(rectangle(centre, 0.001, 0.001, 0)).length > 0;
      expect(lamps.filter(isAmiss), label).toEqual([]);
      if (style !== 'wasteland' && Math.min(scene.width, scene.height) >= 60)
        expect(lamps.length, label).toBeGreaterThan(0);
    }
  });

  test('has no solid on another, but for panels of a wall that meet and masses that merge', () => {
    for (const { solids, solidsOn, label } of maps) {
      const clashes = solids.flatMap((a) =>
        solidsOn(a.outline).flatMap((b) =>
          a.id < b.id &&
          !(a.mass && a.mass.form === b.mass?.form && a.mass.form !== 'tree') &&
          !(a.kind === 'wall' && b.kind === 'wall') &&
          areaOf(clipTo(a.outline, b.outline)) > 0.01
            ? `${a.name} on ${b.name}`
            : [],
        ),
      );
      expect(clashes, label).toEqual([]);
    }
  });

  test('has streets that two vehicles can pass on, with nothing but wrecks on any road', () => {
    for (const { scene, features, solidsOn, label } of maps) {
      for (const { line, width, surface } of features.filter(({ kind }) => kind === 'road')) {
        if (surface === 'street') expect(width).toBeGreaterThanOrEqual(scene.scale === 'm' ? 9 : 3);
        const struck = line.slice(1).flatMap((to, i) => {
          const heading = (Math.atan2(to.x - line[i].x, line[i].y - to.y) * 180) / Math.PI;
          return solidsOn(rectangle(between(line[i], to, 0.5), distance(line[i], to), width, heading));
        });
        expect(
          struck.map(({ name }) => name).filter((name) => name !== 'Wreck'),
          label,
        ).toEqual([]);
      }
    }
  });

  test('has a clear start area that faces along the grid', () => {
    for (const { scene, solidsOn, label } of maps) {
      const entry = { ...scene.start.centre, heading: scene.start.heading };
      expect(scene.start.speed).toBe(0);
      const [length, width] = scene.scale === 'm' ? [24, 9] : [12, 3];
      expect(boxHolds(boundsOf(scene), toward(entry, entry.heading, -6)), label).toBe(true);
      expect(solidsOn(rectangle(entry, length, width, entry.heading)), label).toEqual([]);
      expect(GRIDS[scene.grid].directions.map(({ degrees }) => degrees)).toContain(entry.heading);
    }
  });

  test('has the ground that suits it, all of it in the open and on at least one cell', () => {
    expect([...new Set(maps.flatMap(hazardsOf).map((each) => each.style))].sort()).toEqual(SUITED[style]);
    for (const map of maps) {
      if (map.scene.width >= 84 && map.scene.scale === 'dm') expect(hazardsOf(map), map.label).not.toEqual([]);
      const faulty = hazardsOf(map).filter(
        ({ outline, hidden }) => hidden || cellsIn(GRIDS[map.scene.grid], outline).length === 0,
      );
      expect(faulty, map.label).toEqual([]);
    }
  });

  test('has no hazard on the start, or down the middle of any street or of the road that the party comes by', () => {
    for (const map of maps) {
      const { scene, features, label } = map;
      const roads = features.filter(({ kind }) => kind === 'road');
      const lanes = roads
        .filter(({ surface }, i) => i === 0 || surface === 'street')
        // Oil may lie at a highway's edge where a street crosses it.
        .filter(({ width }) => style !== 'highway' || width === roads[0].width)
        .flatMap(({ line }) =>
          line
            .slice(1)
            .map((to, i) =>
              rectangle(
                between(line[i], to, 0.5),
                distance(line[i], to),
                scene.scale === 'm' ? 7 : 2.4,
                bearing(line[i], to),
              ),
            ),
        );
      const inTheWay = hazardsOf(map).filter(({ outline }) =>
        [startOutline(scene.start), ...lanes].some((each) => overlap(each, convexHull(outline))),
      );
      expect(inTheWay, label).toEqual([]);
    }
  });

  test('is tiled by zones with names of their own', () => {
    for (const { scene, features, label } of maps) {
      const zones = features.filter(({ kind }) => kind === 'zone');
      expect(new Set(zones.map(({ name }) => name)).size).toBe(zones.length);
      expect(
        zones.reduce((sum, { outline }) => sum + areaOf(outline), 0),
        label,
      ).toBeCloseTo(scene.width * scene.height, 0);
      for (let i = 1; i < 40; i++) {
        const at = { x: ((i * 0.618) % 1) * scene.width, y: (i / 40.3) * scene.height };
        expect(
          zones.filter(({ outline }) => holds(outline, at)),
          label,
        ).toHaveLength(1);
      }
    }
  });
});

test.each(GRID_KINDS)('on %s, a highway keeps to the right, and is clear from end to end', (grid) => {
  for (let seed = 0; seed < 5; seed++) {
    const { scene, features } = generateMap({ style: 'highway', seed, grid, scale: 'dm', width: 120, height: 120 });
    const carriageways = features.filter(({ oneWay }) => oneWay);
    expect(carriageways).toHaveLength(2);
    const [ours, theirs] = carriageways;
    expect(bearing(...ours.line)).toBeCloseTo(scene.start.heading);
    expect(cross(subtract(ours.line[1], ours.line[0]), subtract(scene.start.centre, ours.line[0]))).toBeCloseTo(0);
    for (const [{ line }, other] of [carriageways, [theirs, ours]]) {
      // With y running south, what is on the left gives a negative product.
      expect(cross(subtract(line[1], line[0]), subtract(other.line[0], line[0]))).toBeLessThan(0);
      const middleLanes = rectangle(between(...line, 0.5), 120, 2.4, bearing(...line));
      expect(features.filter((each) => isSolid(each) && overlap(outlineOf(each), middleLanes))).toEqual([]);
    }
  }
});
