import { edgesOf } from '../engine/goals/note';
import type { Objective } from '../engine/store/script/briefing';
import type { Edge } from '../engine/store/script/goal';
import { distance, type Point } from '../geometry/point';
import { boxAround, boxHolds } from '../geometry/polygon';
import { encloses, heartOf, type Ring } from '../geometry/ring';
import { isRollingRoad, type Scene } from '../world/scene';
import { brakesOf } from './braking';
import { distancesTo } from './distances';
import type { Situation } from './situation';
import { type Leaning, weightsOf } from './tactic';

// Making for an area, a gate or an edge.

/** The worth of getting there, over stopping just short. */
const ARRIVAL = 0.4;
/** Inside an area that it must stay in, the share of its haste with which it makes for the middle. */
const SETTLING = 0.3;
/** In cells. */
const EDGE_DEPTH = 1;
/** With no turn to spare before a deadline, its haste counts so many times. */
const MAX_URGENCY = 3;

function stripsAlong({ width, height }: Scene, edge: Edge): Ring[] {
  const strip = (left: number, top: number, right: number, bottom: number): Ring => [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  const strips = {
    north: strip(0, 0, width, EDGE_DEPTH),
    east: strip(width - EDGE_DEPTH, 0, width, height),
    south: strip(0, height - EDGE_DEPTH, width, height),
    west: strip(0, 0, EDGE_DEPTH, height),
  };
  return edge === 'any' ? Object.values(strips) : [strips[edge]];
}

/** The worth of leaving the map at a point. */
export function exitWorthAt({ view, ruleset, tactic, objective }: Situation, point: Point): number {
  const isSent =
    objective?.kind === 'edge' && (objective.edge === 'any' || edgesOf(view, ruleset, point).includes(objective.edge));
  return weightsOf(isSent ? { kind: 'flee' } : tactic).exit;
}

/** It is in the area that it must stay in. */
export const hasArrived = ({ unit, objective }: Situation): boolean =>
  objective?.kind === 'area' && objective.stay && encloses(objective.outline, unit.pose);

function containerOf(outline: Ring): (point: Point) => boolean {
  const box = boxAround(outline);
  return (point) => boxHolds(box, point) && encloses(outline, point);
}

/** On a rolling road it races like any other, until the place is this many turns off. */
const TURNS_IN_SIGHT = 2;

export function isFarDownTheRoad({ view, unit }: Situation, objective: Objective, pace: number): boolean {
  if (!isRollingRoad(view.scene)) return false;
  return objective.kind === 'edge' || boxAround(objective.outline).left - unit.pose.x > TURNS_IN_SIGHT * pace;
}

/** Each cell that it would run past its place costs as much as so many cells of progress. */
const OVERSHOOT = 3;

/** On a rolling road, it slows in time for a place where it must stay or turn back. */
export function withBraking(situation: Situation, objective: Objective, pace: number, leaning: Leaning): Leaning {
  if (!isRollingRoad(situation.view.scene) || objective.kind !== 'area') return leaning;
  const { outline, stay, next } = objective;
  const limit = heartOf(outline).x;
  const goesOn = !stay && (!next || heartOf(next).x > limit);
  if (goesOn || situation.unit.pose.x >= limit) return leaning;
  const { restAfter, restAt } = brakesOf(situation, pace);
  return {
    ...leaning,
    overshootsAt: (share) => restAt(share) > limit,
    worthAt: (point, armed, way) =>
      leaning.worthAt(point, armed, way) - (OVERSHOOT * leaning.haste * Math.max(0, restAfter(point) - limit)) / pace,
  };
}

export function errandOf(situation: Situation, objective: Objective, pace: number): Leaning {
  const { view, ruleset, unit, tactic } = situation;
  const wrecks = view.all('unit').filter((other) => other.present && !ruleset.canAct(other));
  const places = objective.kind === 'edge' ? stripsAlong(view.scene, objective.edge) : [objective.outline];
  const away = distancesTo(view, unit, places, wrecks);
  const turnsLeft = (objective.byRound ?? Infinity) - view.fight.round + 1;
  const urgency = 1 + (MAX_URGENCY - 1) * Math.min(1, away(unit.pose) / pace / Math.max(1, turnsLeft)) ** 2;
  const haste = urgency * weightsOf(tactic).haste;
  const short = (point: Point): number => (-haste * away(point)) / pace;
  if (objective.kind === 'edge') return { haste, isFar: true, worthAt: short };

  const { outline, stay, next } = objective;
  const [isIn, heart] = [containerOf(outline), heartOf(outline)];
  if (stay) {
    const settled = (point: Point): number => ARRIVAL - (SETTLING * haste * distance(point, heart)) / pace;
    return {
      haste,
      isFar: away(unit.pose) > 2 * pace,
      landmark: heart,
      worthAt: (point) => (isIn(point) ? Math.max(0, settled(point)) : short(point)),
    };
  }
  const onward = next && distancesTo(view, unit, [next], wrecks);
  const beyond = (point: Point): number => ARRIVAL + (onward ? (haste * (onward(heart) - onward(point))) / pace : 0);
  return {
    haste,
    isFar: away(unit.pose) + (onward?.(heart) ?? Infinity) > 2 * pace,
    landmark: heart,
    dependsOnWay: away(unit.pose) <= pace,
    worthAt: (point, _, way) => (isIn(point) || way?.some(isIn) ? Math.max(0, beyond(point)) : short(point)),
  };
}
