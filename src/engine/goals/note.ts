import type { Point } from '../../geometry/point';
import { encloses, pointsAlong, type Ring } from '../../geometry/ring';
import { isRollingRoad } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { zoneMapOf } from '../../world/zone-map';
import { isInPlay } from '../space/units';
import type { MapEvent } from '../store/map-event';
import type { Edge, Goal } from '../store/script/goal';
import { type Met, NO_PROGRESS, type Progress, type Tally } from '../store/script/progress';
import { scriptOf } from '../store/script/queries';
import { idsOf, isAmong } from '../store/script/who';
import type { Reader, Transaction } from '../store/state';
import {
  contestsIn,
  countOf,
  type GoalRules,
  isNamed,
  newTally,
  progressOf,
  soundGoals,
  subjectsOf,
  tallyOf,
  writtenAs,
} from './contest';
import { hasEnemies, holdersOf, isAble, standingOf, wasMet } from './standing';
import { deedOf } from './words';

// Keeps the record of how far the goals have got.

interface Rules extends GoalRules {
  howHurt(sheet: unknown): number;
  zoned?: boolean;
}

/** In cells. A gate that is thinner than one step is not jumped. */
const LOOK_EVERY = 0.25;

const isIdle = (rules: Rules, unit: Unit): boolean => !rules.canAct(unit) && rules.howHurt(unit.sheet) < 1;

/** In zones, a unit leaves by whichever edges its zone touches. */
export function edgesOf(view: Reader, { zoned }: Pick<Rules, 'zoned'>, pose: Point): Edge[] {
  const { width, height } = view.scene;
  const gapsAt = ({ x, y }: Point): [Edge, number][] => [
    ['north', y],
    ['east', width - x],
    ['south', height - y],
    ['west', x],
  ];
  const points = zoned ? zoneMapOf(view.scene, view.all('feature')).at(pose).outline : [pose];
  const gaps = points.flatMap(gapsAt).filter(([, gap]) => (zoned ? gap < 1 : gap <= 0));
  return [...new Set(gaps.map(([edge]) => edge))];
}

/** A unit that the GM puts down has passed through nothing on the way. */
function pathOf(was: Unit, unit: Unit, shown: readonly MapEvent[]): Point[] {
  const legs = shown.flatMap((event) => (event.kind === 'move' && event.unit === unit.id ? [event.poses] : []));
  const driven = legs.flatMap((poses) => poses.flatMap((to, i) => pointsAlong(poses[i - 1] ?? to, to, LOOK_EVERY)));
  return [was.pose, ...driven, unit.pose];
}

/** A gate is passed by coming into it. Whoever starts in the first of several has passed that one. */
function gatesAfter(gates: readonly Ring[], passed: number, path: readonly Point[]): number {
  let count = passed;
  for (const [i, point] of path.entries()) {
    const isPassed = (gate: Ring): boolean =>
      encloses(gate, point) && ((count === 0 && gates.length > 1) || !encloses(gate, path[i - 1] ?? point));
    for (const _ of gates) if (isPassed(gates[count % gates.length] as Ring)) count++;
  }
  return count;
}

/** Whoever gets into or out of a vehicle becomes another unit, and brings along the gates that they have passed. */
function formerSelves(before: Reader, rules: Rules, { who }: Goal, unit: Unit): Unit[] {
  const was = before.get('unit', unit.id);
  // A vehicle that was on its own way there gains nothing from a passenger.
  if (was && isAble(rules, was) && isAmong(who, was, scriptOf(before).groups)) return [];
  const gained = idsOf(unit).filter((id) => !was || !idsOf(was).includes(id));
  return gained.length > 0 ? before.all('unit').filter((each) => idsOf(each).some((id) => gained.includes(id))) : [];
}

function stepsAfter(
  view: Reader,
  before: Reader,
  rules: Rules,
  goal: Goal,
  shown: readonly MapEvent[],
): Tally['steps'] {
  const { feat } = goal;
  const tally = tallyOf(view, goal);
  const steps = new Map(tally.settled ? [] : tally.steps);
  if (feat.kind !== 'reaches' && feat.kind !== 'races') return [];
  const rings = (feat.kind === 'races' ? feat.gates : [feat.area]).map((id) => view.get('area', id)?.outline ?? []);
  for (const unit of subjectsOf(view, goal)) {
    const was = before.get('unit', unit.id) ?? unit;
    const brought = Math.max(0, ...formerSelves(before, rules, goal, unit).map(({ id }) => steps.get(id) ?? 0));
    if (brought > (steps.get(unit.id) ?? 0)) steps.set(unit.id, brought);
    if (!isAble(rules, was) && !isAble(rules, unit)) continue;
    const [path, passed] = [pathOf(isInPlay(was) ? was : unit, unit, shown), steps.get(unit.id) ?? 0];
    const count =
      feat.kind === 'races'
        ? Math.min(gatesAfter(rings, passed, path), rings.length * feat.laps)
        : Number(path.slice(1).some((point) => encloses(rings[0] as Ring, point)));
    if (count <= passed) continue;
    steps.delete(unit.id);
    steps.set(unit.id, count);
  }
  return [...steps];
}

/** A round that ends with the area empty or contested puts the count back to nothing. */
const heldAfterRound = (atItsEnd: Reader, rules: Rules, goal: Goal): Tally['held'] =>
  contestsIn(atItsEnd, goal)
    .filter((contest) => holdersOf(atItsEnd, rules, contest).length > 0)
    .map(({ side, tally }) => [side, countOf(tally.held, side) + 1]);

