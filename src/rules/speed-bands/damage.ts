import type { Facing, Sum, Term, Unit } from '../kit';
import { diceOf, facingsToward, ownerOf, showsNumbers, signed, sum, totalOf } from '../kit';
import { modifiersOn, spendModifiersOn } from './d100';
import type { SeenUnit } from './public-sheet';
import { publicSheetOf } from './public-sheet';
import type { Sheet } from './sheet';
import type { BandPlay, Blow } from './task';

export interface Soak {
  armour: number;
  toughness: number;
}

/** A Penetration that leaves no armour, for whatever ignores AP. Toughness still counts. */
export const IGNORES_ARMOUR = 999;

export const blowOf = (dice: number, bonus = 0, penetration = 0): Blow => ({
  dice,
  bonuses: [{ label: 'bonus', value: bonus }],
  penetration,
});

export const armourLeft = (armour: number, penetration: number): number => Math.max(0, armour - penetration);

function damageTaken(rolled: number, penetration: number, { armour, toughness }: Soak): number {
  return Math.max(0, rolled - armourLeft(armour, penetration) - toughness);
}

export function describeBlow({ dice, bonuses, penetration }: Blow): string {
  const bonus = totalOf(bonuses);
  return `${dice}d10${bonus === 0 ? '' : signed(bonus)}, ${penetration === IGNORES_ARMOUR ? 'ignoring AP' : `Pen ${penetration}`}`;
}

export const withModifiers = (blow: Blow, sheet: Sheet, member?: number): Blow => ({
  ...blow,
  bonuses: [...blow.bonuses, ...modifiersOn(sheet, 'damage', member)],
});

/** Both sides come between the front and the rear, so that a tie and its mirror image fall alike. */
const ON_A_TIE: Facing[] = ['front', 'right', 'left', 'rear'];

/** Of two facings that are equally in line, it is the one with the better armour, or else the one further forward. */
export function betterOf(unit: SeenUnit, facings: Facing[]): Facing {
  const { armour } = publicSheetOf(unit);
  return ON_A_TIE.filter((facing) => facings.includes(facing)).reduce((a, b) => (armour[b] > armour[a] ? b : a));
}

/** The facing that looks in a compass direction. */
export const facingToward = (unit: SeenUnit, degrees: number): Facing =>
  betterOf(unit, facingsToward(unit.pose.heading, degrees));

/** A unit's own roll on one of the rules' tables. */
export function rollDice(
  play: BandPlay,
  unit: SeenUnit,
  key: string,
  what: string,
  dice: number[],
  detail = '',
): number[] {
  return play.roll({ key, unit: unit.id, title: `${unit.name}: ${what}`, detail, dice });
}

export interface Rolled {
  terms: Term[];
  penetration: number;
  /** The terms are those of a foe's weapon. */
  gmOnly: boolean;
}

/** Rolls the same blow `count` times in one go. `roller` is the unit whose player rolls, or null for the GM. */
export function rollBlows(
  play: BandPlay,
  roller: Unit<Sheet> | null,
  title: string,
  blow: Blow,
  count: number,
  member?: number,
): Rolled[] {
  const owner = roller ? ownerOf(roller.sheet, member) : undefined;
  const detail = describeBlow(blow) + (count > 1 ? `, for each of ${count}` : '');
  const dice = diceOf(blow.dice * count, 10);
  const all = count === 0 ? [] : play.roll({ key: title, unit: roller?.id ?? null, owner, title, detail, dice });
  return Array.from({ length: count }, (_, index) => {
    const faces = all.slice(index * blow.dice, (index + 1) * blow.dice);
    const terms = [
      { label: `${blow.dice}d10`, value: sum(faces), faces },
      ...blow.bonuses.filter(({ value }) => value !== 0),
    ];
    return { terms, penetration: blow.penetration, gmOnly: roller !== null && !showsNumbers(roller) };
  });
}

export const rollBlow = (
  play: BandPlay,
  roller: Unit<Sheet> | null,
  title: string,
  blow: Blow,
  member?: number,
): Rolled => rollBlows(play, roller, title, blow, 1, member)[0] as Rolled;

/** Rolls a blow that a unit deals, with the modifiers on its sheet. */
export function rollOwnBlow(play: BandPlay, id: string, title: string, blow: Blow, member?: number): Rolled {
  const unit = play.unit(id);
  const rolled = rollBlow(play, unit, `${unit.name}: ${title}`, withModifiers(blow, unit.sheet, member), member);
  spendModifiersOn(play, id, 'damage', member);
  return rolled;
}

/** A natural 10 on a damage die. */
export const isFurious = ({ terms }: Rolled): boolean => terms.some(({ faces }) => faces?.includes(10));

export const getsThrough = ({ terms, penetration }: Rolled, soak: Soak): boolean =>
  damageTaken(totalOf(terms), penetration, soak) > 0;

/** The arithmetic of a blow against some soak. With `fury`, a blow that gets nothing through still does 1. */
export function soakSum({ terms, penetration, gmOnly }: Rolled, soak: Soak, secret: boolean, fury = false): Sum {
  const less = (label: string, amount: number): Term => ({ label, value: 0 - amount, subtracted: true });
  const label = penetration > 0 ? `AP ${soak.armour}, Pen ${penetration}` : 'armour';
  const armour = penetration === IGNORES_ARMOUR ? [] : [less(label, armourLeft(soak.armour, penetration))];
  const damage = damageTaken(totalOf(terms), penetration, soak);
  const total = fury && damage === 0 ? { label: 'by Fury', value: 1 } : { label: 'damage', value: damage };
  return { terms: [...terms, ...armour, less('tough', soak.toughness)], total, gmOnly: gmOnly || secret };
}

/** The chance of each amount of damage getting through, indexed by that amount. */
export function damageOdds(blow: Blow, soak: Soak): number[] {
  let totals = [1];
  for (let die = 0; die < blow.dice; die++) {
    const before = totals;
    totals = Array.from(
      { length: before.length + 10 },
      (_, total) => sum(before.slice(Math.max(0, total - 10), total)) / 10,
    );
  }
  const taken = (total: number): number => damageTaken(total + totalOf(blow.bonuses), blow.penetration, soak);
  const odds = Array.from({ length: taken(totals.length - 1) + 1 }, () => 0);
  for (const [total, chance] of totals.entries()) odds[taken(total)] = (odds[taken(total)] ?? 0) + chance;
  return odds;
}
