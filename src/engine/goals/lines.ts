import { distanceToRing } from '../../geometry/ring';
import { belongsToPlayers, isDefaultSide } from '../../world/sides';
import type { Side, Unit } from '../../world/unit';
import { type GoalLine, MAX_GOAL_LINES } from '../store/script/briefing';
import { type Feat, type Goal, WHOEVER } from '../store/script/goal';
import type { Met } from '../store/script/progress';
import { faultIn, scriptOf } from '../store/script/queries';
import { maySee, type Seat } from '../store/seat';
import type { Reader } from '../store/state';
import { plural } from '../store/words';
import { type Contest, contestsIn, countOf, type GoalRules, isNamed, progressOf, subjectsOf, tallyOf } from './contest';
import { countedIn, holdersOf, isAble, isInside, standingOf } from './standing';
import { failureText, type Names, taskOf, trueNames } from './words';

// The goals as one seat is told them. A line is worked out from the units and areas that the seat knows.

interface Reading {
  view: Reader;
  rules: GoalRules;
  seat: Seat;
}

const knowsArea = ({ view, seat }: Reading, id: string): boolean => seat.role === 'gm' || !view.get('area', id)?.hidden;

const areasIn = (feat: Feat): string[] => ('gates' in feat ? feat.gates : 'area' in feat ? [feat.area] : []);

const knowsAreas = (reading: Reading, feat: Feat): boolean => areasIn(feat).every((id) => knowsArea(reading, id));

const knowsSide = ({ view, seat }: Omit<Reading, 'rules'>, side: Side): boolean =>
  seat.role === 'gm' || isDefaultSide(side) || view.units().some((unit) => unit.side === side && maySee(seat, unit));

function namesFor(reading: Reading, goal: Goal, seen: readonly Unit[]): Names {
  const { who, area } = trueNames(reading.view, goal);
  const isKnown = goal.who.kind === 'side' ? knowsSide(reading, goal.who.id) : !isNamed(goal) || seen.length > 0;
  return {
    who: isKnown ? who : goal.who.kind === 'unit' ? 'someone unseen' : 'those unseen',
    area: (id) => (knowsArea(reading, id) ? area(id) : 'a hidden place'),
  };
}

/** For the seat's own racer, or else the party's best, or else the leader. */
function raceOf(reading: Reading, goal: Goal, seen: readonly Unit[], names: Names): string[] {
  const { view, rules, seat } = reading;
  if (goal.feat.kind !== 'races') return [];
  const { gates, laps } = goal.feat;
  const passed = ({ id }: Unit): number => countOf(tallyOf(view, goal).steps, id);
  const gateOf = (unit: Unit): string => gates[passed(unit) % gates.length] as string;
  const away = (unit: Unit): number => distanceToRing(view.get('area', gateOf(unit))?.outline ?? [], unit.pose);
  const racers = seen.filter((unit) => isAble(rules, unit)).sort((a, b) => passed(b) - passed(a) || away(a) - away(b));
  const racing = racers.filter((unit) => passed(unit) < gates.length * laps);
  const own = racing.find(({ owners }) => owners.includes(seat.id)) ?? racing.find(belongsToPlayers) ?? racing[0];
  const [leader] = racers;
  if (!own || !leader) return [];
  return [
    ...(laps > 1 ? [`lap ${Math.floor(passed(own) / gates.length) + 1} of ${laps}`] : []),
    `next: ${names.area(gateOf(own))}`,
    ...(racers.length > 1 && passed(leader) > 0 ? [`${leader.name} leads`] : []),
  ];
}

function holdOf({ view, rules, seat }: Reading, contests: readonly Contest[]): string[] {
  const others = view.units().filter((unit) => maySee(seat, unit));
  const parts = contests.flatMap((contest) => {
    const { goal, side, tally, units } = contest;
    if (goal.feat.kind !== 'holds') return [];
    const { area, rounds } = goal.feat;
    const inside = units.find((unit) => isAble(rules, unit) && isInside(view, area, unit));
    const isContested = holdersOf(view, rules, contest, []).length > holdersOf(view, rules, contest, others).length;
    const held = inside ? countOf(tally.held, side) : 0;
    const holder = goal.side === WHOEVER && held > 0 ? `${inside?.name}: ` : '';
    return [{ held, words: [`${holder}${held} of ${rounds}`, ...(isContested ? ['contested'] : [])] }];
  });
  return parts.sort((a, b) => b.held - a.held || b.words.length - a.words.length)[0]?.words ?? [];
}

const DONE: Partial<Record<Feat['kind'], string>> = { reaches: 'there', leaves: 'away', 'put-out': 'out' };

