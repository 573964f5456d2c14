import { diceOf, sum } from '../../engine/dice';
import { nameOf, type Phrase, type Sum, signed, type Term } from '../../engine/log';
import { putSolid } from '../../engine/scenery';
import { isOpen } from '../../engine/seat';
import { type Facing, facingsToward } from '../../world/facing';
import { isRubble, type Solid } from '../../world/feature';
import type { Unit } from '../../world/unit';
import { bonusOf } from './bands';
import { HULL_CRITICALS } from './criticals';
import { modifiersOn, spendModifiers, totalOf } from './d100';
import { isOut, looksOf } from './outward';
import type { Sheet } from './sheet';
import type { BandPlay } from './task';

/** Some d10s, what is added to them, and the armour that they ignore. */
export interface Blow {
  dice: number;
  bonuses: Term[];
  penetration: number;
}

export interface Soak {
  armour: number;
  toughness: number;
}

export const armourLeft = (armour: number, penetration: number): number => Math.max(0, armour - penetration);

export function damageTaken(rolled: number, penetration: number, { armour, toughness }: Soak): number {
  return Math.max(0, rolled - armourLeft(armour, penetration) - toughness);
}

export function describeBlow({ dice, bonuses, penetration }: Blow): string {
  const bonus = totalOf(bonuses);
  return `${dice}d10${bonus === 0 ? '' : signed(bonus)}, Pen ${penetration}`;
}

export const withModifiers = (blow: Blow, sheet: Sheet): Blow => ({
  ...blow,
  bonuses: [...blow.bonuses, ...modifiersOn(sheet, 'damage')],
});

/** The facing that looks in a compass direction. On a boundary, it is the better armour. */
export function facingToward(unit: Unit, degrees: number): Facing {
  const { armour } = looksOf(unit);
  return facingsToward(unit.pose.heading, degrees).reduce((a, b) => (armour[b] > armour[a] ? b : a));
}

export interface Rolled {
  terms: Term[];
  penetration: number;
  /** The terms are those of a foe's weapon. */
  gmOnly: boolean;
}

/** `roller` is the unit whose player rolls, or null for the GM. */
export function rollBlow(play: BandPlay, roller: Unit | null, title: string, blow: Blow): Rolled {
  const detail = describeBlow(blow);
  const faces = play.roll({ key: title, unit: roller?.id ?? null, title, detail, dice: diceOf(blow.dice, 10) });
  const terms = [
    { label: `${blow.dice}d10`, value: sum(faces), faces },
    ...blow.bonuses.filter(({ value }) => value !== 0),
  ];
  return { terms, penetration: blow.penetration, gmOnly: roller !== null && !isOpen(roller) };
}

/** Rolls a blow that a unit deals, with the modifiers on its sheet. */
export function rollOwnBlow(play: BandPlay, id: string, title: string, blow: Blow): Rolled {
  const unit = play.unit<Sheet>(id);
  const rolled = rollBlow(play, unit, `${unit.name}: ${title}`, withModifiers(blow, unit.sheet));
  spendModifiers(play, id, 'damage');
  return rolled;
}

function soakSum({ terms, penetration, gmOnly }: Rolled, soak: Soak, secret: boolean): Sum {
  const less = (label: string, amount: number): Term => ({ label, value: 0 - amount, subtracted: true });
  const armour = less(`AP ${soak.armour}, Pen ${penetration}`, armourLeft(soak.armour, penetration));
  return {
    terms: [...terms, armour, less('tough', soak.toughness)],
    total: { label: 'damage', value: damageTaken(totalOf(terms), penetration, soak) },
    gmOnly: gmOnly || secret,
  };
}

/** Applies a blow to one facing of a unit and logs it. Gives the damage that got through. */
export function harmUnit(play: BandPlay, id: string, facing: Facing, rolled: Rolled, says: Phrase): number {
  const before = play.unit<Sheet>(id);
  const soak = { armour: looksOf(before).armour[facing], toughness: bonusOf(before.sheet.toughness) };
  const arithmetic = soakSum(rolled, soak, !isOpen(before));
  const damage = arithmetic.total.value;
  const after = play.update<Sheet>(id, ({ sheet }) => {
    const absorbed = Math.min(damage, (sheet.kind === 'figure' ? sheet.wounds : sheet.integrity) - sheet.lost);
    sheet.lost += absorbed;
    if (sheet.kind === 'figure') return;
    sheet.critical = Math.min(9999, sheet.critical + damage - absorbed);
    sheet.lastHit = facing;
  });

  const tone = damage > 0 ? 'harm' : 'plain';
  const exact = damage > 0 ? `${damage} damage` : 'No damage';
  const rough = damage > 0 ? looksOf(after).condition : 'No damage';
  const verdict = { text: isOpen(after) ? exact : rough, tone } as const;
  play.log({ says, verdict, gmVerdict: { text: exact, tone }, sums: [arithmetic] }, after);
  if (!isOut(before)) logAftermath(play, before, after);
  return damage;
}

function logAftermath(play: BandPlay, before: Unit<Sheet>, after: Unit<Sheet>): void {
  const critical = (unit: Unit<Sheet>): number => (unit.sheet.kind === 'vehicle' ? unit.sheet.critical : 0);
  if (critical(after) > critical(before)) {
    const row = Math.min(critical(after), HULL_CRITICALS.length);
    const verdict = { text: `Critical ${row}`, tone: 'harm' } as const;
    play.log({ says: [nameOf(after), `: ${HULL_CRITICALS[row - 1]}`], verdict, secret: !isOpen(after) });
  }
  if (isOut(after)) {
    play.log(
      { says: [nameOf(after), ' is out of the fight'], verdict: { text: looksOf(after).condition, tone: 'harm' } },
      after,
    );
  }
}

/** Applies a blow to scenery and logs it. Gives whether that left rubble. */
export function harmSolid(play: BandPlay, solid: Solid, rolled: Rolled, says: Phrase): boolean {
  const { material } = solid;
  const arithmetic = soakSum(rolled, material, false);
  const damage = arithmetic.total.value;
  const after = { ...solid, material: { ...material, damage: Math.min(material.integrity, material.damage + damage) } };
  putSolid(play, after);
  const text = isRubble(after) ? 'Smashed' : `Holds, ${material.integrity - after.material.damage} left`;
  play.log({ says, verdict: { text, tone: isRubble(after) ? 'harm' : 'plain' }, sums: [arithmetic] });
  return isRubble(after);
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
