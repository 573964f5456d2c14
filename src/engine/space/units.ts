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
