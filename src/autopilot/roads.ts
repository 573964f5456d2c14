import { roadOf } from '../engine/space/scenery';
import type { Reader } from '../engine/store/state';
import type { Cell } from '../geometry/grid';
import { distance, nearestOnSegment, type Point } from '../geometry/point';
import { gridOf } from '../world/scene';

/** Whether a cell is on the rolling road, or on a fixed map's streets. A tile that is yet to be laid is taken on trust. */
export function roadFinder(view: Reader): (cell: Cell) => boolean {
  const road = roadOf(view);
  if (road) return (cell) => road.isRoad(cell) || !road.tileUnder(cell);
  const grid = gridOf(view.scene);
  const streets = view.all('feature').filter((feature) => feature.kind === 'road');
  return (cell) => {
    const point = grid.centre(cell);
    return streets.some(({ line, width }) =>
      line.some((to, i) => i > 0 && distance(point, nearestOnSegment(point, line[i - 1] as Point, to)) <= width / 2),
    );
  };
}
