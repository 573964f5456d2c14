import type { AttackMode, Offer, Reader, Target, Term, Unit } from '../kit';
import { firstOf, nameOf, passOrFail, percent, spanBetween, splitId } from '../kit';
import { canSpare, type Hand, handsOf, ownerOf, pay, TACTICAL, volunteers, whyNotPay } from './crew';
import { readyOf, useUp, whyNotUse } from './equipment';
import { strandsCraft } from './flight';
import { priced, targetOffer, whyNotAct } from './offering';
import { chanceOf, diceIn, difficultyOf, needed, nonZero, poolOf, rollTest } from './pool';
import { enemiesOf, publicSheetOf } from './public-sheet';
import type { Sheet } from './sheet';
import { berthsOf } from './sheet/design';
import { houseOf } from './sheet/house';
import type { Equipment } from './sheet/parts';
import type { SegmentPlay } from './task';

const firewallOf = (view: Reader, unit: Unit): Term[] =>
  nonZero([
    { label: 'base', value: houseOf(view).difficulty },
    { label: 'Defence', value: publicSheetOf(unit).defence },
  ]);

function chanceToBreach(view: Reader, sheet: Sheet, { member }: Hand, target: Unit): number {
  const house = houseOf(view);
  return chanceOf(house, diceIn(poolOf(house, sheet, member, 'systems')), difficultyOf(firewallOf(view, target)));
}

/** Ruling: a Base has no control surface, so one of its facilities is locked instead. */
function openSurfaces(unit: Unit): [number, { name: string; segment: number }][] {
  const { parts, type } = publicSheetOf(unit);
  const wanted = type === 'base' ? 'room' : 'control';
  return [...parts.entries()].filter(([, { kind, destroyed, locked }]) => kind === wanted && !destroyed && !locked);
}

export function pervadeOffer(view: Reader, unit: Unit<Sheet>): Offer {
  const { sheet } = unit;
  const range = sheet.kind === 'figure' ? sheet.pervadeRange : (readyOf(sheet, 'pervade')?.rating ?? 0);
  const enemies = whyNotAct(view, unit) ? [] : enemiesOf(view, unit);
  const ways = volunteers(sheet, canSpare).map((hand): [Hand, AttackMode] => {
    const refusal = firstOf(sheet.kind === 'vehicle' && whyNotUse(sheet, 'pervade'), whyNotPay(hand, TACTICAL));
    const arc = { degrees: unit.pose.heading, width: 360, range };
    const label = sheet.kind === 'figure' ? unit.name : hand.person.name;
    return [hand, { id: `${hand.member}`, group: 'Systems', label, arc, refusal, ...ownerOf(sheet, hand) }];
  });
  const targets = ways.flatMap(([hand, attackMode]) =>
    enemies.map((enemy): Target => {
      const target = {
        id: `${attackMode.id} ${enemy.id}`,
        attackMode: attackMode.id,
        unit: enemy.id,
        label: enemy.name,
      };
      const refusal = firstOf(
        attackMode.refusal,
        !publicSheetOf(enemy).pervadable && 'Cannot be pervaded',
        spanBetween(view, unit, enemy) > range && 'Out of range',
        openSurfaces(enemy).length === 0 && 'Nothing left to lock',
      );
      if (refusal) return { ...target, note: '', refusal };
      const chance = chanceToBreach(view, sheet, hand, enemy);
      const worth = strandsCraft(view, sheet, hand) ? -0.5 : 0.1 * chance;
      return { ...target, note: `${percent(chance)}% to lock its controls`, terms: firewallOf(view, enemy), worth };
    }),
  );
  const attackModes = ways.map(([, each]) => each);
  return targetOffer(view, unit, { id: 'pervade', label: 'Pervade', icon: 'ram' }, attackModes, targets, 'No crew');
}

/** Pervading and purging are the same test. */
function breaches(play: SegmentPlay, id: string, member: number, target: Unit, deed: string, result: string): boolean {
  const terms = firewallOf(play, target);
  const against = `It needs ${difficultyOf(terms)}.`;
  const { successes, sums } = rollTest(play, { unit: id, member, skill: 'systems', title: deed, against });
  const passed = successes >= difficultyOf(terms);
  play.log({
    says: [nameOf(play.unit(id)), ` tries to ${deed} `, id === target.id ? 'its controls' : nameOf(target)],
    verdict: { ...passOrFail(passed), ...(passed && { text: result }) },
    sums: [...sums, needed(terms)],
  });
  return passed;
}

export function pervade(play: SegmentPlay, id: string, choice: string): void {
  const [place, victim] = splitId(choice);
  const [unit, target] = [play.unit(id), play.unit(victim, 'vehicle')];
  const hand = handsOf(unit.sheet).find(({ member }) => member === Number(place));
  const options = openSurfaces(target).map(([index, { name, segment }]) => ({
    id: `${index}`,
    label: name,
    note: `Segment ${segment}`,
  }));
  if (!hand || options.length === 0) return;
  const question = {
    key: 'surface',
    unit: id,
    title: `${unit.name}: pervade`,
    detail: `Which part of ${target.name}?`,
    options,
  };
  const index = Number(play.choose({ ...question, ...ownerOf(unit.sheet, hand) }));
  pay(play, id, hand.member, TACTICAL);
  play.update(id, ({ sheet }) => useUp(sheet, 'pervade'));
  if (!breaches(play, id, hand.member, target, 'pervade', `${target.sheet.equipment[index]?.name} locked`)) return;
  play.update(target.id, 'vehicle', ({ sheet }) =>
    Object.assign(sheet.equipment[index] as Equipment, { locked: true }),
  );
}

export function purgeOffers(view: Reader, unit: Unit<Sheet>): Offer[] {
  const { sheet } = unit;
  const able = (hand: Hand): Hand => ({ ...hand, lockedOut: false });
  return volunteers(sheet, (hand) => hand.lockedOut && canSpare(able(hand)))
    .filter(({ lockedOut }) => lockedOut)
    .map((hand) => {
      const chance = chanceToBreach(view, sheet, hand, unit);
      const input = { kind: 'gamble', chance: percent(chance), detail: 'A pass frees the control surface.' } as const;
      const offer = { id: `purge ${hand.member}`, label: 'Purge', icon: 'douse', input, worth: 0.3 * chance } as const;
      return priced(view, unit, able(hand), TACTICAL, offer);
    });
}

export function purge(play: SegmentPlay, id: string, { member }: Hand): void {
  pay(play, id, member, TACTICAL);
  if (breaches(play, id, member, play.unit(id), 'purge', 'Controls freed'))
    play.update(id, 'vehicle', ({ sheet }) => Object.assign(berthsOf(sheet)[member] as Equipment, { locked: false }));
}