function countsOf({ view, rules }: Reading, contests: readonly Contest[]): string[] {
  const [contest] = contests;
  const word = contest && DONE[contest.goal.feat.kind];
  if (!contest?.goal.all || !word || contests.length > 1 || countedIn(view, rules, contest).length < 2) return [];
  const { counted, done } = standingOf(view, rules, contest);
  return [`${done.length} of ${counted.length} ${word}`];
}

function clockOf({ fight }: Reader, { feat, byRound }: Goal): string[] {
  const round = Math.max(1, fight.round);
  if (byRound !== undefined) return [fight.on ? `round ${round} of ${byRound}` : `by round ${byRound}`];
  return feat.kind === 'survives' && fight.on && round < feat.round
    ? [`${plural(feat.round - round, 'round')} to go`]
    : [];
}

function lineOf(reading: Reading, goal: Goal): GoalLine | null {
  const { view, rules, seat } = reading;
  const isSeen = (unit: Unit | undefined): boolean => !unit || maySee(seat, unit);
  const subjects = subjectsOf(view, goal);
  const seen = subjects.filter(isSeen);
  const names = namesFor(reading, goal, seen);
  const line = (state: GoalLine['state'], progress: string[]): GoalLine => ({
    task: taskOf(view, goal, names),
    progress,
    state,
    ...(goal.secret && { secret: true }),
    ...(state === 'open' && knowsAreas(reading, goal.feat) && { areas: areasIn(goal.feat) }),
  });
  const { feat, byRound } = goal;
  if (!view.fight.on) return line('open', clockOf(view, goal));
  if (tallyOf(view, goal).settled) return seat.role === 'gm' ? line('failed', ['settled in the last fight']) : null;

  const isPlain = knowsAreas(reading, feat);
  const met = progressOf(view).met.find((each) => each.goal === goal.id);
  if (met && isPlain && met.by.every((id) => isSeen(view.get('unit', id))))
    return goal.result === 'wins' ? line('met', ['done']) : line('failed', ['lost']);

  const contests = contestsIn(view, goal).map((contest) => ({ ...contest, units: contest.units.filter(isSeen) }));
  // Whether it can still be done may hang on someone unseen, but the clock is there for all to read.
  const isJudged = isPlain && seen.length === subjects.length && !met;
  const failures = contests.map((contest) => (isJudged ? standingOf(view, rules, contest).failure : null));
  const [[contest], [failure]] = [contests, failures];
  const isLate = view.fight.round > (byRound ?? view.fight.round);
  const reason = contest && failure && failures.every(Boolean) && failureText(view, contest, failure);
  if (isLate || reason)
    return goal.result === 'loses' ? null : line('failed', [isLate || !reason ? 'Out of time' : reason]);

  const counts = [...raceOf(reading, goal, seen, names), ...holdOf(reading, contests), ...countsOf(reading, contests)];
  return line('open', [...(isPlain ? counts : []), ...clockOf(view, goal)]);
}

/** The players' own first, and of those, the ways to win. */
const rankOf = (goal: Goal): number =>
  2 * Number(!belongsToPlayers(goal) && goal.side !== WHOEVER) + Number(goal.result === 'loses');

/** A side that is a secret keeps its goals so too. */
export const isToldTo = (seat: Seat, view: Reader, goal: Goal): boolean =>
  (seat.role === 'gm' || (!goal.secret && (goal.side === WHOEVER || knowsSide({ view, seat }, goal.side)))) &&
  !faultIn(view, goal);

/** The GM is told every goal. Once a fight has had its ending, that stands in their place. */
export function goalLinesFor(view: Reader, rules: GoalRules, seat: Seat): GoalLine[] {
  if (view.fight.outcome !== undefined) return [];
  const reading = { view, rules, seat };
  const lines = scriptOf(view)
    .goals.filter((goal) => isToldTo(seat, view, goal))
    .sort((a, b) => rankOf(a) - rankOf(b))
    .flatMap((goal) => lineOf(reading, goal) ?? [])
    .sort((a, b) => Number(a.state === 'failed') - Number(b.state === 'failed'));
  return seat.role === 'gm' ? lines : lines.slice(0, MAX_GOAL_LINES);
}

/** The goals that this seat has been told are won. */
export function goalsSeenMet(view: Reader, rules: GoalRules, seat: Seat): Met[] {
  const isSeenMet = (goal: Goal): boolean =>
    isToldTo(seat, view, goal) && lineOf({ view, rules, seat }, goal)?.state === 'met';
  return progressOf(view).met.filter((met) =>
    scriptOf(view).goals.some((goal) => goal.id === met.goal && isSeenMet(goal)),
  );
}
