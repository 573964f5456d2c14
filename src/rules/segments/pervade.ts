import type { AttackMode, Offer, Target, Term, Unit } from '../kit';
import { firstOf, nameOf, passOrFail, percent, spanBetween, withArguments } from '../kit';
import { canSpare, type Operator, operatorsOf, ownerOf, pay, spend, TACTICAL, volunteers, whyNotPay } from './crew';
import { readyOf, useUp, whyNotUse } from './equipment';
import { strandsCraft } from './movement/flight';
import { priced, targetOffer, whyNotAct } from './offering';
import { chanceOf, diceIn, difficultyOf, needed, nonZero, poolOf, rollTest } from './pool';
import { enemiesOf, publicSheetOf } from './public-sheet';
import type { Sheet } from './sheet';
import { berthsOf } from './sheet/design';
import type { Equipment } from './sheet/parts';
import type { ActionOf, SeenUnit, SegmentPlay, TableView } from './task';

const firewallOf = (view: TableView, unit: SeenUnit): Term[] =>
  nonZero([
    { label: 'base', value: view.house.difficulty },
    { label: 'Defence', value: publicSheetOf(unit).defence },
  ]);

function chanceToBreach(view: TableView, sheet: Sheet, { member }: Operator, target: SeenUnit): number {
  const house = view.house;
  return chanceOf(house, diceIn(poolOf(house, sheet, member, 'systems')), difficultyOf(firewallOf(view, target)));
}

/** Ruling: a Base has no control surface, so one of its facilities is locked instead. */
function openSurfaces(unit: SeenUnit): [number, { name: string; segment: number }][] {
  const { parts, type } = publicSheetOf(unit);
  const wanted = type === 'base' ? 'room' : 'control';
  return [...parts.entries()].filter(([, { kind, destroyed, locked }]) => kind === wanted && !destroyed && !locked);
}

export function pervadeOffer(view: TableView, unit: Unit<Sheet>): Offer {
  const { sheet } = unit;
  const range = sheet.kind === 'figure' ? sheet.pervadeRange : (readyOf(sheet, 'pervade')?.rating ?? 0);
  const enemies = whyNotAct(view, unit) ? [] : enemiesOf(view, unit);
  const ways = volunteers(sheet, canSpare).map((operator): [Operator, AttackMode] => {
    const refusal = firstOf(sheet.kind === 'vehicle' && whyNotUse(sheet, 'pervade'), whyNotPay(operator, TACTICAL));
    const arc = { degrees: unit.pose.heading, width: 360, range };
    const label = sheet.kind === 'figure' ? unit.name : operator.person.name;
    return [operator, { id: `${operator.member}`, group: 'Systems', label, arc, refusal, ...ownerOf(sheet, operator) }];
  });
  const targets = ways.flatMap(([operator, attackMode]) =>
    enemies.map((enemy): Target => {
      const target = {
        id: `${attackMode.id} ${enemy.id}`,
        args: { member: operator.member },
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
      const chance = chanceToBreach(view, sheet, operator, enemy);
      const worth = strandsCraft(view, sheet, operator) ? -0.5 : 0.1 * chance;
      return { ...target, note: `${percent(chance)}% to lock its controls`, terms: firewallOf(view, enemy), worth };
    }),
  );
  const attackModes = ways.map(([, each]) => each);
  return targetOffer(view, unit, { id: 'pervade', label: 'Pervade', icon: 'ram' }, attackModes, targets, 'No crew');
}

/** Pervading and purging are the same test. */
function breaches(
  play: SegmentPlay,
  id: string,
  member: number,
  target: SeenUnit,
  attempt: string,
  result: string,
): boolean {
  const terms = firewallOf(play, target);
  const against = `It needs ${difficultyOf(terms)}.`;
  const { successes, sums } = rollTest(play, { unit: id, member, skill: 'systems', title: attempt, against });
  const passed = successes >= difficultyOf(terms);
  play.log({
    says: [nameOf(play.unit(id)), ` tries to ${attempt} `, id === target.id ? 'its controls' : nameOf(target)],
    verdict: { ...passOrFail(passed), ...(passed && { text: result }) },
    sums: [...sums, needed(terms)],
  });
  return passed;
}

export function pervade(play: SegmentPlay, { unit: id, member, target: victim }: ActionOf<'pervade'>): void {
  const [unit, target] = [play.unit(id), play.unit(victim, 'vehicle')];
  const operator = operatorsOf(unit.sheet).find((each) => each.member === member);
  const options = openSurfaces(target).map(([index, { name, segment }]) => ({
    id: `${index}`,
    label: name,
    note: `Segment ${segment}`,
  }));
  if (!operator || options.length === 0) return;
  const question = {
    key: 'surface',
    unit: id,
    title: `${unit.name}: pervade`,
    detail: `Which part of ${target.name}?`,
    options,
  };
  const index = Number(play.choose({ ...question, ...ownerOf(unit.sheet, operator) }));
  pay(play, id, operator.member, TACTICAL);
  play.update(id, ({ sheet }) => useUp(sheet, 'pervade'));
  if (!breaches(play, id, operator.member, target, 'pervade', `${target.sheet.equipment[index]?.name} locked`)) return;
  play.update(target.id, 'vehicle', ({ sheet }) =>
    Object.assign(sheet.equipment[index] as Equipment, { locked: true }),
  );
}

export function purgeOffers(view: TableView, unit: Unit<Sheet>): Offer[] {
  const { sheet } = unit;
  const able = (operator: Operator): Operator => ({ ...operator, lockedOut: false });
  return volunteers(sheet, (operator) => operator.lockedOut && canSpare(able(operator)))
    .filter(({ lockedOut }) => lockedOut)
    .map((operator) => {
      const chance = chanceToBreach(view, sheet, operator, unit);
      const input = { kind: 'gamble', chance: percent(chance), detail: 'A pass frees the control surface.' } as const;
      const offer = {
        ...withArguments('purge', { member: operator.member }),
        label: 'Purge',
        icon: 'douse',
        input,
        worth: 0.3 * chance,
      } as const;
      return priced(view, unit, able(operator), TACTICAL, offer);
    });
}

export function purge(play: SegmentPlay, { unit: id, member }: ActionOf<'purge'>): void {
  spend(play, id, TACTICAL, member);
  if (breaches(play, id, member, play.unit(id), 'purge', 'Controls freed'))
    play.update(id, 'vehicle', ({ sheet }) => Object.assign(berthsOf(sheet)[member] as Equipment, { locked: false }));
}
