import { inspect } from './inspect';
import { simulate } from './simulate';
import type { Subcommand } from './subcommand';

export const SUBCOMMANDS = new Map<string, Subcommand>([
  ['inspect', inspect],
  ['simulate', simulate],
]);

export const helpFor = (name: string, { usage, summary }: Subcommand): string =>
  `hexroad ${name} ${usage}\n  ${summary}`;
