import type { ChaseTask } from '../../chase/rules';
import type { Play } from '../../engine/play';
import type { Pose } from '../../geometry/pose';
import type { Step } from '../../movement/step';

/** A move under way. */
export interface Drive {
  unit: string;
  /** What is left of the path. */
  steps: Step[];
  /** The Run Down test is made once, at the first impact. Any other move counts as having failed it. */
  test: 'due' | 'passed' | 'failed';
  coasting?: boolean;
}

/** A drive whose next step hits `target`. */
export interface Contact {
  drive: Drive;
  /** Where the rammer stands. If the GM puts it somewhere else, the move is over. */
  from: Pose;
  target: string;
}

export type Task =
  | ChaseTask
  | { kind: 'settle' }
  | { kind: 'coast'; unit: string }
  | { kind: 'end-turn'; unit: string }
  | { kind: 'travel'; drive: Drive }
  | ({ kind: 'react' | 'impact' } & Contact)
  | { kind: 'jump' | 'hit-terrain'; unit: string }
  | { kind: 'gauntlet'; unit: string; poses: Pose[]; closing: boolean };

export type BandPlay = Play<Task>;
