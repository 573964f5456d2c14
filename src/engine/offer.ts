import { z } from 'zod';
import type { Ring } from '../geometry/ring';
import type { Gait } from '../movement/automaton';
import { type Step, stepSchema } from '../movement/step';
import type { Terrain } from '../movement/terrain';
import type { Facing } from '../world/facing';
import type { Term, Tone } from './log';
import type { Owned } from './seat';
import type { PoolView } from './symbol-dice';

export type Icon =
  | 'steer'
  | 'boost'
  | 'attack'
  | 'ram'
  | 'walk'
  | 'end'
  | 'dice'
  | 'modifier'
  | 'brake'
  | 'brace'
  | 'evade'
  | 'repair'
  | 'mount'
  | 'melee'
  | 'climb'
  | 'descend'
  | 'douse';

/** Something that the autopilot can weigh. */
export interface Weighed {
  /** The expected gain, judged from the view. 1 is an enemy put out of the fight, and -1 is the unit's own loss. */
  worth?: number;
}

/** The worth of getting out of a vehicle that cannot move and has nobody in its sights. At first, it waits for a target. */
export const worthOfAbandoning = (round: number): number => (round < ROUNDS_OF_WAITING ? 0 : 0.02);

const ROUNDS_OF_WAITING = 10;

/** What the ground and the other units allow a mover. */
export interface Footing {
  /** Units that it may pass through, but not stop on. */
  through: string[];
  terrain: Terrain | null;
}

export const PLAIN_FOOTING: Footing = { through: [], terrain: null };

export interface MoveInput {
  kind: 'move';
  /** In order of preference. */
  gaits: Gait[];
  /** The move must hit something. Any other move may do so only when nothing safe is left. */
  rams: boolean;
  /** The move carries an attack of its own, as a charge does. */
  strikes?: boolean;
  /** Units that will have moved on by next round. */
  passing: string[];
  footing: Footing;
  /** The move is paid for or half made, so its reach is shown without being asked for. */
  pending?: boolean;
  /** It is usually the last thing in a turn, so the screen offers to end the turn with it. */
  oftenLast?: boolean;
  /** Why a path that the gaits allow still will not do, such as a charge that reaches nobody. */
  fault?(steps: Step[]): string | null;
}

/** A part of the map that a move may end in, or the reason why it may not. */
export interface Region {
  id: string;
  label: string;
  outline: Ring;
  /** The ids of the regions that are left on the way to it, starting with the unit's own. */
  via: string[];
  /** The most regions that a way round scenery may enter to get there. With none, no way on the ground is looked for. */
  maxEntries?: number;
  /** What going there takes besides the move, such as "Run". */
  extra?: string;
  refusal?: string;
}

/** A move to any free point of an allowed region, facing any way. `engine/spot.ts` finds and checks such points. */
export interface SpotInput {
  kind: 'spot';
  /** Where they overlap, a point is in the first. */
  regions: Region[];
  /** The offer that dragging onto an enemy takes instead. Its targets have an `approach`. */
  ram?: string;
}

export interface Target extends Weighed {
  id: string;
  /** The id of the means that it would be attacked with. */
  means: string;
  unit: string;
  label: string;
  note: string;
  /** The facing that would be struck. */
  facing?: Facing;
  /** How its chance comes about: as a pool, or as a sum. */
  pool?: PoolView;
  terms?: Term[];
  /** For an attack that moves the attacker: where it would stop, and what the blow would do. */
  approach?: Spot;
  impact?: ImpactPreview;
  /** For an attack that strikes an area, such as a blast or a cone of flame. */
  area?: AreaOfEffect;
  refusal?: string;
}

/** Where an attack would strike if it hit, as far as the view shows. */
export interface AreaOfEffect {
  outline: Ring;
  /** The ids of every unit in it, the target and the attacker included. */
  caught: string[];
}

/** Where a weapon can be pointed: a compass direction and a width in degrees, and ranges in cells. */
export interface Arc {
  degrees: number;
  width: number;
  range: number;
  /** Beyond this, the range is a penalty. */
  normal?: number;
}

