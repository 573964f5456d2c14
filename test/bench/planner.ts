import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { Path } from 'rot-js';
import { toward } from '../../src/geometry/angle';
import { GRIDS } from '../../src/geometry/grid';
import { middle } from '../../src/geometry/polygon';
import { bestPath } from '../../src/movement/best-path';
import { problemOfCase, stopsOf, wholeReach } from '../support/reach-case';

const RADIUS = 30;
const SIDE = 2 * RADIUS + 1;
const BATTLETANK = { unit: 'dm', size: 8, agilityBonus: 4, movementModifier: 6, band: 'maximum', heading: 0 };
const FOOTPRINT = { length: 0.65, width: 0.34 };

function seeded(seed: number) {
  const random = xoroshiro128plus(seed);
  random.jump();
  return (below: number) => uniformInt(random, 0, below - 1);
}

/** The cells within 30 of the tank, with one in twenty blocked. */
function board(kind: 'square' | 'flat-hex') {
  const pick = seeded(2024);
  const open = [];
  const blocked = [];
  for (let r = -RADIUS; r <= RADIUS; r++) {
    for (let q = -RADIUS; q <= RADIUS; q++) {
      if (GRIDS[kind].span({ q: 0, r: 0 }, { q, r }) > RADIUS) continue;
      (pick(20) === 0 && (q !== 0 || r !== 0) ? blocked : open).push([q, r]);
    }
  }
  return { open, problem: problemOfCase({ ...BATTLETANK, grid: kind, blocked }, FOOTPRINT) };
}

/**
 * The same board, with a fifth of its cells slow. Each call gives every obstacle a new shape of 3 to 8 corners, so
 * that nothing kept from an earlier run can help.
 */
function roughBoards({ open, problem }) {
  const pick = seeded(18);
  const cells = open.filter(() => pick(19) < 4).map(([q, r]) => ({ q, r }));
  const reshaped = ({ id, outline }) => {
    const [corners, first, radius] = [3 + pick(6), pick(360), 0.35 + pick(300) / 1000];
    const angles = Array.from({ length: corners }, (_, i) => first + ((i + pick(50) / 100) * 360) / corners);
    return { id, outline: angles.map((angle) => toward(middle(outline), angle, radius)) };
  };
  const patches = [{ id: 'mud', cost: 2, deep: false, cells }];
  return () => ({ ...problem, patches, obstacles: problem.obstacles.map(reshaped) });
}

/** A new rot-js Dijkstra, asked for a cell that it cannot reach, so that it floods every open one. */
function flood(kind: 'square' | 'flat-hex', open: number[][]) {
  // rot-js gives hexes doubled columns.
  const width = kind === 'square' ? SIDE : 2 * SIDE;
  const column = (q: number, r: number) => (kind === 'square' ? q + RADIUS : 2 * q + r + 2 * RADIUS);
  const passable = new Uint8Array(width * SIDE);
  for (const [q, r] of open) passable[(r + RADIUS) * width + column(q, r)] = 1;
  const passes = (x: number, y: number) => x >= 0 && x < width && y >= 0 && y < SIDE && passable[y * width + x] === 1;
  const run = () => {
    const search = new Path.Dijkstra(column(0, 0), RADIUS, passes, { topology: kind === 'square' ? 8 : 6 });
    search.compute(-5, -5, () => {});
    return search;
  };
  const flooded = Object.keys(run()._computed).length;
  if (flooded < open.length * 0.99) throw new Error(`The baseline flooded ${flooded} of ${open.length} cells.`);
  return { run };
}

/** Stops drawn evenly from all of them, so most need a loop or a zigzag. */
function pathsTo100Stops(problem) {
  const stops = [...stopsOf(problem)];
  const pick = seeded(7);
  const chosen = Array.from({ length: 100 }, () => stops[pick(stops.length)]);
  const run = (reach) => {
    for (const { cell, facing, ticks } of chosen) {
      if (!bestPath(reach, ticks, cell, reach.stoppingStates(facing))) throw new Error('A stop had no path.');
    }
  };
  // Each run gets a new reach, so that whatever the search keeps between pointer moves is paid for in the timing.
  return { prepare: () => wholeReach(problem), run, count: chosen.length };
}

export const squareFlood = () => flood('square', board('square').open);

export function plannerRows() {
  const [hexes, squares] = [board('flat-hex'), board('square')];
  const floodSquares = flood('square', squares.open);
  const reachOf = ({ problem }) => ({ run: () => wholeReach(problem).stops(40, 60) });
  return [
    { name: 'reach-hex', target: 1, ours: reachOf(hexes), baseline: flood('flat-hex', hexes.open) },
    { name: 'reach-square', target: 2, ours: reachOf(squares), baseline: floodSquares },
    {
      name: 'reach-rough',
      target: 1,
      ours: { prepare: roughBoards(squares), run: (problem) => wholeReach(problem).stops(40, 60) },
      baseline: floodSquares,
    },
    { name: 'path', target: 0.2, ours: pathsTo100Stops(squares.problem), baseline: floodSquares },
  ];
}
