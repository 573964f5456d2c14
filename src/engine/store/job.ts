import type { Choice } from './choice';
import type { Answer } from './prompt';

export type Job =
  | { kind: 'act'; unit: string; offer: string; choice: Choice }
  | { kind: 'rule'; task: unknown }
  | { kind: 'settle' }
  | { kind: 'roll'; text: string; dice: number[]; bonus: number; secret: boolean };

/** What is left to do, next first. It is empty unless the game waits at a prompt. */
export type Agenda = { job: Job; answers: Record<string, Answer> }[];