function isDecided(view: Reader, rules: Rules, goal: Goal, tally: Tally): boolean {
  const standings = contestsIn(view, goal, tally).map((contest) => standingOf(view, rules, contest));
  return standings.some(({ isMet }) => isMet) || standings.every(({ failure }) => failure);
}

/** The fall of a side's last unit may set off an event that brings on more. */
const isTooSoon = (view: Reader, goal: Goal): boolean =>
  goal.all && !isNamed(goal) && goal.feat.kind === 'put-out' && view.get('agenda') !== undefined;

function unitsNoted(view: Reader, before: Reader, rules: Rules, isPlay: boolean): Pick<Progress, 'left' | 'idle'> {
  const { left, idle } = progressOf(view);
  const units = view.all('unit');
  const hasEdges = isPlay && !isRollingRoad(view.scene);
  const leaving = units.filter(
    (unit) => hasEdges && !unit.present && before.get('unit', unit.id)?.present && rules.canAct(unit),
  );
  return {
    left: [
      ...left.filter(({ unit }) => view.get('unit', unit)?.present === false),
      ...leaving.map((unit) => ({ unit: unit.id, edges: edgesOf(view, rules, unit.pose) })),
    ],
    idle: units
      .filter((unit) => (idle.includes(unit.id) || !before.get('unit', unit.id)) && isIdle(rules, unit))
      .map(({ id }) => id),
  };
}

/** Only those who were driven through count. One that stands in the area is seen to, and needs no record. */
function exitNoted(view: Reader, before: Reader, shown: readonly MapEvent[]): Pick<Progress, 'through'> {
  const exit = scriptOf(view).onward?.exit;
  const outline = exit?.kind === 'area' ? view.get('area', exit.id)?.outline : undefined;
  if (!outline || shown.length === 0) return {};
  const hasPassed = (unit: Unit): boolean =>
    shown.some((event) => event.kind === 'move' && event.unit === unit.id) &&
    pathOf(before.get('unit', unit.id) ?? unit, unit, shown).some((point) => encloses(outline, point));
  const passers = view.units().flatMap((unit) => (hasPassed(unit) ? unit.id : []));
  return passers.length > 0 ? { through: [...new Set([...(progressOf(view).through ?? []), ...passers])] } : {};
}

/**
 * It is called after every command, and after every job with what that has `shown`.
 * A goal that is met stays met, until it is erased or rewritten.
 */
export function noteGoals(transaction: Transaction, before: Reader, rules: Rules, shown?: readonly MapEvent[]): void {
  if (!transaction.fight.on) return;
  const change = (changes: Partial<Progress>): void => {
    const progress = { ...progressOf(transaction), ...changes };
    const isEmpty = !transaction.get('progress') && JSON.stringify(progress) === JSON.stringify(NO_PROGRESS);
    if (!isEmpty) transaction.put('progress', progress);
  };
  const { goals } = scriptOf(transaction);
  const sound = soundGoals(transaction);
  const { round } = before.fight;
  const hasRoundEnded = shown !== undefined && round > 0 && transaction.fight.round > round;
  change({
    ...unitsNoted(transaction, before, rules, shown !== undefined),
    ...exitNoted(transaction, before, shown ?? []),
  });

  const tallies = goals.map((goal): Tally => {
    if (!sound.includes(goal)) return tallyOf(transaction, goal);
    const { settled, ...tally } = tallyOf(transaction, goal);
    const steps = stepsAfter(transaction, before, rules, goal, shown ?? []);
    const next = { ...tally, steps, ...(hasRoundEnded && { held: heldAfterRound(before, rules, goal) }) };
    return settled && isDecided(transaction, rules, goal, next) ? { ...next, settled } : next;
  });
  const earlier = progressOf(transaction);
  const met = earlier.met.filter(({ goal, as }) => goals.some((each) => each.id === goal && writtenAs(each) === as));
  const able = goals.length > 0 && !earlier.fought ? transaction.units().filter((unit) => isAble(rules, unit)) : [];
  change({ tallies, met, ...(hasEnemies(transaction, able) && { fought: true }) });

  const moment = Math.max(earlier.playedPast ?? 0, ...met.map((each) => each.moment)) + 1;
  const news = sound
    .flatMap((goal) => contestsIn(transaction, goal))
    .filter(
      (contest) => !contest.tally.settled && !wasMet(transaction, contest) && !isTooSoon(transaction, contest.goal),
    )
    .flatMap((contest): Met[] => {
      const { goal, side } = contest;
      const { isMet, done } = standingOf(transaction, rules, contest, round);
      if (!isMet) return [];
      const text = deedOf(transaction, contest, done);
      return [{ goal: goal.id, as: writtenAs(goal), side, moment, by: done.map(({ id }) => id), text }];
    });
  change({ met: [...met, ...news] });
}

/** For a fight that begins. After an earlier one, what that left met or impossible does not end this one at once. */
export function resetGoals(transaction: Transaction, rules: Rules): void {
  const earlier = progressOf(transaction).tallies.map(({ goal }) => goal);
  const idle = transaction.units().flatMap((unit) => (isIdle(rules, unit) ? unit.id : []));
  const tallies = scriptOf(transaction)
    .goals.filter(({ id }) => earlier.includes(id))
    .map((goal): Tally => ({ ...newTally(goal), settled: true }));
  transaction.put('progress', idle.length + tallies.length > 0 ? { ...NO_PROGRESS, idle, tallies } : null);
}
