import type { NamedCondition } from '../../../engine/contract/conditions';
import { bearerOf, type Conditioned, type Held, heldOn } from './held';

/**
 * A condition that the rules already keep somewhere on the sheet. The kit turns it on and off there, and counts its rounds.
 * `member` is given for one that someone got into a vehicle with.
 */
export interface OwnCondition<Sheet> extends NamedCondition {
  /** Other words that a GM may use for it. */
  synonyms?: string[];
  /** It does its harm between rounds, so it counts every round's end, and ends only after the last. */
  strikesAtRoundEnd?: boolean;
  /** The rules keep it on each of the crew. */
  onCrew?: true;
  fits(sheet: Sheet, inFight: boolean): boolean;
  has(sheet: Sheet, member?: number): boolean;
  /** `turns` is how many of the unit's turns will end before it runs out, for rules that count those. */
  give(sheet: Sheet, turns?: number): void;
  clear(sheet: Sheet, member?: number): void;
}

export interface ConditionRules<Sheet> {
  /** What a modifier counts in, such as "Dice on its tests". */
  modifierHelp: string;
  own: OwnCondition<Sheet>[];
}

export const ownNamed = <Sheet>({ own }: ConditionRules<Sheet>, word: string): OwnCondition<Sheet> | undefined =>
  own.find(({ name, synonyms = [] }) => [name, ...synonyms].some((each) => each.toLowerCase() === word.toLowerCase()));

/** One that is a single flag, on whichever part of the sheet `holder` gives. */
export function flagCondition<Sheet, Key extends string>(
  named: NamedCondition & { synonyms?: string[] },
  key: Key,
  holder: (sheet: Sheet) => Record<Key, boolean> | null | undefined | false,
): OwnCondition<Sheet> {
  const set = (sheet: Sheet, on: boolean): void => void Object.assign(holder(sheet) || {}, { [key]: on });
  return {
    ...named,
    fits: (sheet) => Boolean(holder(sheet)),
    has: (sheet, member) => member === undefined && Boolean((holder(sheet) || undefined)?.[key]),
    give: (sheet) => set(sheet, true),
    clear: (sheet) => set(sheet, false),
  };
}

/** Those that still hold. The rules may have ended one of their own, as when a fire is put out, and people get out. */
export const inForce = <Sheet extends Conditioned>(rules: ConditionRules<Sheet>, sheet: Sheet): Held[] =>
  heldOn(sheet).filter((held) => {
    const bearer = bearerOf(sheet, held);
    return bearer !== null && (ownNamed(rules, held.name)?.has(sheet, bearer?.member) ?? true);
  });

export const labelOf = (sheet: Conditioned, held: Held): string => {
  const bearer = bearerOf(sheet, held);
  return bearer ? `${held.name} (${bearer.name})` : held.name;
};
