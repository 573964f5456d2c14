import type { Reader } from '../engine/store/state';
import { distance, type Point } from '../geometry/point';
import { axesOf, boxAround, extentAlong, grow } from '../geometry/polygon';
import type { Feature } from '../world/feature';
import { type Obstacle, sceneryObstacles, unitObstacle } from '../world/obstacle';
import { isRollingRoad } from '../world/scene';
import type { Unit } from '../world/unit';

// How far it is to somewhere, going round the scenery. It is rough, and only says which way to head.

const MAX_SAMPLES_ACROSS = 128;
/** Scenery costs a lot but can be crossed, so that even a goal that is walled in has a distance. */
const EFFORT = { open: 1, scenery: 50 };
// biome-ignore format: a compass rose, with lengths doubled to make them whole
const STEPS = [[1, 0, 2], [-1, 0, 2], [0, 1, 2], [0, -1, 2], [1, 1, 3], [-1, 1, 3], [1, -1, 3], [-1, -1, 3]] as const;

interface CostGrid {
  /** In cells. */
  spacing: number;
  columns: number;
  rows: number;
  efforts: Uint8Array;
}

const costGrids = new WeakMap<readonly Feature[], Map<string, CostGrid>>();

function costGridOf(features: readonly Feature[], width: number, height: number, clearance: number): CostGrid {
  const spacing = Math.max(1, Math.max(width, height) / MAX_SAMPLES_ACROSS);
  const [columns, rows] = [Math.ceil(width / spacing), Math.ceil(height / spacing)];
  const efforts = new Uint8Array(columns * rows).fill(EFFORT.open);
  return withObstacles({ spacing, columns, rows, efforts }, sceneryObstacles(features), clearance);
}

function withObstacles(grid: CostGrid, obstacles: readonly Obstacle[], clearance: number): CostGrid {
  const { spacing, columns, rows } = grid;
  const efforts = grid.efforts.slice();
  const margin = Math.max(clearance, spacing / 2);
  for (const { outline } of obstacles) {
    const { left, top, right, bottom } = grow(boxAround(outline), margin);
    const slabs = axesOf(outline).map((axis) => ({ axis, extent: extentAlong(outline, axis) }));
    for (let row = Math.max(0, Math.floor(top / spacing)); row < Math.min(rows, bottom / spacing); row++) {
      for (
        let column = Math.max(0, Math.floor(left / spacing));
        column < Math.min(columns, right / spacing);
        column++
      ) {
        const isNear = slabs.every(({ axis, extent: [low, high] }) => {
          const along = ((column + 0.5) * axis.x + (row + 0.5) * axis.y) * spacing;
          return along > low - margin && along < high + margin;
        });
        if (isNear) efforts[row * columns + column] = EFFORT.scenery;
      }
    }
  }
  return { ...grid, efforts };
}

function costGridFor(view: Reader, { footprint }: Unit): CostGrid {
  const features = view.all('feature');
  const { width, height } = view.scene;
  const clearance = Math.round(footprint.width) / 2;
  const key = `${width} ${height} ${clearance}`;
  const known = costGrids.get(features) ?? new Map<string, CostGrid>();
  if (!known.has(key)) costGrids.set(features, known.set(key, costGridOf(features, width, height, clearance)));
  return known.get(key) as CostGrid;
}

/** Dijkstra's search, with a bucket for each cost. A goal may stand close to a wall, so the way out from it is free. */
function costsFrom({ columns, rows, efforts }: CostGrid, start: number): Uint16Array {
  const costs = new Uint16Array(efforts.length).fill(0xffff);
  costs[start] = 0;
  const buckets = [[start]];
  let out = false;
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const index of buckets[cost] ?? []) {
      if (costs[index] !== cost) continue;
      const [column, row] = [index % columns, Math.floor(index / columns)];
      out ||= efforts[index] === EFFORT.open;
      const effort = out ? (efforts[index] as number) : EFFORT.open;
      for (const [across, down, length] of STEPS) {
        if (column + across < 0 || column + across >= columns || row + down < 0 || row + down >= rows) continue;
        const next = index + down * columns + across;
        const total = cost + length * effort;
        if (total >= (costs[next] as number)) continue;
        costs[next] = total;
        buckets[total] ??= [];
        buckets[total].push(next);
      }
    }
  }
  return costs;
}

/** In cells, from any point to the goal. It also goes round the units that are `inTheWay`. */
export function distancesTo(
  view: Reader,
  unit: Unit,
  goal: Point,
  inTheWay: readonly Unit[] = [],
): (point: Point) => number {
  if (unit.pose.altitude > 0 || isRollingRoad(view.scene)) return (point) => distance(point, goal);
  const scenery = costGridFor(view, unit);
  const ground =
    inTheWay.length > 0 ? withObstacles(scenery, inTheWay.map(unitObstacle), unit.footprint.width / 2) : scenery;
  const { spacing, columns, rows } = ground;
  const within = (length: number, count: number): number =>
    Math.min(count - 1, Math.max(0, Math.floor(length / spacing)));
  const indexOf = ({ x, y }: Point): number => within(y, rows) * columns + within(x, columns);
  const costs = costsFrom(ground, indexOf(goal));
  return (point) => Math.max(distance(point, goal), ((costs[indexOf(point)] as number) * spacing) / 2);
}
