import { z } from 'zod';
import type { StepHeading } from '../store/journal';
import type { Fight, Game } from '../store/records';
import type { Command } from './command';

// On a weak link a command can arrive long after its tap, so it says what its screen was showing.

export const momentSchema = z.strictObject({
  encounter: z.string().max(100),
  turn: z.string().max(200),
  /** For an undo or a redo: the id of a command in the step. */
  step: z.string().max(100).optional(),
});

export type Moment = z.infer<typeof momentSchema>;

/** `fight` is as the seat sees it, so that the turns of unseen units do not show. */
export function momentOf({ encounter, fights = 0 }: Game, { on, round, done, active, freeMove }: Fight): Moment {
  // In a chase, a unit can have several turns in a round.
  const turnsTaken = done.filter((id) => id === active).length;
  return { encounter, turn: on ? `${fights} ${round} ${freeMove ? 'free' : turnsTaken} ${active}` : `${fights}` };
}

/** The rest, such as an edit to a sheet, are as good in a later turn. An answer names its own prompt. */
const TIED_TO_A_TURN: ReadonlySet<Command['type']> = new Set([
  'act',
  'place',
  'place-group',
  'roll',
  'fight',
  'turn',
  'lights',
]);

/** Why a command no longer means what it did, or null if it still does. */
export function whyStale(command: Command, meant: Moment, now: Moment): string | null {
  if (meant.encounter !== now.encounter) return 'That came too late: the encounter has changed. Nothing was done.';
  const isLasting = command.type === 'turn' && command.change.kind === 'reorder';
  if (TIED_TO_A_TURN.has(command.type) && !isLasting && meant.turn !== now.turn)
    return 'That came too late: the turn it was meant for is over. Nothing was done.';
  return null;
}

export function whyStaleStep(way: 'undo' | 'redo', { step }: Moment, entries: readonly StepHeading[]): string | null {
  if (entries.some(({ command }) => command === step)) return null;
  return `That came too late: the step it was meant for is no longer the next to ${way}. Nothing was done.`;
}
