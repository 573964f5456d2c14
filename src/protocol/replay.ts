import { z } from 'zod';

// Watching the encounter again. The GM controls it, and the game waits meanwhile.

export const replayRequestSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('open') }),
  z.strictObject({ type: z.literal('close') }),
  z.strictObject({ type: z.literal('seek'), step: z.int() }),
  z.strictObject({ type: z.literal('play'), on: z.boolean() }),
  z.strictObject({ type: z.literal('table-screen'), on: z.boolean() }),
  /** Play goes on from the step that is shown. */
  z.strictObject({ type: z.literal('resume') }),
]);

export type ReplayRequest = z.infer<typeof replayRequestSchema>;

/** Steps are those of undo. At step n, the first n have been made. */
export interface Timeline {
  first: number;
  last: number;
  /** The step at which each round began. */
  rounds: { round: number; step: number }[];
}

/** Only the GM is sent this: the steps count secret ones too. */
export interface ReplayControls extends Timeline {
  step: number;
  label: string;
  playing: boolean;
  onTableScreen: boolean;
}
