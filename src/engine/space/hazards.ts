import type { Point } from '../../geometry/point';
import { type Box, boxAround } from '../../geometry/polygon';
import { coversCell, effectOf, type Hazard } from '../../world/hazard';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Reader } from '../store/state';
import { featuresInBox } from './scenery';

/** The hazards whose boxes meet a box. On a road, it may give more. */
export const hazardsInBox = (view: Reader, box: Box): Hazard[] =>
  featuresInBox(view, box).filter((feature) => feature.kind === 'hazard');

/** The hazards of the cell that a point is in. */
export function hazardsAt(view: Reader, point: Point): Hazard[] {
  const grid = gridOf(view.scene);
  const cell = grid.cellAt(point);
  return hazardsInBox(view, boxAround([grid.centre(cell)])).filter((hazard) => coversCell(hazard, grid, cell));
}

export type Grounding = 'touches' | 'floats' | 'passes-over';

export function groundingOf({ pose, hovers, floats }: Pick<Unit, 'pose' | 'hovers' | 'floats'>): Grounding {
  if (pose.altitude > 0 || hovers) return 'passes-over';
  return floats ? 'floats' : 'touches';
}

/** Whether a hazard does anything to a unit. What floats is free of water, and on land it is like anything else. */
export function actsOn(hazard: Hazard, unit: Pick<Unit, 'pose' | 'hovers' | 'floats'>): boolean {
  const grounding = groundingOf(unit);
  const isWater = effectOf(hazard) === 'deep' || hazard.style === 'shallows';
  return grounding === 'touches' || (grounding === 'floats' && !isWater);
}
