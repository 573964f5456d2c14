import { inspect } from './inspect';
import { restore } from './restore';
import { simulate } from './simulate';
import type { Subcommand } from './subcommand';

export const SUBCOMMANDS = new Map<string, Subcommand>([
  ['inspect', inspect],
  ['restore', restore],
  ['simulate', simulate],
]);

export const helpFor = (name: string, { usage, summary }: Subcommand): string =>
  `hexroad ${name} ${usage}\n  ${summary}`;
