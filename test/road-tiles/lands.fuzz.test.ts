import { expect, test } from 'vitest';
import { chanceOf, pick } from '../../src/geometry/chance';
import { sameCell } from '../../src/geometry/grid';
import { boxAround, boxesMeet, convexHull } from '../../src/geometry/polygon';
import { standsOn, touchedBy } from '../../src/movement/contact';
import { afterStep, FORWARD } from '../../src/movement/step';
import { EXTRA_KINDS, withExtras } from '../../src/road-tiles/extras';
import { isScenery } from '../../src/road-tiles/hazards';
import { layoutOf } from '../../src/road-tiles/lands';
import { placeOf } from '../../src/road-tiles/lands/plot';
import { withScenery } from '../../src/road-tiles/lands/scenery';
import { cellsOf, HEXES, neighbourOf, tileAt } from '../../src/road-tiles/lattice';
import { candidatesFor, needsAnotherRoll, straightHighway, tableFor } from '../../src/road-tiles/tables';
import { roadAtEdge } from '../../src/road-tiles/tile';
import { featureSchema } from '../../src/world/feature';
import { LANDS } from '../../src/world/lands/land';
import { sceneryObstacles } from '../../src/world/obstacle';
import { IS_LONG, PATIENCE } from '../support/mutation';
import { edgesReached, lanesAcross, lastHex, roadOf, WAYS, WIDTHS } from './laying';

const ROUTES = IS_LONG ? 1000 : 15;
const TILES = 2;
/** Ten metres by four, which is more than any truck that we ship. */
const TRUCK = { length: 1, width: 0.4 };
const STEPS = [FORWARD, { kind: 'turn', by: 1 }, { kind: 'turn', by: -1 }];

/** The truck among a tile's scenery, with deep water as one more solid. */
function among({ features }) {
  const scenery = features.filter(isScenery);
  const deeps = scenery.filter(({ style }) => style === 'deep-water');
  const obstacles = [
    ...sceneryObstacles(scenery),
    ...deeps.map(({ id, outline }) => ({ id, outline: convexHull(outline) })),
  ];
  const boxes = obstacles.map(({ outline }) => boxAround(outline));
  return {
    grid: HEXES,
    footprint: TRUCK,
    obstacles,
    near: (box) => obstacles.filter((_, i) => boxesMeet(boxes[i], box)),
  };
}

/** The edges that a truck cannot drive out by, after coming in by the middle of one. It only goes forward, and turns. */
function edgesShut(tile, pitch, from) {
  const around = among(tile);
  const keyOf = ({ q, r, facing }) => (q * 1000 + r) * 6 + facing;
  const exits = WAYS.map((edge) => ({ ...lastHex(tile.at, edge, pitch), facing: edge }));
  const start = { ...exits[from], facing: (from + 3) % 6 };
  const seen = new Set([keyOf(start)]);
  const open = standsOn(around, start) ? [] : [start];
  const isShut = (exit) => {
    const away = ({ q, r }) => Math.abs(q - exit.q) + Math.abs(r - exit.r) + Math.abs(q + r - exit.q - exit.r);
    // Nearest first, so that an open tile is soon done with.
    while (!seen.has(keyOf(exit)) && open.length > 0) {
      const [at] = open.splice(
        open.reduce((best, each, i) => (away(each) < away(open[best]) ? i : best), 0),
        1,
      );
      for (const step of STEPS) {
        const next = afterStep(HEXES, at, step);
        if (seen.has(keyOf(next)) || !sameCell(tileAt(next, pitch), tile.at) || touchedBy(around, at, step).length > 0)
          continue;
        seen.add(keyOf(next));
        open.push(next);
      }
    }
    return !seen.has(keyOf(exit)) || touchedBy(around, exit, FORWARD).length > 0;
  };
  return WAYS.filter((edge) => edge !== from && isShut(exits[edge]));
}

