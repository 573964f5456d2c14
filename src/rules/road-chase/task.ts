import { type ChaseTask, type Play as EnginePlay, Gone, type Pose, type Reader, type Step, type Unit } from '../kit';
import type { HouseRules, Manned, Sheet } from './sheet';

export type Task =
  | ChaseTask
  | { kind: 'settle' }
  | { kind: 'mandatory'; unit: string; hexes: number }
  | { kind: 'advance'; unit: string; steps: Step[] }
  | { kind: 'roadside-shot'; unit: string; shooter: string; pose: Pose }
  /** `target` is the unit that was hit, if it was not scenery. */
  | { kind: 'collide'; unit: string; target: string | null; into: string }
  /** What a collision at `speed` does to the vehicle that was driven into it. */
  | { kind: 'ride-out'; unit: string; speed: number }
  | { kind: 'face'; unit: string }
  | { kind: 'critical'; unit: string; bonus: number; cause: string; byAttack: boolean }
  /** A critical hit on a rider. */
  | { kind: 'injury'; unit: string; cause: string }
  | { kind: 'end-turn'; unit: string };

export type RoadPlay = EnginePlay<Sheet, HouseRules, Task>;

export const houseOf = (view: Reader): HouseRules => view.game.house as HouseRules;

/** Speed counts range bands. */
export const HEXES_A_BAND = 5;

/** The GM may take the rider off a sheet while a task waits. That task is then dropped. */
export function riderOf(play: RoadPlay, id: string): Unit<Manned> {
  const unit = play.unit(id);
  if (!unit.sheet.rider) throw new Gone(id);
  return unit as Unit<Manned>;
}
