import type { Play } from '../../engine/contract/play';
import type { Step } from '../../movement/step';
import type { Blow } from './scale';
import type { Post } from './sheet';

/** `by` is the unit whose `post` rolls the damage, and `from` names the cause, as in "the Rifle". */
export interface Hit {
  kind: 'hit';
  unit: string;
  by: string;
  post: Post;
  from: string;
  blow: Blow;
}

/** What is left of a path. */
export interface Journey {
  unit: string;
  steps: Step[];
}

export type Task =
  | { kind: 'settle' }
  | ({ kind: 'corner' | 'travel' | 'crash' } & Journey)
  | Hit
  | { kind: 'check-systems'; unit: string; losesOn: number }
  | { kind: 'coast' | 'end-turn'; unit: string };

export type TrackPlay = Play<Task>;
