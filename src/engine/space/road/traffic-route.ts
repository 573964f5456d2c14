import { turnBetween } from '../../../geometry/angle';
import { chanceOf } from '../../../geometry/chance';
import { cellKey, direction, notch } from '../../../geometry/grid';
import { boxHolds } from '../../../geometry/polygon';
import { type Stance, stanceOf } from '../../../geometry/pose';
import { touchedBy } from '../../../movement/contact';
import { distanceOf, FORWARD, type Step, type Stride, stridesOf } from '../../../movement/step';
import { isKeptClear } from '../../../road-tiles/pieces/keep-clear';
import { effectOf, type Hazard, stepCostOf } from '../../../world/hazard';
import { boundsOf, gridOf, isRollingRoad, type Scene } from '../../../world/scene';
import { isPassing } from '../../../world/traffic';
import type { Unit } from '../../../world/unit';
import type { Reader } from '../../store/state';
import { actsOn, hazardsAt } from '../hazards';
import { surroundingsOf } from '../move';
import { reliefOf } from '../relief';
import { isOnMap, roadOf } from '../scenery';
import { type Lane, laneGoing } from './lane';
import { runsAGate } from './trains';

/** One cell's progress: a step forward, after a turn if need be. */
export type Leg = Stride[];

/** Pointing one notch off the lane is as bad as being this many cells from its middle. */
const SWERVE = 0.35;
/** And so is driving past an exit that it has begun to take. */
const MISSED_EXIT = 3;

const TURNS: Step[][] = [[], [{ kind: 'turn', by: 1 }], [{ kind: 'turn', by: -1 }]];

/** In cells a round: about as fast as a car cruises, on each scale. */
const USUAL_SPEED = { m: 12, dm: 4 };

export const trafficSpeed = ({ scale }: Scene, { order }: Pick<Unit, 'order'>): number =>
  order?.speed ?? USUAL_SPEED[scale];

export const endOf = (leg: Leg): Stance => (leg.at(-1) as Stride).to;

export const hazardsUnder = (view: Reader, unit: Unit, at: Stance): Hazard[] =>
  hazardsAt(view, gridOf(view.scene).centre(at)).filter((hazard) => actsOn(hazard, unit));

/** The GM's own traffic waits at the end of a rolling road. */
export const drivesOff = (view: Reader, unit: Unit, at: Stance): boolean =>
  isPassing(unit) ? !isOnMap(view, at) : !boxHolds(boundsOf(view.scene), gridOf(view.scene).centre(at));

/** A rolling road's own traffic keeps off the ground that a set piece needs. */
export function isOutOfBounds(view: Reader, unit: Unit, at: Stance): boolean {
  const road = isPassing(unit) ? roadOf(view) : null;
  const tile = road?.tileUnder(at);
  return !!road && !!tile && isKeptClear(tile, road.pitch, gridOf(view.scene).centre(at));
}

/** One in three of a rolling road's own vehicles takes any slip-road on its side. */
const turnsOff = ({ seed }: Scene, unit: Unit): boolean =>
  isPassing(unit) && chanceOf(seed, ...[...unit.id].map((letter) => letter.charCodeAt(0)))() < 1 / 3;

/** How much of a round's speed a leg takes. */
export const costOf = (view: Reader, unit: Unit, leg: Leg): number =>
  distanceOf(leg) * Math.max(1, ...hazardsUnder(view, unit, endOf(leg)).map(stepCostOf));

/**
 * The way along a vehicle's lane, for so many cells or as far as it goes. It goes round scenery, harmful ground, and units that are not
 * `moving`, where its own side of the road has room. On a map with no roads, it runs straight on.
 */
export function trafficRoute(view: Reader, unit: Unit, cells: number, moving: readonly string[]): Leg[] {
  const around = surroundingsOf(view, unit, moving);
  const { grid } = around;
  const exits = turnsOff(view.scene, unit);
  const relief = unit.pose.altitude === 0 ? reliefOf(view, 'driving') : null;
  const hasRoads = isRollingRoad(view.scene) || view.featuresOf('road').length > 0;
  const isOffMap = (at: Stance): boolean => drivesOff(view, unit, at);
  const isDangerous = (at: Stance): boolean =>
    hazardsUnder(view, unit, at).some((hazard) => !hazard.hidden && ['harmful', 'deep'].includes(effectOf(hazard)));
  const isClear = ({ from, to, step }: Stride): boolean =>
    touchedBy(around, from, step).length === 0 &&
    (!isOutOfBounds(view, unit, to) || isOutOfBounds(view, unit, from)) &&
    !runsAGate(view, grid.centre(from), grid.centre(to)) &&
    (step.kind === 'turn' ||
      (['level', 'ramp', 'unplaced'].includes(relief?.(from, from.facing) ?? 'level') && !isDangerous(to)));

  const laneAt = (at: Stance, course: number): Lane | undefined =>
    hasRoads ? laneGoing(view, grid.centre(at), course, exits) : { degrees: course, off: 0, over: 0 };

  const choicesFrom = (at: Stance, lane: Lane): { leg: Leg; lane: Lane }[] =>
    (hasRoads ? TURNS : [[]])
      .flatMap((turn) => {
        const leg = stridesOf(grid, at, [...turn, FORWARD]);
        const to = endOf(leg);
        const next = isOffMap(to) ? lane : laneAt(to, lane.degrees);
        if (!next) return [];
        const swerve = Math.abs(turnBetween(next.degrees, direction(grid, to.facing).degrees));
        const isOnCourse =
          swerve <= 90 && (next.over <= lane.over || Math.abs(turnBetween(lane.degrees, next.degrees)) > 45);
        const missed = lane.isExit && !next.isExit ? MISSED_EXIT : 0;
        return isOnCourse ? { leg, lane: next, cost: missed + next.off + (SWERVE * swerve) / notch(grid) } : [];
      })
      .sort((a, b) => a.cost - b.cost);

  const tried = new Set<string>();
  const through = (at: Stance, lane: Lane, left: number): Leg[] | null => {
    if (left === 0 || isOffMap(at)) return [];
    for (const { leg, lane: next } of choicesFrom(at, lane)) {
      const to = endOf(leg);
      const key = `${cellKey(to)} ${to.facing}`;
      if (tried.has(key) || !leg.every(isClear)) continue;
      tried.add(key);
      const rest = through(to, next, left - 1);
      if (rest) return [leg, ...rest];
    }
    return null;
  };
  const queuing = (at: Stance, lane: Lane, left: number): Leg[] => {
    const [best] = choicesFrom(at, lane);
    return left > 0 && best?.leg.every(isClear) ? [best.leg, ...queuing(endOf(best.leg), best.lane, left - 1)] : [];
  };

  const start = stanceOf(grid, unit.pose);
  const lane = laneAt(start, unit.pose.heading);
  return lane ? (through(start, lane, cells) ?? queuing(start, lane, cells)) : [];
}
