import { noteGoing } from '../../../engine/contract/hazards/leg';
import { type Meeting, meetingsAlong } from '../../../engine/contract/hazards/meetings';
import type { Play } from '../../../engine/contract/play';
import type { Term } from '../../../engine/store/log';
import type { Reader } from '../../../engine/store/state';
import type { PoolView } from '../../../engine/store/symbol-dice';
import type { Unit } from '../../../world/unit';

export interface ControlCause {
  cause: string;
  modifier?: number | undefined;
}

/** What the card needs to know of the `test-control` verb. */
export interface ControlRules<View, Sheet> {
  /** In percent. Null for a unit that makes no test on slippery ground, such as one on foot or at rest. It has no chance where the table rules on it. */
  odds(view: View, unit: Unit<Sheet>, against: ControlCause): { chance?: number; pool?: PoolView } | null;
  /** What a failure does, as a sentence. */
  failure(sheet: Sheet): string;
  /** Whether an action that takes a sheet from one to the other is braking. Without this, none is. */
  brakes?(before: Sheet, after: Sheet): boolean;
}

export const controlTerms = ({ cause, modifier }: ControlCause): Term[] =>
  modifier ? [{ label: cause, value: modifier }] : [];

/** The tests for braking where a unit stands. */
export const testsOnTheSpot = (view: Reader, unit: Unit): Meeting[] =>
  meetingsAlong(view, unit, [{ touches: [], flying: false, turns: false }], { braking: true, tested: [] });

/** A move brakes all along its path. An action that only changes the speed brakes where the unit stands. */
export function brake(play: Play, id: string, moves: boolean): void {
  if (moves) noteGoing(play, id, { braking: true });
  else
    for (const { hazard, at, by } of testsOnTheSpot(play, play.unit(id)))
      play.ahead.push({ kind: 'hazard', unit: id, hazard: hazard.id, at, by });
}