/** A way to attack. Those of one `group` are ways to use one weapon. */
export interface Means extends Owned {
  id: string;
  group: string;
  label: string;
  arc?: Arc;
  /** What it has left to fire, such as "3 of 8 rounds". There is none for a weapon that never runs out. */
  ammunition?: string;
  /** An offer that betters this attack and leaves time for it, such as taking aim, though perhaps none for a move. */
  preparation?: { offer: string; forgoesMove: boolean };
  refusal?: string;
}

/** What an offer needs to be told. */
export type Input =
  | { kind: 'none' }
  | MoveInput
  | SpotInput
  /** A roll to confirm. With `move`, it decides the next move, whose first gait is what a failure leaves. */
  | { kind: 'gamble'; chance: number; detail: string; pool?: PoolView; move?: MoveInput }
  | { kind: 'target'; means: Means[]; targets: Target[] }
  | { kind: 'form'; schema: z.ZodType; initial: unknown; describe?(values: unknown): string[] };

export interface ImpactPreview extends Weighed {
  /** The index of the step that makes contact. */
  step: number;
  obstacle: string;
  title: string;
  lines: { text: string; tone: Tone }[];
}

/** A run that the rules will drive, up to the first thing that stops it. */
export interface ForcedRun {
  steps: Step[];
  crashes: boolean;
}

/** What an offer does to the unit itself. Whether that is wanted depends on its order, so the autopilot needs telling. */
export type Effect = { kind: 'speed'; from: number; to: number } | { kind: 'altitude'; to: number } | { kind: 'exit' };

/** Something that a unit can do now, or the reason why it cannot. */
export interface Offer extends Owned, Weighed {
  id: string;
  label: string;
  /** Its cost or its odds, in a few words. */
  note: string;
  icon: Icon;
  /**
   * Where it is shown: with the actions, as what must come `first`, as the `end` of the turn, on the gauge, as a
   * standing `setting`, only through a `drag`, under one of the `crew`, or among the GM's own.
   */
  slot: 'action' | 'first' | 'end' | 'gauge' | 'setting' | 'drag' | 'crew' | 'gm';
  /** For the crew's slot: the id of the row that it belongs to. */
  member?: string;
  /** For a setting: it is the one in force. */
  inForce?: boolean;
  input: Input;
  effect?: Effect;
  refusal?: string;
  /** A consequence that must be confirmed first. */
  warning?: string;
  /** What the warning's crash would do. */
  impacts?: ImpactPreview[];
  /** The run that taking it forces. */
  path?: ForcedRun;
}

/** It is answered on the map, by dragging. */
export const isMove = ({ input }: Offer): boolean => input.kind === 'move' || input.kind === 'spot';

/** The first reason that holds. */
export const firstOf = (...reasons: (string | false | null | undefined)[]): string | undefined =>
  reasons.find(Boolean) || undefined;

const coordinate = z.int().min(-1e6).max(1e6);
const MOST_STEPS = 400;

export const moveChoiceSchema = z.strictObject({
  kind: z.literal('move'),
  gait: z.string().max(40),
  /** Where the planner thought the unit was, so that a stale plan is refused. */
  from: z.strictObject({ q: coordinate, r: coordinate, facing: z.int().min(0).max(7) }),
  steps: z.array(stepSchema).max(MOST_STEPS),
});

const place = z.number().min(-1e6).max(1e6);

export const spotChoiceSchema = z.strictObject({
  kind: z.literal('spot'),
  at: z.strictObject({ x: place, y: place, heading: z.number().min(0).lt(360) }),
});

export const targetChoiceSchema = z.strictObject({ kind: z.literal('target'), target: z.string().max(100) });

export const choiceSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('none') }),
  moveChoiceSchema,
  spotChoiceSchema,
  targetChoiceSchema,
  z.strictObject({ kind: z.literal('form'), values: z.unknown() }),
]);

/** The answer to an offer's input. */
export type Choice = z.infer<typeof choiceSchema>;
export type SpotChoice = Extract<Choice, { kind: 'spot' }>;
/** A point and a heading. They are snapped to the grid before use. */
export type Spot = z.infer<typeof spotChoiceSchema>['at'];
export type MoveChoice = Extract<Choice, { kind: 'move' }>;

/** An id such as `get-in Old Bus`, as its first word and the rest, which may itself hold spaces. */
export function splitId(id: string): [word: string, rest: string] {
  const [word = '', ...rest] = id.split(' ');
  return [word, rest.join(' ')];
}
