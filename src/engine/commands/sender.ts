import type { Ruleset } from '../contract/ruleset';
import type { Refusal } from '../store/refusal';
import type { Seat } from '../store/seat';

export interface Context {
  ruleset: Ruleset;
  seats: readonly Seat[];
}

/** Who sent a command, and its id. */
export interface Sender extends Context {
  seat: Seat;
  id: string;
}

/** A command that was accepted, under the name that Undo will show. */
export type Handled =
  | {
      label: string;
      /** How many jobs it put first that must leave an open question as it is. */
      interjected?: number;
    }
  | Refusal;
