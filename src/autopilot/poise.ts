import type { MovePreview } from '../engine/contract/card';
import { roomFor } from '../engine/space/destination';
import { sum } from '../engine/store/dice';
import { toward } from '../geometry/angle';
import { direction, type Grid } from '../geometry/grid';
import type { Point } from '../geometry/point';
import { poseOf, type Stance } from '../geometry/pose';
import type { Stride } from '../movement/step';
import { gridOf } from '../world/scene';
import { hasArrived } from './errand';
import type { Purpose } from './purpose';
import type { Situation } from './situation';

// What a move on an errand does for the moves after it. By distance alone, a unit would reverse all the way, take
// corners too fast, and end up along a wall with no room to turn.

/** In cells: how far beyond a stop it looks, to see which way to face. */
const LOOK_AHEAD = 4;
/** In turns of progress. */
const FACING_THE_WAY = 0.2;
const COST = { failedCheck: 0.5, swerve: 0.2, noRoomToTurn: 0.6, standingStill: 0.3 };
/** In degrees. */
const SWINGS = [-60, -30, 30, 60];

export const lookAhead = (grid: Grid, stance: Stance): Point =>
  toward(grid.centre(stance), direction(grid, stance.facing).degrees, LOOK_AHEAD);

/** The middle of each cell that is driven into. */
export const wayOf = (grid: Grid, strides: readonly Stride[]): Point[] =>
  strides.flatMap(({ step, to }) => (step.kind === 'turn' ? [] : grid.centre(to)));

interface Move {
  preview: MovePreview;
  driven: readonly Stride[];
  end: Stance;
  /** Straight on from its stop, it would crash. */
  mustSwerve: boolean;
}

export function poiseOf(situation: Situation, purpose: Purpose, { preview, driven, end, mustSwerve }: Move): number {
  const { view, ruleset, unit, objective } = situation;
  if (!objective || hasArrived(situation)) return 0;
  const { worthAt, haste, pace, isFar } = purpose;
  const grid = gridOf(view.scene);
  const [way, stop] = [wayOf(grid, driven), poseOf(grid, end, unit.pose.altitude)];
  const fits = roomFor(view, unit, []);
  const isCramped = SWINGS.some((by) => !fits({ ...stop, heading: stop.heading + by }));
  const risk =
    COST.failedCheck * sum((preview.hazards ?? []).map(({ chance }) => 1 - chance / 100)) +
    COST.swerve * Number(mustSwerve) +
    COST.noRoomToTurn * Number(isCramped && isFar);
  if (!isFar) return -haste * risk;
  const gain = worthAt(lookAhead(grid, end), true, way) - worthAt(stop, true, way);
  const facing = Math.max(-1, Math.min(1, (gain * pace) / haste / LOOK_AHEAD));
  const reversed = driven.filter(({ step }) => step.kind === 'reverse').length / pace;
  const idling = way.length === 0 && !ruleset.card(view, unit).underWay ? COST.standingStill : 0;
  return haste * (FACING_THE_WAY * facing - risk - idling - reversed);
}
