import { outlineAt } from '../../geometry/pose';
import { nearestOnRing } from '../../geometry/ring';
import { gridOf } from '../../world/scene';
import { areEnemies } from '../../world/sides';
import type { Placed, Unit } from '../../world/unit';
import type { Reader } from '../store/state';

// Questions about units that every ruleset asks.

/** Only such a unit takes turns, or can be picked as a target. */
export const isInPlay = ({ present, hidden }: Unit): boolean => present && !hidden;

/** The enemies in play that `count` under a ruleset, such as those that are not wrecks. */
export const enemiesInPlay = <Sheet>(
  view: Reader<Sheet>,
  unit: Unit,
  counts: (enemy: Unit<Sheet>) => boolean,
): Unit<Sheet>[] => view.units().filter((other) => isInPlay(other) && areEnemies(view, unit, other) && counts(other));

/** In cells, from centre to centre. */
export function spanBetween({ scene }: Reader, a: Placed, b: Placed): number {
  const grid = gridOf(scene);
  return grid.span(grid.cellAt(a.pose), grid.cellAt(b.pose));
}

/** Just under a cell, so that half a cell left over never counts as a whole one. */
const INSET = 0.98;

/** In cells, as players count them: from the nearest cell of one to the nearest of the other, and at least 1. */
export function cellsBetween({ scene }: Reader, a: Placed, b: Placed): number {
  const inset = (size: number): number => Math.max(1 - INSET, size - INSET);
  const coreOf = ({ footprint, pose }: Placed) =>
    outlineAt({ ...footprint, length: inset(footprint.length), width: inset(footprint.width) }, pose);
  const to = nearestOnRing(coreOf(b), nearestOnRing(coreOf(a), b.pose));
  const from = nearestOnRing(coreOf(a), to);
  const grid = gridOf(scene);
  const origin = grid.cellAt(a.pose);
  const { x, y } = grid.centre(origin);
  return Math.max(1, grid.span(origin, grid.cellAt({ x: x + to.x - from.x, y: y + to.y - from.y })));
}
