import type { Context } from './agenda';
import type { Refusal } from './command';
import type { Seat } from './seat';

/** Who sent a command, and its id. */
export interface Sender extends Context {
  seat: Seat;
  id: string;
}

/** A command that was accepted, under the name that Undo will show. */
export type Handled = { label: string } | Refusal;
