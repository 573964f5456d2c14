import { inspect } from './inspect';
import { simulate } from './simulate';

/** `hexroad NAME …`. A fault of the user's is thrown as a `Failure`. */
export interface Subcommand {
  /** What follows its name. */
  usage: string;
  summary: string;
  /** Gives what is to be printed. */
  run(args: string[]): Promise<string>;
}

export const SUBCOMMANDS = new Map<string, Subcommand>([
  ['inspect', inspect],
  ['simulate', simulate],
]);

export const helpFor = (name: string, { usage, summary }: Subcommand): string =>
  `hexroad ${name} ${usage}\n  ${summary}`;