/** The docks have water along two edges of each tile, which is no accident. */
function isQuay({ at, features }, pitch, edge) {
  const place = placeOf(0, at, pitch);
  return (
    features.some(({ style }) => style === 'deep-water') &&
    layoutOf('docks').shutGates(place).includes(place.gates[edge])
  );
}

/** A route rolled on the page's tables, with extras. One in three leaves the road, and one in three changes land. */
function* tilesOfRoute(land, seed) {
  const chance = chanceOf(seed, LANDS.indexOf(land));
  const pitch = pick(chance, [20, 20, 20, 20, 10, 13, 16, 27, 40]);
  const legs = [{ land, tiles: 1 }, ...(seed % 3 === 1 ? [{ land: pick(chance, LANDS), tiles: 1 }] : [])];
  const scene = { seed, route: { pitch, legs } };
  let last = withScenery(scene, straightHighway({ q: 0, r: 0 }, pitch), layoutOf);
  let edge = seed % 3 === 2 ? pick(chance, [0, 2]) : 1;
  for (let count = 0; count < TILES; count++) {
    const table = tableFor(last, edge);
    const rolls = [];
    while (needsAnotherRoll(table, rolls)) rolls.push(Math.floor(chance(1, 7)));
    const site = { at: neighbourOf(last.at, edge), heading: edge, pitch, guided: true };
    const extras = [0, 1].map(() => ({ kind: pick(chance, [null, ...EXTRA_KINDS]), shift: Math.floor(chance(0, 9)) }));
    const bare = withExtras(pick(chance, candidatesFor(site, table, rolls)).tile, pitch, extras).tile;
    const tile = withScenery(scene, bare, layoutOf);
    yield { last, edge, table, bare, tile, pitch };
    const onward = [0, 1, 2].filter((way) => way !== (edge + 3) % 6 && roadAtEdge(tile, way));
    [last, edge] = [tile, pick(chance, onward.length > 0 ? onward : [0, 1, 2])];
  }
}

test.each(LANDS)(
  `in ${ROUTES} routes of %s, roads meet at their borders and no tile is closed by accident`,
  (land) => {
    const faults = [];
    let [most, all] = [0, 0];
    for (let seed = 1; seed <= ROUTES; seed++) {
      for (const { last, edge, table, bare, tile, pitch } of tilesOfRoute(land, seed)) {
        const fault = (what) => faults.push(`seed ${seed}, pitch ${pitch}, tile ${tile.at.q},${tile.at.r}: ${what}`);
        const [road, back] = [roadOf(pitch, [last, tile]), (edge + 3) % 6];
        const lanes = lanesAcross(road, last.at, edge).length;
        if (lanes < WIDTHS[table] - last.features.filter(({ kind }) => kind === 'ramp').length * 3)
          fault(`${lanes} lanes meet`);

        const around = among(tile);
        const onRoad = cellsOf(tile.at, pitch).filter((cell) => road.isRoad(cell));
        if (onRoad.some((cell) => standsOn(around, { ...cell, facing: edge }))) fault('scenery on the road');
        const collapses = bare.features.some(({ prop }) => prop === 'collapse');
        const ends = WAYS.filter((way) => way !== back && roadAtEdge(tile, way));
        const runsOn = table !== 'off-road' && !collapses && !roadAtEdge(tile, back).fades;
        if (runsOn && edgesReached(road, tile, back, ends).length === 0) fault('the road is closed');

        const shut = edgesShut(tile, pitch, back).filter((way) => !isQuay(tile, pitch, way));
        if (shut.length > 0) fault(`no way from edge ${back} to ${shut}`);
        if (tile.features.some((feature) => !featureSchema.safeParse(feature).success)) fault('it could not be saved');
        if (pitch === 20) [most, all] = [Math.max(most, tile.features.length), all + tile.features.length];
      }
    }
    if (IS_LONG) console.info(`${land}: at most ${most} features on a tile of pitch 20`);
    expect(faults.slice(0, 10)).toEqual([]);
    expect(all).toBeGreaterThan(ROUTES);
    expect(most).toBeLessThanOrEqual(50);
  },
  PATIENCE,
);
