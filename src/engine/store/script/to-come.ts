import { areEnemies, withHostility } from '../../../world/sides';
import type { Unit } from '../../../world/unit';
import type { Reader } from '../state';
import { armedEvents } from './queries';
import { certainEffects, entrantsOf } from './targets';

/** The ids of the units that some event has yet to reveal or bring on. */
export const awaitedUnits = (view: Reader): Set<string> =>
  new Set(
    armedEvents(view)
      .filter(({ when, repeats }) => when.kind !== 'round' || repeats || when.round > view.fight.round)
      .flatMap(({ effects }) => effects.flatMap((effect) => entrantsOf(view, effect)))
      .map(({ id }) => id),
  );

/**
 * Whether a later round is sure to give those in play an enemy, by bringing one on or by turning a side. With nobody left
 * to take turns, that round would never come.
 */
export function areEnemiesToCome(view: Reader, canAct: (unit: Unit) => boolean): boolean {
  const effects = armedEvents(view)
    .filter(({ when }) => when.kind === 'round' && when.round > view.fight.round)
    .flatMap(certainEffects);
  const inPlay =
    effects.length > 0 ? view.all('unit').filter((each) => each.present && !each.hidden && canAct(each)) : [];
  const entrants = effects.flatMap((effect) => entrantsOf(view, effect)).filter(canAct);
  let { sides } = view;
  for (const effect of effects)
    if (effect.kind === 'hostility' && effect.hostile) sides = withHostility(sides, effect.side, effect.to, true);
  return inPlay.some((unit) =>
    [...inPlay, ...entrants].some(
      (other) => areEnemies({ sides }, unit, other) && (entrants.includes(other) || !areEnemies(view, unit, other)),
    ),
  );
}
