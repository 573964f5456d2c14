import { gridOf } from '../../world/scene';
import { areEnemies, type Unit } from '../../world/unit';
import type { Reader } from '../store/state';

// Questions about units that every ruleset asks.

/** Only such a unit takes turns, or can be picked as a target. */
export const isInPlay = ({ present, hidden }: Unit): boolean => present && !hidden;

/** The enemies in play that `count` under a ruleset, such as those that are not wrecks. */
export const enemiesInPlay = (view: Reader, unit: Unit, counts: (enemy: Unit) => boolean): Unit[] =>
  view.all('unit').filter((other) => isInPlay(other) && areEnemies(unit, other) && counts(other));

/** In cells, from centre to centre. */
export function spanBetween({ scene }: Reader, a: Unit, b: Unit): number {
  const grid = gridOf(scene);
  return grid.span(grid.cellAt(a.pose), grid.cellAt(b.pose));
}

/** The whole sheet, if the view holds it. In its place is the ruleset's `publicSheet`, whose `kind` is 'public'. */
export const sheetIfKnown = <Sheet>({ sheet }: Unit): Sheet | null =>
  (sheet as { kind: string }).kind === 'public' ? null : (sheet as Sheet);
