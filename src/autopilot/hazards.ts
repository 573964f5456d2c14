import { actsOn, hazardsInBox } from '../engine/space/hazards';
import type { Reader } from '../engine/store/state';
import type { Point } from '../geometry/point';
import { boxAround, boxHolds, grow } from '../geometry/polygon';
import { coversCell, effectOf, type Hazard } from '../world/hazard';
import { gridOf } from '../world/scene';
import type { Unit } from '../world/unit';

/** The cells of open ground that it would drive to spare itself one cell of harmful ground. */
export const detourFor = ({ style }: Hazard): number => (style === 'mines' ? 20 : 10);

/** A real path may clip more cells than the rough route does, and must still seem worth taking. */
const MOVE_SHARE = 0.7;

/**
 * What the harmful ground along a way counts as, in cells. Routes are priced much alike, so that a move does not gain by
 * crossing what its route goes round. There is none where the unit has no such ground within `range`.
 */
export function harmFinder(view: Reader, unit: Unit, range: number): ((way: readonly Point[]) => number) | undefined {
  const near = hazardsInBox(view, grow(boxAround([unit.pose]), range))
    .filter((hazard) => effectOf(hazard) === 'harmful' && actsOn(hazard, unit))
    .map((hazard) => ({ hazard, box: grow(boxAround(hazard.outline), 1) }));
  if (near.length === 0) return undefined;
  const grid = gridOf(view.scene);
  const harmAt = (point: Point): number => {
    let most = 0;
    for (const { hazard, box } of near)
      if (boxHolds(box, point) && coversCell(hazard, grid, grid.cellAt(point)))
        most = Math.max(most, detourFor(hazard));
    return most;
  };
  return (way) => MOVE_SHARE * way.reduce((total, point) => total + harmAt(point), 0);
}
