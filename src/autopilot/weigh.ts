import type { MovePreview } from '../engine/contract/card';
import type { Offer } from '../engine/contract/offer';
import type { Choice } from '../engine/store/choice';
import { sum } from '../engine/store/dice';
import type { Weighed } from '../engine/store/worth';
import type { Point } from '../geometry/point';
import { pointsAlong } from '../geometry/ring';
import type { Aim, MoveConstraints } from '../movement/plan';
import type { Purpose } from './purpose';
import { includesBystander, isToBeSpared, type Situation } from './situation';
import { weightsOf } from './tactic';

/** One thing to do next. */
export interface Advice {
  offer: Offer;
  choice: Choice;
  worth: number;
  /** For a move: the best shot from its stop. */
  shot?: number;
  /** For a move: it runs an enemy down. */
  rams?: boolean;
  /** For a move along cells: the drag, the speed and the heading that plan it. */
  drag?: { aim: Aim; constraints: MoveConstraints; facing?: number };
}

/** A shot at the order's target counts this many times over. */
const FOCUS = 3;
/** Caution runs out over so many rounds, or two careful sides would never meet. */
const ROUNDS_OF_CAUTION = 16;

/** The cost of hitting its ward, or someone who is no part of the fight, beyond the harm to itself. */
const CARELESS = 0.5;

/** On an errand it has more to lose than itself, so the harm in a move counts so many times. */
const STAKES = 3;
/** In turns of progress. */
const MAX_DREAD = 0.08;
const BEST_STOPS = 3;

export const best = <Each extends Weighed>(all: readonly Each[]): Each | undefined =>
  all.reduce<Each | undefined>((a, b) => (a && (a.worth ?? 0) >= (b.worth ?? 0) ? a : b), undefined);

export const shotWorth = ({ tactic }: Situation, { unit, worth = 0 }: Weighed & { unit: string }): number =>
  worth > 0 && unit === tactic.target ? FOCUS * worth : worth;

/** What the order adds for running this unit down. One that names a target is not turned aside by others. */
export function ramBonus({ tactic, view, enemies }: Situation, victim: string): number {
  const named = enemies.filter(({ id }) => id === tactic.target);
  const wanted = tactic.kind === 'ram' && named.length > 0 ? named : enemies;
  if (!wanted.some(({ id }) => id === victim)) return 0;
  const impatience = tactic.kind === 'attack' ? Math.max(0, view.fight.round - ROUNDS_OF_CAUTION) / 50 : 0;
  return weightsOf(tactic).ram + impatience;
}

/** What a move's preview comes to, with the worth of where it stops. */
export function weighStop(
  situation: Situation,
  { worthAt, harmOn, haste }: Purpose,
  { fire, impacts, worth: risks = 0 }: MovePreview,
  stop: Point,
  way?: readonly Point[],
): { worth: number; shot: number; rams: boolean } {
  const weights = weightsOf(situation.tactic);
  const shot = Math.max(0, ...(fire?.shots ?? []).map((each) => shotWorth(situation, each)));
  const danger = sum((fire?.threats ?? []).map((threat) => threat.worth ?? 0));
  const caution = weights.caution * Math.max(0, 1 - situation.view.fight.round / ROUNDS_OF_CAUTION);
  const struck = impacts.map(({ obstacle }) => obstacle);
  const bonus = struck.map((id) => ramBonus(situation, id)).find((each) => each !== 0) ?? 0;
  const rams = bonus > 0 && !includesBystander(situation, struck);
  const blows = sum(impacts.map((impact) => impact.worth ?? 0)) + (rams ? bonus : Math.min(0, bonus));
  const careless = struck.some((id) => isToBeSpared(situation, id)) ? CARELESS : 0;
  // Its route has priced the ground already. Counted in full again, the harm would halt it at a belt with no way round.
  const isPriced = situation.objective && way && harmOn?.(way);
  const worth = isPriced ? Math.max(risks, -MAX_DREAD * haste) : risks;
  const stakes = situation.objective ? (STAKES - 1) * Math.min(0, blows + worth) : 0;
  return {
    shot,
    rams,
    worth: worthAt(stop, shot > 0, way) + weights.fire * shot - caution * danger + blows - careless + worth + stakes,
  };
}

/** The first of a ranked list, and then each that is furthest from those already taken. */
export function spreadOut<Each extends Point>(ranked: readonly Each[], count: number): Each[] {
  const taken = ranked.slice(0, 1);
  const gaps = ranked.map(() => Infinity);
  while (taken.length < Math.min(count, ranked.length)) {
    const last = taken.at(-1) as Point;
    let furthest = 0;
    for (const [i, { x, y }] of ranked.entries()) {
      gaps[i] = Math.min(gaps[i] as number, (x - last.x) ** 2 + (y - last.y) ** 2);
      if ((gaps[i] as number) > (gaps[furthest] as number)) furthest = i;
    }
    taken.push(ranked[furthest] as Each);
  }
  return taken;
}

/**
 * The few stops to score in full, where the way to a stop matters too. The way is not known until it is planned, so
 * some are picked as if it were straight, and some as if it went round.
 */
export function shortlistFor<Each extends Point & { worth: number }>(
  { unit }: Situation,
  { dependsOnWay, worthAt }: Purpose,
  stops: readonly Each[],
): Each[] {
  if (!dependsOnWay) return shortlist(stops);
  const straight = stops.map((stop) => {
    const change = worthAt(stop, true, pointsAlong(unit.pose, stop, 1)) - worthAt(stop, true);
    return { x: stop.x, y: stop.y, worth: stop.worth + change, stop };
  });
  return [...new Set([...shortlist(straight).map(({ stop }) => stop), ...shortlist(stops).slice(0, BEST_STOPS)])];
}

/** The few stops to score in full: some of the best by position alone, and some spread more widely. */
function shortlist<Each extends Point & { worth: number }>(stops: readonly Each[]): Each[] {
  const ranked = stops.toSorted((a, b) => b.worth - a.worth);
  const top = (share: number): Each[] => ranked.slice(0, Math.max(3, Math.ceil(ranked.length * share)));
  return [...new Set([...spreadOut(top(0.08), BEST_STOPS), ...spreadOut(top(0.6), 6)])];
}
