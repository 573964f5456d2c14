import type { Cell, Grid } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import { type Box, boxAround, grow } from '../../geometry/polygon';
import { stanceOf } from '../../geometry/pose';
import { type Range, slowedRun } from '../../movement/automaton';
import {
  FIRM,
  type Ground,
  type Patch,
  type Patches,
  staysAloft,
  stridesOn,
  waterAgainst,
} from '../../movement/ground';
import { distanceOf, type Step, type Stride } from '../../movement/step';
import { coversCell, effectOf, type Hazard, stepCostOf } from '../../world/hazard';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Reader } from '../store/state';
import { actsOn, hazardsInBox } from './hazards';

// Slow ground and deep water, as one unit finds them. What is hidden shapes no plan, not even the GM's: it is met on the way.

const patchOf = (hazard: Hazard): Patch => ({
  id: hazard.id,
  cost: stepCostOf(hazard),
  deep: effectOf(hazard) === 'deep',
  ...(effectOf(hazard) === 'slippery' && { slippery: true }),
  ...(effectOf(hazard) === 'harmful' && { harms: hazard.style === 'mines' ? 'in each cell' : 'on entry' }),
});

/** The slow ground and deep water in a box that hold a unit back. */
export const footingIn = (view: Reader, unit: Unit, box: Box, withHidden = false): Hazard[] =>
  hazardsInBox(view, box).filter(
    (hazard) => ['slow', 'deep'].includes(effectOf(hazard)) && actsOn(hazard, unit) && (withHidden || !hazard.hidden),
  );

/** The ground within so many cells of a unit. */
export function groundNear(view: Reader, unit: Unit, cells: number, withHidden = false): Ground {
  const grid = gridOf(view.scene);
  const hazards = footingIn(view, unit, boxNear(unit.pose, cells), withHidden);
  if (hazards.length === 0) return FIRM;
  // Of two that are as bad, one that is known spares the hidden one.
  hazards.sort((a, b) => stepCostOf(b) - stepCostOf(a) || Number(a.hidden ?? false) - Number(b.hidden ?? false));
  const at = (cell: Cell, effect: 'slow' | 'deep'): Patch | undefined => {
    const hazard = hazards.find((each) => effectOf(each) === effect && coversCell(each, grid, cell));
    return hazard && patchOf(hazard);
  };
  return { slowAt: (cell) => at(cell, 'slow'), deepAt: (cell) => at(cell, 'deep') };
}

const movedTo = (unit: Unit, { x, y }: Point): Unit => ({ ...unit, pose: { ...unit.pose, x, y } });

const boxNear = (point: Point, cells: number): Box => grow(boxAround([point]), cells + 1);

function cellsOf(grid: Grid, hazard: Hazard, centre: Cell, radius: number): Cell[] {
  const box = boxAround(
    hazard.outline.map((corner) => grid.fractionalCell(corner)).map(({ q, r }) => ({ x: q, y: r })),
  );
  const cells: Cell[] = [];
  for (
    let r = Math.max(Math.floor(box.top), centre.r - radius);
    r <= Math.min(box.bottom + 1, centre.r + radius);
    r++
  ) {
    for (
      let q = Math.max(Math.floor(box.left), centre.q - radius);
      q <= Math.min(box.right + 1, centre.q + radius);
      q++
    )
      if (coversCell(hazard, grid, { q: q + 0, r: r + 0 })) cells.push({ q: q + 0, r: r + 0 });
  }
  return cells;
}

/** The same ground as data, for the planner. */
export function patchesNear(view: Reader, unit: Unit, cells: number): Patches {
  const grid = gridOf(view.scene);
  const box = boxNear(unit.pose, cells);
  // The view holds only the harm that its seat knows of, such as its own side's mines.
  const risks = hazardsInBox(view, box).filter(
    (each) => actsOn(each, unit) && (effectOf(each) === 'harmful' || (effectOf(each) === 'slippery' && !each.hidden)),
  );
  return [...footingIn(view, unit, box), ...risks]
    .map((hazard) => ({
      ...patchOf(hazard),
      cells: cellsOf(grid, hazard, grid.cellAt(unit.pose), Math.ceil(cells) + 1),
    }))
    .filter((patch) => patch.cells.length > 0);
}

/** The deep water at a point, if the unit may not be there. */
export const waterAt = (view: Reader, unit: Unit, point: Point): Patch | undefined =>
  groundNear(view, movedTo(unit, point), 0).deepAt(gridOf(view.scene).cellAt(point));

/** The deep water that bars a stride, hidden or not. */
export const waterOn = (view: Reader, unit: Unit, stride: Stride): Patch | undefined =>
  waterAgainst(groundNear(view, movedTo(unit, gridOf(view.scene).centre(stride.to)), 1, true), stride);

/** A path's strides from where a unit stands, each with the slow ground that it steps into. */
export function stridesOver(view: Reader, unit: Unit, steps: readonly Step[], withHidden = false): Stride[] {
  const grid = gridOf(view.scene);
  return stridesOn(grid, groundNear(view, unit, steps.length, withHidden), stanceOf(grid, unit.pose), steps);
}

/** What a path counts for, from where a unit stands. */
export const distanceAlong = (view: Reader, unit: Unit, steps: readonly Step[]): number =>
  distanceOf(stridesOver(view, unit, steps));

/**
 * A run that nobody steers, laid out as on firm ground, and cut to what slow ground leaves of it. With a range it ends
 * as near to its distance as that allows. Without one, it goes on until its distance is used up.
 */
export const slowed = (view: Reader, unit: Unit, steps: readonly Step[], range?: Range): Step[] =>
  steps.slice(0, slowedRun(stridesOver(view, unit, steps), range).length);

/** How many strides a distance pays for. A flight is finished, and a turn is made only where the move was to end. */
export function stridesWithin(strides: readonly Stride[], distance: number): number {
  let [count, left] = [0, distance];
  for (const [index, stride] of strides.entries()) {
    left -= distanceOf([stride]);
    const isFlying = index > 0 && staysAloft((strides[index - 1] as Stride).step);
    if (left < 0 && !isFlying) return count;
    if (stride.length > 0) count = index + 1;
  }
  return strides.length;
}

/** What is left of a path that was planned on a view, where the fog hid slow ground from it. */
export function asFarAsPlanned(state: Reader, planned: Reader, unit: Unit, steps: readonly Step[]): Step[] {
  const strides = stridesOver(state, unit, steps);
  const first = strides.findIndex(({ length }) => length > 0) + 1;
  return steps.slice(0, Math.max(first, stridesWithin(strides, distanceAlong(planned, unit, steps))));
}
