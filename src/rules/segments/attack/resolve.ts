import { nameOf, personAt, queueExtra, showsNumbers, type Term, type Unit, type Verdict } from '../../kit';
import { operatorsOf, ownerOf, pay } from '../crew';
import { difficultyOf, needed, rollTest } from '../pool';
import { isOut, publicSheetOf } from '../public-sheet';
import type { Sheet } from '../sheet';
import type { ActionOf, SeenUnit, SegmentPlay, TaskOf } from '../task';
import { type Arm, armOf, canDamage, difficultyTerms, kindOf, lineTo, whyNotHit } from './aim';
import { type AttackOption, attackOptionsOf, costToFire } from './offer';
import { decoyTerms } from './reflex';

export function declareAttack(play: SegmentPlay, action: ActionOf<'attack'>): void {
  const { unit: id, member, called, target } = action;
  const option = attackOptionsOf(play, play.unit(id).sheet).find(
    ({ battery, operator }) => battery.id === action.battery && operator.member === member,
  );
  if (!option || option.refusal) return;
  payToFire(play, id, option);
  play.queue({ kind: 'attack', unit: id, member, weapons: option.battery.weapons, target, called });
}

export function payToFire(play: SegmentPlay, id: string, { battery, operator }: AttackOption): void {
  const cost = costToFire(operator, battery);
  pay(play, id, operator.member, cost);
  play.update(id, ({ sheet }) => {
    if (battery.grouped) personAt(sheet, operator.member).turn.volleys += cost;
    for (const [index, weapon] of sheet.weapons.entries()) weapon.used ||= battery.weapons.includes(index);
  });
}

function callPart(
  play: SegmentPlay,
  { id, name, sheet }: Unit<Sheet>,
  member: number,
  target: SeenUnit,
): number | null {
  const options = [...publicSheetOf(target).parts.entries()]
    .filter(([, { destroyed }]) => !destroyed)
    .sort(([, a], [, b]) => Number(b.kind === 'control') - Number(a.kind === 'control'))
    .map(([index, part]) => ({
      id: `${index}`,
      label: part.name,
      note: `Segment ${part.segment}: ${part.kind === 'control' ? 'hurts its crew' : 'destroys it'}`,
    }));
  if (options.length === 0) return null;
  const operator = operatorsOf(sheet).find((each) => each.member === member);
  const question = { key: 'part', unit: id, title: `${name}: call the shot`, detail: `Which part of ${target.name}?` };
  return Number(play.choose({ ...question, ...ownerOf(sheet, operator), options }));
}

function verdictOf(hits: number, of: number, critical: boolean): Verdict {
  if (hits === 0) return { text: 'Miss', tone: 'plain' };
  const count = of > 1 ? `${hits} of ${of} hit` : 'Hit';
  return { text: critical ? (of > 1 ? `${count}, critical` : 'Critical hit') : count, tone: 'harm' };
}

/** One roll, which each weapon then compares with its own Difficulty. */
export function attack(play: SegmentPlay, task: TaskOf<'attack'>): void {
  const { member } = task;
  const [unit, target] = [play.unit(task.unit), play.unit(task.target)];
  const line = lineTo(play, unit, target);
  const arms = task.weapons
    .flatMap((index) => armOf(unit.sheet, index) ?? [])
    .filter((arm) => !whyNotHit(play, line, arm));
  if (!arms[0] || !unit.sheet.crew[member] || isOut(unit) || isOut(target)) return;
  const { melee } = arms[0];
  const part = task.called ? callPart(play, unit, member, target) : null;
  const decoys = melee ? [] : decoyTerms(play, target, unit);
  const termsOf = (arm: Arm): Term[] => [...difficultyTerms(play, line, arm, part !== null), ...decoys];

  const { successes, chronicle, sums } = rollTest(play, {
    unit: unit.id,
    member,
    skill: melee ? 'melee' : 'gunnery',
    title: `attack on ${target.name}`,
    against: arms.map((arm) => `${arm.name} needs ${difficultyOf(termsOf(arm))}.`).join(' '),
  });
  const hits = arms.filter((arm) => successes >= difficultyOf(termsOf(arm)));
  // Only a hit that does damage can break a part, by a critical or as a called shot.
  const damaging = hits.filter((arm) => canDamage(arm, target));
  const isCritical = chronicle && damaging.length > 0;
  const weapons = arms
    .map(({ name }) => name)
    .join(', ')
    .replace(/, (?!.*, )/, ' and ');
  const aimed = part === null ? '' : `’s ${publicSheetOf(target).parts[part]?.name}`;
  for (const weapon of new Set(arms.map(kindOf))) {
    const alike = arms.filter((arm) => kindOf(arm) === weapon);
    const hit = alike.some((arm) => hits.includes(arm));
    play.show({
      kind: 'shot',
      unit: unit.id,
      target: target.id,
      hit,
      weapon,
      ...(alike.length > 1 && { count: alike.length }),
    });
  }
  play.log({
    says: [nameOf(unit), ` ${melee ? 'swings' : 'fires'} its ${weapons} at `, nameOf(target), aimed],
    verdict: verdictOf(hits.length, arms.length, isCritical),
    sums: [...sums, ...arms.map((arm) => needed(termsOf(arm), !showsNumbers(unit), arm.name))],
  });

  const between = { unit: unit.id, target: target.id };
  for (const arm of hits) {
    const last = arm === damaging.at(-1);
    play.queue({ kind: 'hit', ...between, weapon: arm.name, damage: arm.damage, critical: chronicle, part, last });
    queueExtra(play, target.id, arm.onHit);
  }
  // Ruling: one roll is one critical, however many weapons share it.
  if (isCritical) play.queue({ kind: 'critical', unit: target.id });
  if (hits.length === 0 && melee && !task.riposte) play.queue({ kind: 'riposte', unit: target.id, target: unit.id });
}
