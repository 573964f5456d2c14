import type { Point } from '../../geometry/point';
import type { DiceExpression } from './notation/expression';
import type { Answer } from './prompt';
import type { TurnChange } from './turn-change';
import type { Verb } from './verb';

/** An offer that was taken: its arguments, and what the player chose. Its ruleset has the schema. */
export type Action = { kind: string; unit: string } & Record<string, unknown>;

export type Job =
  | { kind: 'act'; action: Action }
  | { kind: 'rule'; task: unknown }
  | { kind: 'verb'; unit: string; verb: Verb }
  /** One roll gives the amount of each verb. */
  | { kind: 'rolled-verbs'; dice: DiceExpression; targets: { unit: string; verb: Verb }[] }
  | { kind: 'shove'; unit: string; way: number; steps: number; continued?: boolean }
  /** One effect of a scripted event, by its index. `unit` set the event off. */
  | { kind: 'event'; event: string; effect: number; unit?: string }
  | { kind: 'hazard'; unit: string; hazard: string; at: Point; by: 'entering' | 'turning' | 'braking'; backing?: true }
  | { kind: 'settle' }
  | { kind: 'traffic'; tile?: { at: { q: number; r: number }; unit: string } }
  /** A turn has begun near a level crossing. Its train `leaves` early when the fight ends. */
  | { kind: 'train'; tile: string; leaves?: true }
  | { kind: 'turn'; change: TurnChange }
  /** `player` is the name of whoever rolls, if that is not the GM. */
  | { kind: 'roll'; dice: DiceExpression; secret: boolean; player?: string };

export type JobOf<Kind extends Job['kind']> = Extract<Job, { kind: Kind }>;

/** A scripted event that led to a job. */
export interface Cause {
  event: string;
  unit?: string;
}

/** What is left to do, next first. It is empty unless the game waits at a prompt. `by` is whose shot or ram led to a job. */
export type Agenda = { job: Job; answers: Record<string, Answer>; causes?: Cause[]; by?: string }[];
