import type { z } from 'zod';
import { type Refusal, refuse } from '../engine/store/refusal';
import { MAX_MESSAGE_BYTES } from '../protocol/messages';

/** Something outside the program went wrong. The message names the cause, in words fit for the screen. */
export class Failure extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Logs the error, and returns the refusal to send. A bug's own message might hold a secret of the game. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Failure) {
    console.error(error.message);
    return refuse(error.message);
  }
  console.error(error);
  return refuse('Hexroad ran into a fault of its own, and nothing was changed. Its terminal has the details.');
}

export function refuseShape({ issues: [issue] }: z.ZodError): Refusal {
  const where = issue?.path.length ? ` at ${issue.path.join('.')}` : '';
  return refuse(`That message is not valid${where}. ${issue?.message}.`);
}

export const CANCELLED = refuse('That was cancelled.');

export const TOO_LONG = refuse(`That message is over the limit of ${MAX_MESSAGE_BYTES / 1024} KiB.`);
/** Also for another table's picture, so that the answer does not tell whether it exists. */
export const NO_PICTURE = refuse('Hexroad no longer holds that picture. Choose its file again.');
