import { turnBetween } from '../../geometry/angle';
import { indexByBox } from '../../geometry/box-index';
import { addCells, type Cell, direction } from '../../geometry/grid';
import { add, cross, type Point, subtract } from '../../geometry/point';
import { type Box, boxAround, grow, holds } from '../../geometry/polygon';
import type { Terrain } from '../../movement/terrain';
import { type Crossing, RAMP_ARC } from '../../road-tiles/road';
import { outlineOf } from '../../world/feature';
import type { Obstacle } from '../../world/obstacle';
import { gridOf, isRollingRoad } from '../../world/scene';
import type { Reader } from '../store/state';
import { roadOf } from './scenery';

// Cliffs and ramps, which lie between cells and not in them.

/** What a step out of a cell in a direction goes over. */
export type Relief = (from: Cell, way: number) => Crossing;

/** It puts a cell whose centre is on a cliff's line on one side of it, whichever way the cell is entered. */
const HAIR: Point = { x: 1.3e-5, y: 0.7e-5 };

const isRightOf = (from: Point, to: Point, point: Point): boolean =>
  cross(subtract(to, from), subtract(point, from)) > 0;

/** Whether there is anything to jump, so that moves need leaps. */
export const hasLeaps = (view: Reader): boolean =>
  isRollingRoad(view.scene) || view.featuresOf('cliff').length + view.featuresOf('ramp').length > 0;

/** Each straight piece of each cliff, as an outline of two points. */
export const cliffEdgesOf = (view: Reader): (Obstacle & { box: Box })[] =>
  view.featuresOf('cliff').flatMap(({ id, line }) =>
    line.slice(1).map((_, i) => {
      const outline = line.slice(i, i + 2);
      return { id, outline, box: boxAround(outline) };
    }),
  );

/** How many cliffs a straight line goes down, less those that it goes up. */
export function dropsAlong(edges: readonly Pick<Obstacle, 'outline'>[], start: Point, end: Point): number {
  const [here, there] = [add(start, HAIR), add(end, HAIR)];
  return edges.reduce((drops, { outline }) => {
    const [from, to] = outline as [Point, Point];
    if (isRightOf(here, there, from) === isRightOf(here, there, to)) return drops;
    return drops + Number(isRightOf(from, to, there)) - Number(isRightOf(from, to, here));
  }, 0);
}

export function crossesCliff(view: Reader, line: readonly Point[]): boolean {
  const edges = cliffEdgesOf(view);
  return line.slice(1).some((to, i) => edges.some((edge) => dropsAlong([edge], line[i] as Point, to) !== 0));
}

function cliffsOf(view: Reader): Relief {
  const grid = gridOf(view.scene);
  const edgesIn = indexByBox(cliffEdgesOf(view));
  return (cell, way) => {
    const [here, there] = [grid.centre(cell), grid.centre(addCells(cell, direction(grid, way)))];
    const drops = dropsAlong(edgesIn(grow(boxAround([here, there]), 2 * HAIR.x)), here, there);
    return drops === 0 ? 'level' : drops > 0 ? 'cliff-down' : 'cliff-up';
  };
}

/** Null on a fixed map that is flat. Nobody on foot is launched by a ramp. */
export function reliefOf(view: Reader, going: 'driving' | 'walking'): Relief | null {
  const road = roadOf(view);
  if (road) return (from, way) => road.crossing(from, way, going === 'driving');
  if (!hasLeaps(view)) return null;
  const cliffs = cliffsOf(view);
  if (going === 'walking') return cliffs;
  const grid = gridOf(view.scene);
  const rampsIn = indexByBox(
    view.featuresOf('ramp').map((ramp) => ({ ...ramp, outline: outlineOf(ramp), box: boxAround(outlineOf(ramp)) })),
  );
  return (from, way) => {
    const here = add(grid.centre(from), HAIR);
    const launches = rampsIn(boxAround([here])).some(
      ({ outline, heading }) =>
        holds(outline, here) && Math.abs(turnBetween(heading, direction(grid, way).degrees)) <= RAMP_ARC,
    );
    return launches ? 'ramp' : cliffs(from, way);
  };
}

/** The terrain of rules that have none of their own: on a fixed map, a cliff is a wall from either side. */
export function sheerCliffs(view: Reader): Terrain | null {
  if (view.featuresOf('cliff').length === 0) return null;
  const cliffs = cliffsOf(view);
  return (from, way) => (cliffs(from, way) === 'level' ? null : 'wall');
}
