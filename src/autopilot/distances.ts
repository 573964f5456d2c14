import type { Reader } from '../engine/store/state';
import { distance, type Point } from '../geometry/point';
import { boxAround } from '../geometry/polygon';
import { distanceToRing, encloses, heartOf, type Ring } from '../geometry/ring';
import { unitObstacle } from '../world/obstacle';
import { isRollingRoad } from '../world/scene';
import type { Unit } from '../world/unit';
import { type CostGrid, costGridFor, forSamplesIn, withObstacles } from './cost-grid';

// How far it is to somewhere, going round the scenery and bad ground. It is rough, and only says which way to head.

// A compass rose, with lengths doubled to make them whole.
const ACROSS = [1, -1, 0, 0, 1, -1, 1, -1];
const DOWN = [0, 0, 1, -1, 1, 1, -1, -1];
const LENGTHS = [2, 2, 2, 2, 3, 3, 3, 3];

/** The searches that are remembered for a grid. A turn's steps, and a side's units, often have one goal. */
const MAX_REMEMBERED = 8;

/** Dijkstra's search, with a bucket for each cost. A goal may stand close to a wall, so the way out from it is free. */
function costsFrom({ columns, rows, efforts, blocked }: CostGrid, starts: readonly number[]): Uint16Array {
  const costs = new Uint16Array(efforts.length).fill(0xffff);
  for (const start of starts) costs[start] = 0;
  const buckets = [[...starts]];
  let out = false;
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const index of buckets[cost] ?? []) {
      if (costs[index] !== cost) continue;
      const column = index % columns;
      const row = (index - column) / columns;
      out ||= efforts[index] !== blocked;
      const effort = out ? (efforts[index] as number) : 1;
      for (let way = 0; way < LENGTHS.length; way++) {
        const toColumn = column + (ACROSS[way] as number);
        const toRow = row + (DOWN[way] as number);
        if (toColumn < 0 || toColumn >= columns || toRow < 0 || toRow >= rows) continue;
        const next = toRow * columns + toColumn;
        const total = cost + (LENGTHS[way] as number) * effort;
        if (total >= (costs[next] as number)) continue;
        costs[next] = total;
        buckets[total] ??= [];
        buckets[total].push(next);
      }
    }
  }
  return costs;
}

const searches = new WeakMap<CostGrid, Map<string, Uint16Array>>();

function rememberedCostsFrom(grid: CostGrid, starts: readonly number[]): Uint16Array {
  const known = searches.get(grid) ?? new Map<string, Uint16Array>();
  const key = String(starts);
  if (!known.has(key)) {
    if (known.size >= MAX_REMEMBERED) known.clear();
    searches.set(grid, known.set(key, costsFrom(grid, starts)));
  }
  return known.get(key) as Uint16Array;
}

function indexIn({ spacing, columns, rows }: CostGrid, { x, y }: Point): number {
  const within = (length: number, count: number): number =>
    Math.min(count - 1, Math.max(0, Math.floor(length / spacing)));
  return within(y, rows) * columns + within(x, columns);
}

/** The samples of an area that a unit could stand on, or failing any, its middle. */
function samplesOf(grid: CostGrid, outline: Ring): number[] {
  const open: number[] = [];
  forSamplesIn(grid, boxAround(outline), (index, point) => {
    const isIn = encloses(outline, point) || (grid.spacing > 1 && distanceToRing(outline, point) < grid.spacing / 2);
    if (isIn && grid.efforts[index] !== grid.blocked) open.push(index);
  });
  return open.length > 0 ? open : [indexIn(grid, heartOf(outline))];
}

/** In cells, from any point to the goal, which is a point or any of some areas. It also goes round the units `inTheWay`. */
export function distancesTo(
  view: Reader,
  unit: Unit,
  goal: Point | Ring[],
  inTheWay: readonly Unit[] = [],
): (point: Point) => number {
  const direct = Array.isArray(goal)
    ? (point: Point): number =>
        Math.min(...goal.map((ring) => (encloses(ring, point) ? 0 : distanceToRing(ring, point))))
    : (point: Point): number => distance(point, goal);
  if (unit.pose.altitude > 0 || isRollingRoad(view.scene)) return direct;
  const scenery = costGridFor(view, unit, Array.isArray(goal));
  const ground =
    inTheWay.length > 0 ? withObstacles(scenery, inTheWay.map(unitObstacle), unit.footprint.width / 2) : scenery;
  const starts = Array.isArray(goal) ? goal.flatMap((ring) => samplesOf(ground, ring)) : [indexIn(ground, goal)];
  const costs = rememberedCostsFrom(ground, starts);
  return (point) => Math.max(direct(point), ((costs[indexIn(ground, point)] as number) * ground.spacing) / 2);
}
