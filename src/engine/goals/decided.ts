import { isRollingRoad } from '../../world/scene';
import { areHostile, belongsToPlayers, isNeutral } from '../../world/sides';
import type { Side, Unit } from '../../world/unit';
import type { Ending } from '../store/records';
import { WHOEVER } from '../store/script/goal';
import type { Met } from '../store/script/progress';
import { scriptOf } from '../store/script/queries';
import type { Reader } from '../store/state';
import { type Contest, contestsOf, type GoalRules, progressOf } from './contest';
import { type Failure, hasEnemies, hasLeft, isOpen, standingOf, unitsInTheField } from './standing';
import { failureText } from './words';

// The endings that goals bring about by being met, or by becoming impossible.

const NOBODY: Side = 'neutral';

/** Who is still in the running. */
interface Running {
  field: Unit[];
  sides: Side[];
  /** Those of them with a goal that they could yet win by. */
  hopeful: Side[];
}

/** The sides that have no way left to win, each with the first of its goals. A chase can always be won at its finish. */
function hopelessIn(view: Reader, rules: GoalRules, ways: readonly Contest[]): [Contest, Failure][] {
  const hasFinish = (side: Side): boolean => isRollingRoad(view.scene) && belongsToPlayers({ side });
  return view.sides.flatMap(({ id }): [Contest, Failure][] => {
    const own = ways.filter(({ side }) => side === id);
    const failures = own.map((contest) => standingOf(view, rules, contest).failure);
    const last = Math.max(
      0,
      failures.findIndex((failure) => failure?.why === 'time'),
    );
    const [contest, failure] = [own[last], failures[last]];
    return contest && failure && failures.every(Boolean) && !hasFinish(id) && id !== NOBODY ? [[contest, failure]] : [];
  });
}

/**
 * Who wins by a side's loss, or null if play goes on. The players' loss ends the fight, and goes to their one enemy, or
 * their one enemy with a goal. Another side's ends it once the rest have nothing left to fight over.
 */
function winnerOver(view: Reader, { field, sides, hopeful }: Running, loser: Side, isOutright: boolean): Side | null {
  if (belongsToPlayers({ side: loser })) {
    const enemies = sides.filter((side) => areHostile(view, side, loser));
    const winners = enemies.length > 1 ? enemies.filter((side) => hopeful.includes(side)) : enemies;
    return winners.length === 1 ? (winners[0] as Side) : NOBODY;
  }
  if (hasEnemies(view, field) || hopeful.length > (isOutright ? 1 : 0)) return null;
  return hopeful[0] ?? sides[0] ?? NOBODY;
}

/** Ruling: goals that are met at once and pull against each other make a draw. */
function together(view: Reader, endings: readonly Ending[]): Ending | undefined {
  const clash = ({ winner: a }: Ending, { winner: b }: Ending): boolean =>
    a !== b && (a === NOBODY || b === NOBODY || areHostile(view, a, b));
  const first = endings.find(({ winner }) => belongsToPlayers({ side: winner })) ?? endings[0];
  const other = first && endings.find((ending) => clash(first, ending));
  if (!first || !other) return first;
  return { ...first, winner: NOBODY, why: 'draw', text: `A draw. ${first.text}. ${other.text}` };
}

export function endingByGoals(view: Reader, rules: GoalRules): Ending | null {
  const { goals } = scriptOf(view);
  if (goals.length === 0 || !view.fight.on) return null;
  const { met, playedPast = 0 } = progressOf(view);
  const isLoss = ({ goal }: Met): boolean => goals.some(({ id, result }) => id === goal && result === 'loses');
  const ways = contestsOf(view).filter(({ goal }) => goal.result === 'wins');
  const hopeless = hopelessIn(view, rules, ways);
  const out = [...met.filter(isLoss).map(({ side }) => side), ...hopeless.map(([{ side }]) => side)];

  const field = unitsInTheField(view, rules).filter(({ side }) => !out.includes(side));
  const escaped = view.units().filter((unit) => hasLeft(view, unit) && rules.canAct(unit) && !out.includes(unit.side));
  const sides = view.sides
    .map(({ id }) => id)
    .filter((id) => [...field, ...escaped].some((unit) => unit.side === id && !isNeutral(unit)));
  const hopeful = sides.filter((id) => ways.some((contest) => contest.side === id && isOpen(view, rules, contest)));
  const running = { field, sides, hopeful };

  const endingAt = (moment: number): Ending | undefined => {
    const endings = met
      .filter((each) => each.moment === moment)
      .flatMap((each): Ending[] => {
        const winner = isLoss(each) ? winnerOver(view, running, each.side, true) : each.side;
        const text = goals.find(({ id }) => id === each.goal)?.ending || each.text;
        return winner === null ? [] : [{ winner, text, why: 'goal', goal: each.goal }];
      });
    return together(view, endings);
  };
  // The first decides it. Once the GM has played on from that, the next does.
  const moments = [...new Set(met.map(({ moment }) => moment))];
  const inTurn = [...moments.filter((at) => at > playedPast), ...moments.filter((at) => at <= playedPast).reverse()];
  const decided = inTurn.map(endingAt).find(Boolean);
  if (decided) return decided;

  for (const [contest, failure] of hopeless) {
    // The others race on without them.
    if (contest.goal.side === WHOEVER && hopeful.length > 0) continue;
    const winner = winnerOver(view, running, contest.side, false);
    const why = failure.why === 'time' ? 'out-of-time' : 'goal-failed';
    if (winner !== null) return { winner, text: failureText(view, contest, failure), why, goal: contest.goal.id };
  }
  return null;
}

/** When the goal behind an ending was met, or 0 if it is not that kind of ending. */
export const momentOf = (view: Reader, { goal }: Ending): number =>
  progressOf(view).met.find((met) => met.goal === goal)?.moment ?? 0;
