import { boxHolds } from '../../geometry/polygon';
import { boundsOf, isRollingRoad } from '../../world/scene';
import { belongsToPlayers, sideOf } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { isInPlay } from '../space/units';
import type { Ending } from '../store/records';
import { phraseOf } from '../store/sides/side-words';
import type { Reader } from '../store/state';
import { capitalised } from '../store/words';
import { type Contest, contestsOf, type GoalRules, progressOf, subjectsOf } from './contest';
import { hasLeft, holdersOf, isOpen, standingOf } from './standing';
import { doersOf } from './words';

// What becomes of a fight once no two enemies are left. `field` are the units that can act, or are sure to come on.

/** Those who could still bring it about. */
function runnersIn(view: Reader, rules: GoalRules, contest: Contest, field: readonly Unit[]): Unit[] {
  const { counted, done } = standingOf(view, rules, contest);
  const isParked = (unit: Unit): boolean => isInPlay(unit) && progressOf(view).idle.includes(unit.id);
  const isSafe = (unit: Unit): boolean =>
    contest.goal.feat.kind === 'survives' && hasLeft(view, unit) && rules.canAct(unit);
  return counted.filter(
    (unit) => !done.includes(unit) && (field.some(({ id }) => id === unit.id) || isParked(unit) || isSafe(unit)),
  );
}

/** The open goals that are reason to go on. Nobody plays on for the chance of losing by their own doing. */
export function goalsInPlay(view: Reader, rules: GoalRules, field: readonly Unit[]): Contest[] {
  return contestsOf(view).filter((contest) => {
    const { goal, side } = contest;
    const runners = isOpen(view, rules, contest) ? runnersIn(view, rules, contest, field) : [];
    if (![...field, ...runners.filter((unit) => hasLeft(view, unit))].some((unit) => unit.side === side)) return false;
    if (goal.result === 'wins') return runners.length > 0;
    return goal.feat.kind !== 'put-out' && runners.some((unit) => unit.side !== side);
  });
}

/** Nothing but time stands between it and being met. A deadline is a fight of its own, while the players are there for it. */
function isForegone(view: Reader, rules: GoalRules, contest: Contest, field: readonly Unit[]): boolean {
  const { feat, byRound } = contest.goal;
  const { fought } = progressOf(view);
  const hasTime = byRound === undefined || !field.some(belongsToPlayers);
  if (feat.kind === 'put-out') return false;
  if (feat.kind === 'races') {
    const hadRivals = fought || subjectsOf(view, contest.goal).some(({ side }) => side !== contest.side);
    return hadRivals && hasTime && runnersIn(view, rules, contest, field).length === 1;
  }
  return !!fought && (hasTime || feat.kind === 'survives' || holdersOf(view, rules, contest).length > 0);
}

/** It spares the table the rounds of a goal that nobody is left to oppose. `goals` are those in play. */
export function unopposedEnding(view: Reader, rules: GoalRules, goals: Contest[], field: Unit[]): Ending | null {
  const isAlone = goals.every(({ goal, side }) => goal.result === 'wins' && side === goals[0]?.side);
  const contest = goals.find((each) => isForegone(view, rules, each, field));
  if (!isAlone || !contest || progressOf(view).playsOut) return null;
  const [name, many] = doersOf(view, contest, runnersIn(view, rules, contest, field));
  const text =
    contest.goal.feat.kind === 'survives'
      ? capitalised(`${name} ${many ? 'come' : 'comes'} through`)
      : `Nobody is left to stop ${name}`;
  return { winner: contest.side, text, why: 'unopposed', goal: contest.goal.id };
}

/** For a party that has nobody left on the map, if any of it drove off. They have not won, and were not beaten. */
export function escapeOf(view: Reader, rules: GoalRules, units: readonly Unit[]): Ending | null {
  const party = units.filter((unit) => belongsToPlayers(unit) && !unit.hidden && !unit.away);
  // A fight that an earlier version saved has no record of who left.
  const isOff = (unit: Unit): boolean => hasLeft(view, unit) || !boxHolds(boundsOf(view.scene), unit.pose);
  const away = party.filter((unit) => !unit.present && rules.canAct(unit) && isOff(unit));
  const hasStayed = party.some((unit) => unit.present && rules.canAct(unit));
  if (away.length === 0 || hasStayed || isRollingRoad(view.scene)) return null;
  const all = phraseOf(sideOf(view, 'party'));
  const some = away.length > 2 ? `${away.length} of ${all}` : away.map(({ name }) => name).join(' and ');
  const isWhole = !party.some(({ present }) => present);
  return { winner: 'neutral', text: capitalised(`${isWhole ? all : some} got away`), why: 'got-away' };
}
