import type { z } from 'zod';
import type { Point } from '../../geometry/point';
import type { Ring } from '../../geometry/ring';
import type { Step } from '../../movement/step';
import type { Facing } from '../../world/facing';
import type { DestinationInput, MoveInput } from '../space/move-input';
import type { Spot } from '../space/spot';
import type { Destination } from '../store/choice';
import type { Term, Tone } from '../store/log';
import type { Owned } from '../store/seat';
import type { PoolView } from '../store/symbol-dice';
import type { Weighed } from '../store/worth';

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
  | 'door'
  | 'oil'
  | 'mines'
  | 'smoke'
  | 'douse';

/** The worth of getting out of a vehicle that cannot move and has nobody in its sights. At first, it waits for a target. */
export const worthOfAbandoning = (round: number): number => (round < ROUNDS_OF_WAITING ? 0 : 0.02);

const ROUNDS_OF_WAITING = 10;

export interface Target extends Weighed {
  id: string;
  /** What choosing it adds to the offer's action, besides its unit as `target`. */
  args?: Record<string, unknown>;
  /** The id of the means that it would be attacked with. */
  attackMode: string;
  unit: string;
  label: string;
  note: string;
  /** The facing that would be struck. */
  facing?: Facing;
  /** How its chance comes about: as a pool, or as a sum. */
  pool?: PoolView;
  terms?: Term[];
  /** What the button says in place of "Roll", where the program rolls nothing. */
  confirm?: string;
  /** For an attack that moves the attacker: where it would stop, and what the blow would do. */
  approach?: Destination;
  impact?: ImpactPreview;
  /** For an attack that strikes an area, such as a blast or a cone of flame. */
  area?: AreaOfEffect;
  /** For an attack on scenery or the ground, whose `unit` is empty. */
  spot?: Spot;
  refusal?: string;
}

/** Where an attack would strike if it hit, as far as the view shows. */
export interface AreaOfEffect {
  outline: Ring;
  /** Where it spreads from. */
  source: Point;
  /** The ground that fuel would then set alight. The screens add this. */
  explosions?: Ring[];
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
export interface AttackMode extends Owned {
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
  | DestinationInput
  /** A roll to confirm. With `move`, it decides the next move, whose first gait is what a failure leaves. */
  | { kind: 'gamble'; chance: number; detail: string; pool?: PoolView; move?: MoveInput }
  | { kind: 'target'; attackModes: AttackMode[]; targets: Target[] }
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
export type Effect =
  { kind: 'speed'; from: number; to: number } | { kind: 'altitude'; to: number } | { kind: 'exit' } | { kind: 'drop' };

/** Something that a unit can do now, or the reason why it cannot. */
export interface Offer extends Owned, Weighed {
  /** It tells the offer from the unit's others. */
  id: string;
  /** What taking it does. Without this, it is the action whose kind is the id. */
  action?: { kind: string } & Record<string, unknown>;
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
  /** For what must come first: it leaves nothing to decide, so unless its path crashes, a screen may take it unasked. */
  routine?: boolean;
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
export const isMove = ({ input }: Offer): boolean => input.kind === 'move' || input.kind === 'destination';

/** The first reason that holds. */
export const firstOf = (...reasons: (string | false | null | undefined)[]): string | undefined =>
  reasons.find(Boolean) || undefined;
