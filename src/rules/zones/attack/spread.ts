import { type AreaOfEffect, areEnemies, type Placed, sum, type Term, totalOf, unitObstacle, widened } from '../../kit';
import { chanceOf } from '../d100';
import { IMMEDIATE, isImmediate } from '../movement/reach';
import { canAct, sizedUp } from '../public-sheet';
import type { SeenUnit, TableView } from '../task';
import { type Attempt, armourAgainst, dodgeOf, lossFrom } from './aim';

/** Those whom Spread would catch, friend or foe. */
export const caughtNear = (units: readonly SeenUnit[], attacker: SeenUnit, target: Placed): SeenUnit[] =>
  units.filter(
    (each) =>
      each.present && each.id !== attacker.id && each.id !== target.id && canAct(each) && isImmediate(each, target),
  );

export const halved = (damage: Term[]): number => Math.ceil(totalOf(damage) / 2);

/** Nobody is glad to be shot at, even by something that their armour would stop. */
const MIN_HARM_TO_OTHERS = 0.05;

/** The ground and the units that a hit's Spread would cover, and what that is worth. Harm to any but an enemy is a loss. */
export function forecastSpread(
  view: TableView,
  attacker: SeenUnit,
  target: Placed,
  blow: Attempt,
): { area: AreaOfEffect; others: SeenUnit[]; worth: number } {
  const others = caughtNear(view.all('unit'), attacker, target);
  const worths = others.map((seen) => {
    const other = sizedUp(seen);
    const dodge = dodgeOf(other.sheet);
    const loss = lossFrom(other.sheet, halved(blow.terms) - armourAgainst(view, blow, other));
    const caught = dodge ? 1 - chanceOf(dodge) : 1;
    return caught * (areEnemies(view, attacker, seen) ? loss : -Math.max(MIN_HARM_TO_OTHERS, loss));
  });
  const outline = widened(unitObstacle(target).outline, IMMEDIATE);
  return {
    area: { outline, source: target.pose, caught: [target, ...others].map(({ id }) => id) },
    others,
    worth: sum(worths),
  };
}
