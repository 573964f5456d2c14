import { toward } from '../geometry/angle';
import { cross, distance, dot, type Point, subtract } from '../geometry/point';
import { isRollingRoad } from '../world/scene';
import type { Unit } from '../world/unit';
import { distancesTo } from './distances';
import type { Situation } from './situation';
import { type Leaning, weightsOf } from './tactic';

// Keeping near a unit, and out of its way.

/** In cells, between the two. */
const LEASH = 4;
/** The cost of standing right in front of it. */
const BLOCKING = 0.4;
/** In cells: the least that is kept clear ahead of it. */
const MIN_LANE = 6;

/** In cells a turn. Rules with no gauge of speed give none. */
const speedOf = ({ view, ruleset }: Situation, ward: Unit): number => ruleset.card(view, ward).gauge?.distance ?? 0;

/** What it costs to stop at a point, for being in the ward's way. */
export function blockingOf(situation: Situation, ward: Unit): (point: Point) => number {
  const { footprint, pose } = situation.unit;
  if (pose.altitude !== ward.pose.altitude) return () => 0;
  const ahead = toward({ x: 0, y: 0 }, ward.pose.heading, 1);
  const length = ward.footprint.length + MIN_LANE + 1.5 * speedOf(situation, ward);
  const halfWidth = (ward.footprint.width + footprint.length) / 2 + 0.5;
  return (point) => {
    const offset = subtract(point, ward.pose);
    const along = dot(offset, ahead);
    return along > 0 && along < length && Math.abs(cross(offset, ahead)) < halfWidth ? BLOCKING : 0;
  };
}

export function escortOf(situation: Situation, ward: Unit, pace: number): Leaning {
  const { view, unit, tactic } = situation;
  const { haste } = weightsOf(tactic);
  // The ward will have moved on before its escort moves again.
  const lead = isRollingRoad(view.scene) ? pace / 2 : speedOf(situation, ward) / 2;
  const station = toward(ward.pose, ward.pose.heading, lead);
  const away = distancesTo(view, unit, station);
  const near = LEASH + (ward.footprint.length + unit.footprint.length) / 2;
  return {
    haste,
    isFar: distance(unit.pose, station) - near > pace / 2,
    worthAt: (point) => (-haste * Math.max(0, away(point) - near)) / pace,
  };
}
