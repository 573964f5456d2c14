import { areEnemies, playsFor } from '../../world/sides';
import { type Goal, WHOEVER } from '../store/script/goal';
import { armedEvents } from '../store/script/queries';
import type { Reader } from '../store/state';
import { subjectsOf } from './contest';

/** Why a goal that is well formed will not be played for, as a sentence for the GM. It still counts if it comes about. */
export function cautionFor(view: Reader, goal: Goal): string | null {
  const { side, result, feat, all } = goal;
  if (result !== 'wins' || feat.kind !== 'put-out' || side === WHOEVER) return null;
  const hunters = view.all('unit').filter((unit) => playsFor(side, unit));
  const turning = armedEvents(view)
    .flatMap(({ effects }) => effects)
    .flatMap((effect) => (effect.kind === 'hostility' && effect.hostile ? [[effect.side, effect.to]] : []))
    .flatMap((pair) => (pair.includes(side) ? pair.filter((each) => each !== side) : []));
  const subjects = subjectsOf(view, goal);
  const atPeace = subjects.filter(
    (unit) => !turning.includes(unit.side) && !hunters.some((hunter) => areEnemies(view, hunter, unit)),
  );
  const [first] = atPeace;
  if (!first || hunters.length === 0 || (!all && atPeace.length < subjects.length)) return null;
  return `${first.name} is not their enemy, so they will not attack it. Make the sides hostile.`;
}
