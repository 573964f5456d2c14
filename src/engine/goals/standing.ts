import { encloses } from '../../geometry/ring';
import { areEnemies } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { isInPlay } from '../space/units';
import type { Edge, Goal } from '../store/script/goal';
import { armedEvents, scriptOf } from '../store/script/queries';
import { certainEffects, entrantsOf } from '../store/script/targets';
import type { Reader } from '../store/state';
import { type Contest, countOf, type GoalRules, isNamed, progressOf } from './contest';

// How a goal stands at one moment.

type Bar = 'out' | 'left' | 'stuck';

/** `unit` is the one that it could not do without. */
export type Failure = { why: 'time' } | { why: Bar; unit?: Unit };

export interface Standing {
  /** The units that it is judged on. */
  counted: Unit[];
  /** Those of them that have done their part. */
  done: Unit[];
  isMet: boolean;
  failure: Failure | null;
}

export const isAble = (rules: GoalRules, unit: Unit): boolean => isInPlay(unit) && rules.canAct(unit);

const isOut = (view: Reader, rules: GoalRules, unit: Unit): boolean =>
  !rules.canAct(unit) && !progressOf(view).idle.includes(unit.id);

const edgesLeftBy = (view: Reader, { id }: Unit): Edge[] =>
  progressOf(view).left.find(({ unit }) => unit === id)?.edges ?? [];

/** It drove off the map, or was left behind on the road. One that the GM has benched may yet come back. */
export const hasLeft = (view: Reader, unit: Unit): boolean =>
  !unit.present && (edgesLeftBy(view, unit).length > 0 || !!view.get('pack')?.leftBehind.includes(unit.id));

export const isInside = (view: Reader, area: string, { pose }: Unit): boolean => {
  const outline = view.get('area', area)?.outline;
  return outline !== undefined && encloses(outline, pose);
};

/** Those who can act, and are in play or sure to come on. */
export function unitsInTheField(view: Reader, rules: GoalRules): Unit[] {
  const effects = armedEvents(view)
    .filter(({ when }) => when.kind === 'round' && when.round >= view.fight.round)
    .flatMap(certainEffects);
  const coming = new Set(effects.flatMap((effect) => entrantsOf(view, effect)).map(({ id }) => id));
  return view.all('unit').filter((unit) => rules.canAct(unit) && (isInPlay(unit) || coming.has(unit.id)));
}

export const hasEnemies = (view: Reader, units: readonly Unit[]): boolean =>
  units.some((unit) => units.some((other) => areEnemies(view, unit, other)));

function hasDone(view: Reader, rules: GoalRules, { goal: { feat }, side, tally }: Contest, unit: Unit): boolean {
  switch (feat.kind) {
    case 'reaches':
      return countOf(tally.steps, unit.id) > 0;
    case 'races':
      return countOf(tally.steps, unit.id) >= feat.gates.length * feat.laps;
    case 'leaves':
      return edgesLeftBy(view, unit).some((edge) => feat.edge === 'any' || edge === feat.edge);
    case 'holds':
      return countOf(tally.held, side) >= feat.rounds && isAble(rules, unit) && isInside(view, feat.area, unit);
    case 'survives':
      return view.fight.round >= feat.round && !isOut(view, rules, unit) && (unit.present || hasLeft(view, unit));
    case 'put-out':
      return isOut(view, rules, unit);
  }
}

/** A vehicle that has somewhere to go, and cannot. If the goal is about its people, they can still walk. */
function isStuck(view: Reader, rules: GoalRules, goal: Goal, unit: Unit): boolean {
  const { feat, who } = goal;
  if (feat.kind === 'put-out' || feat.kind === 'survives' || !isNamed(goal) || !rules.isImmobilised?.(unit))
    return false;
  const named =
    who.kind === 'unit' ? [who.id] : scriptOf(view).groups.find(({ id }) => 'id' in who && id === who.id)?.units;
  if (unit.boarders?.some(({ id }) => id !== undefined && named?.includes(id))) return false;
  return feat.kind !== 'holds' || !isInside(view, feat.area, unit);
}

