import type { Play } from '../../engine/play';
import type { Step } from '../../movement/step';

/** A move under way. */
export interface Drive {
  unit: string;
  /** What is left of the path. */
  steps: Step[];
  /** The Run Down test is made once, at the first impact. Any other move counts as having failed it. */
  test: 'due' | 'passed' | 'failed';
}

export type Task =
  | { kind: 'settle' }
  | { kind: 'coast'; unit: string }
  | { kind: 'end-turn'; unit: string }
  | { kind: 'travel'; drive: Drive }
  | { kind: 'react'; drive: Drive; target: string }
  | { kind: 'impact'; drive: Drive; target: string };

export type BandPlay = Play<Task>;
