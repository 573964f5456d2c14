import { actsOn, groundingOf } from '../engine/space/hazards';
import type { Reader } from '../engine/store/state';
import type { Point } from '../geometry/point';
import { axesOf, type Box, boxAround, extentAlong, grow } from '../geometry/polygon';
import { encloses } from '../geometry/ring';
import type { Feature } from '../world/feature';
import { coversCell, effectOf, type Hazard, stepCostOf } from '../world/hazard';
import { type Obstacle, sceneryObstacles } from '../world/obstacle';
import { gridOf, type Scene } from '../world/scene';
import type { Unit } from '../world/unit';
import { detourFor } from './hazards';

// A coarse picture of a fixed map: how much effort each part of it takes a unit to cross.

const MAX_SAMPLES_ACROSS = 128;
const OPEN = 1;
const CRAMPED = 3;
/** Scenery costs a lot but can be crossed, so that even a goal that is walled in has a distance. */
const SCENERY = 50;
/** A thin wall must still seem a worse way than a deep minefield. */
const SCENERY_BESIDE_HARM = 255;
/** The lists of features that are remembered for a map. Each side may know different hazards. */
const MAX_REMEMBERED = 4;

export interface CostGrid {
  /** In cells. */
  spacing: number;
  columns: number;
  rows: number;
  efforts: Uint8Array;
  /** The effort of what cannot really be crossed. */
  blocked: number;
}

/** Visits the samples in a box, with the middle of each. */
export function forSamplesIn(
  { spacing, columns, rows }: CostGrid,
  { left, top, right, bottom }: Box,
  visit: (index: number, point: Point) => void,
): void {
  for (let row = Math.max(0, Math.floor(top / spacing)); row < Math.min(rows, bottom / spacing); row++)
    for (let column = Math.max(0, Math.floor(left / spacing)); column < Math.min(columns, right / spacing); column++)
      visit(row * columns + column, { x: (column + 0.5) * spacing, y: (row + 0.5) * spacing });
}

export function withObstacles(
  grid: CostGrid,
  obstacles: readonly Obstacle[],
  clearance: number,
  effort = grid.blocked,
): CostGrid {
  const efforts = grid.efforts.slice();
  const margin = Math.max(clearance, grid.spacing / 2);
  for (const { outline } of obstacles) {
    const slabs = axesOf(outline).map((axis) => ({ axis, extent: extentAlong(outline, axis) }));
    forSamplesIn(grid, grow(boxAround(outline), margin), (index, { x, y }) => {
      const isNear = slabs.every(({ axis, extent: [low, high] }) => {
        const along = x * axis.x + y * axis.y;
        return along > low - margin && along < high + margin;
      });
      if (isNear) efforts[index] = Math.max(effort, efforts[index] as number);
    });
  }
  return { ...grid, efforts };
}

function effortOf(hazard: Hazard, blocked: number): number {
  const effect = effectOf(hazard);
  if (effect === 'deep') return blocked;
  return effect === 'harmful' ? OPEN + detourFor(hazard) : stepCostOf(hazard);
}

function costGridOf(
  scene: Scene,
  features: readonly Feature[],
  unit: Unit,
  clearance: number,
  swing: number,
): CostGrid {
  const { width, height } = scene;
  const spacing = Math.max(1, Math.max(width, height) / MAX_SAMPLES_ACROSS);
  const [columns, rows] = [Math.ceil(width / spacing), Math.ceil(height / spacing)];
  const hazards = features.filter((feature) => feature.kind === 'hazard').filter((hazard) => actsOn(hazard, unit));
  const blocked = hazards.some((hazard) => effectOf(hazard) === 'harmful') ? SCENERY_BESIDE_HARM : SCENERY;
  const efforts = new Uint8Array(columns * rows).fill(OPEN);
  const [ground, cells] = [{ spacing, columns, rows, efforts, blocked }, gridOf(scene)];
  // Samples do not line up with hexes, so going by cells alone would find gaps in a thin belt.
  const covers = (hazard: Hazard, point: Point): boolean =>
    coversCell(hazard, cells, cells.cellAt(point)) || (!hazard.spent && encloses(hazard.outline, point));
  for (const hazard of hazards) {
    const effort = effortOf(hazard, blocked);
    forSamplesIn(ground, grow(boxAround(hazard.outline), 1), (index, point) => {
      if (effort > (efforts[index] as number) && covers(hazard, point)) efforts[index] = effort;
    });
  }
  const obstacles = sceneryObstacles(features);
  return withObstacles(swing > 0 ? withObstacles(ground, obstacles, swing, CRAMPED) : ground, obstacles, clearance);
}

const remembered = new WeakMap<Scene, { features: readonly Feature[]; grids: Map<string, CostGrid> }[]>();

/** A view that leaves out a hidden hazard makes its list afresh, so lists are compared by what is in them. */
const areAlike = (a: readonly Feature[], b: readonly Feature[]): boolean =>
  a === b || (a.length === b.length && a.every((feature, index) => feature === b[index]));

/** With `roomy`, a way that leaves room to turn is preferred to one that scrapes past. */
export function costGridFor(view: Reader, unit: Unit, roomy: boolean): CostGrid {
  const [{ scene }, features] = [view, view.all('feature')];
  const lists = remembered.get(scene) ?? [];
  const list = lists.find((each) => areAlike(each.features, features)) ?? { features, grids: new Map() };
  remembered.set(scene, [list, ...lists.filter((each) => each !== list)].slice(0, MAX_REMEMBERED));
  const clearance = Math.round(unit.footprint.width) / 2;
  const swing = roomy ? Math.ceil(Math.hypot(unit.footprint.length, unit.footprint.width)) / 2 : 0;
  const key = `${clearance} ${swing} ${groundingOf(unit)}`;
  if (!list.grids.has(key)) list.grids.set(key, costGridOf(scene, features, unit, clearance, swing));
  return list.grids.get(key) as CostGrid;
}