/** Why a unit can never do it now. */
function barTo(view: Reader, rules: GoalRules, { goal }: Contest, unit: Unit): Bar | null {
  const { feat } = goal;
  if (feat.kind !== 'put-out' && isOut(view, rules, unit)) return 'out';
  if (feat.kind !== 'survives' && hasLeft(view, unit)) return 'left';
  return isStuck(view, rules, goal, unit) ? 'stuck' : null;
}

/** Ruling: all of a side is all who are still in the fight, while all of a group is every one. */
export function countedIn(view: Reader, rules: GoalRules, contest: Contest): Unit[] {
  const { goal, units } = contest;
  if (isNamed(goal)) return units;
  const field = new Set(unitsInTheField(view, rules).map(({ id }) => id));
  const isLost = (unit: Unit): boolean => (isInPlay(unit) && isOut(view, rules, unit)) || hasLeft(view, unit);
  const counts = (unit: Unit): boolean => {
    if (goal.feat.kind === 'survives') return isLost(unit);
    return goal.feat.kind === 'put-out'
      ? !unit.hidden && isOut(view, rules, unit)
      : hasDone(view, rules, contest, unit);
  };
  return units.filter((unit) => field.has(unit.id) || counts(unit));
}

/** Those who are holding an area now: nobody, if an enemy is in it too. `others` are those who might contest it. */
export function holdersOf(view: Reader, rules: GoalRules, contest: Contest, others = view.all('unit')): Unit[] {
  const { feat, all } = contest.goal;
  if (feat.kind !== 'holds') return [];
  const isThere = (unit: Unit): boolean => isAble(rules, unit) && isInside(view, feat.area, unit);
  const counted = countedIn(view, rules, contest);
  const [inside, rivals] = [counted.filter(isThere), others.filter(isThere)];
  const isContested = inside.some((unit) => rivals.some((other) => areEnemies(view, unit, other)));
  return isContested || (all && inside.length < counted.length) ? [] : inside;
}

/** The first round in which it could still be met. */
function soonest({ goal: { feat }, side, tally }: Contest, round: number): number {
  return feat.kind === 'holds' ? round + feat.rounds - countOf(tally.held, side) - 1 : round;
}

function failureOf(view: Reader, rules: GoalRules, contest: Contest, counted: Unit[], done: Unit[]): Failure | null {
  const { goal, units } = contest;
  const bar = (unit: Unit): Bar | null => (done.includes(unit) ? null : barTo(view, rules, contest, unit));
  // A side that has fled is beaten, though it was never put out.
  if (!isNamed(goal) && goal.feat.kind === 'put-out') return null;
  const [only] = units;
  const needed = goal.all ? counted.find(bar) : units.length === 1 ? only : undefined;
  const why = needed && bar(needed);
  if (why) return { why, unit: needed };
  const able = units.filter(({ id }) => !progressOf(view).idle.includes(id) || isNamed(goal));
  if (able.length === 0 || !able.every(bar)) return null;
  return { why: able.some((unit) => bar(unit) === 'left') ? 'left' : 'out' };
}

/** `round` is the one that its deadline is judged by. */
export function standingOf(view: Reader, rules: GoalRules, contest: Contest, round = view.fight.round): Standing {
  const { all, byRound = Number.POSITIVE_INFINITY } = contest.goal;
  const counted = countedIn(view, rules, contest);
  const done = counted.filter((unit) => hasDone(view, rules, contest, unit));
  const isMet = round <= byRound && done.length > 0 && (!all || done.length === counted.length);
  const late = Math.max(round, soonest(contest, Math.max(1, round))) > byRound ? ({ why: 'time' } as const) : null;
  return { counted, done, isMet, failure: isMet ? null : (late ?? failureOf(view, rules, contest, counted, done)) };
}

export const wasMet = (view: Reader, { goal }: Pick<Contest, 'goal'>): boolean =>
  progressOf(view).met.some((met) => met.goal === goal.id);

export const isOpen = (view: Reader, rules: GoalRules, contest: Contest): boolean =>
  !wasMet(view, contest) && !standingOf(view, rules, contest).failure;
