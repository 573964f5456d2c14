import type { Badge, Condition } from '../../world/condition';
import type { Unit } from '../../world/unit';
import type { Reader } from '../store/state';

/** One of a ruleset's own conditions. */
export interface NamedCondition {
  name: string;
  icon: Badge;
  /** What it does, in a few words. */
  effect: string;
}

/** A condition that a unit has. `rounds` is how many are left. */
export interface HeldCondition extends Condition {
  /** It is on one of those aboard, who brought it in. This is their crew slot, or their name. */
  person?: string;
  /** Its name, with that of whoever aboard has it. */
  label: string;
}

export interface Conditions {
  own: readonly NamedCondition[];
  /** The one of `own` that a word means, if any. */
  named(word: string): NamedCondition | undefined;
  /** What a modifier counts in, such as "Dice on its tests". */
  modifierHelp: string;
  /** Those of `own` that this unit could be given now. The view must hold its whole sheet. */
  possible(view: Reader, unit: Unit): NamedCondition[];
  /** With a whole sheet, this includes the ruleset's own that came about in play. */
  heldBy(unit: Unit): HeldCondition[];
}
