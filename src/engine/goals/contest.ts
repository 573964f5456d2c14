import { isNeutral } from '../../world/sides';
import type { Side, Unit } from '../../world/unit';
import { type Goal, WHOEVER } from '../store/script/goal';
import { NO_PROGRESS, type Progress, type Tally } from '../store/script/progress';
import { faultIn, scriptOf, unitsOf } from '../store/script/queries';
import type { Reader } from '../store/state';

/** All that goals ask of a ruleset. */
export interface GoalRules {
  canAct(unit: Unit): boolean;
  isImmobilised?(unit: Unit): boolean;
}

/** A goal as one side plays it. One that anyone may win is a contest for each side that has a unit in it. */
export interface Contest {
  goal: Goal;
  side: Side;
  units: Unit[];
  tally: Tally;
}

export const progressOf = (view: Reader): Progress => view.get('progress') ?? NO_PROGRESS;

/** More laps or more rounds do not lose the count so far. */
const countedBy = ({ who, feat }: Goal): string => JSON.stringify([who, { ...feat, laps: 0, rounds: 0 }]);

/** Its deadline, its secrecy and its last words can change, and it is still the goal that was met. */
export const writtenAs = ({ side, result, who, all, feat }: Goal): string =>
  JSON.stringify([side, result, who, all, feat]);

export const newTally = (goal: Goal): Tally => ({ goal: goal.id, of: countedBy(goal), steps: [], held: [] });

export const tallyOf = (view: Reader, goal: Goal): Tally =>
  progressOf(view).tallies.find((tally) => tally.goal === goal.id && tally.of === countedBy(goal)) ?? newTally(goal);

export const countOf = (counts: Tally['steps'], id: string): number => counts.find(([key]) => key === id)?.[1] ?? 0;

/** It is about units that the GM picked, and not about whoever is on a side. */
export const isNamed = ({ who }: Goal): boolean => who.kind === 'unit' || who.kind === 'group';

/** Bystanders, such as traffic, take no part unless they are named. */
export const subjectsOf = (view: Reader, goal: Goal): Unit[] =>
  unitsOf(view, goal.who).filter((unit) => !unit.away && !(goal.who.kind === 'anyone' && isNeutral(unit)));

export function contestsIn(view: Reader, goal: Goal, tally = tallyOf(view, goal)): Contest[] {
  const units = subjectsOf(view, goal);
  if (goal.side !== WHOEVER) return [{ goal, side: goal.side, units, tally }];
  return view.sides
    .map(({ id }) => ({ goal, side: id, units: units.filter(({ side }) => side === id), tally }))
    .filter((contest) => contest.units.length > 0);
}

export const soundGoals = (view: Reader): Goal[] => scriptOf(view).goals.filter((goal) => !faultIn(view, goal));

/** Those that count in this fight. */
export const contestsOf = (view: Reader): Contest[] =>
  soundGoals(view)
    .flatMap((goal) => contestsIn(view, goal))
    .filter(({ tally }) => !tally.settled);
