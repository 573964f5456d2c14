import { nameOf, type Report, type Sum, signed, type Term } from '../../engine/log';
import { spendModifiers, totalOf } from '../../engine/modifiers';
import { personAt } from '../../engine/places';
import { showsNumbers } from '../../engine/seat';
import { revealStruck } from '../../engine/travel';
import type { Unit } from '../../world/unit';
import { aim, armsOf, type Contest, damageTerms, dodgeOf, unopposedMargin } from './aim';
import { reportOf, rollTest, winsOpposed } from './d100';
import { canAct } from './outward';
import { isImmediate } from './reach';
import type { Sheet } from './sheet';
import type { Blow, ZonePlay } from './task';

export function spendAction(play: ZonePlay, id: string, member: number): void {
  play.update<Sheet>(id, ({ sheet }) => Object.assign(personAt(sheet, member), { acted: true }));
}

interface Strike {
  /** Such as "Ram", for the rolls' titles. */
  title: string;
  says: Report['says'];
  contest: Contest;
  damage: Term[];
  penetration: number;
  ranged: boolean;
  spread: boolean;
}

/** Rolls an attack, and queues its damage. Gives the blow, if it hit. */
export function strike(play: ZonePlay, unit: Unit<Sheet>, target: Unit<Sheet>, how: Strike): Blow | null {
  const { test, defence, evasion } = how.contest;
  const mine = rollTest(play, unit.id, how.title, test);
  const theirs = defence && rollTest(play, target.id, `oppose with ${defence.skill}`, defence);
  const won = theirs && winsOpposed(play, [unit, target], mine, theirs);
  const margin = theirs ? (won ? mine.sl - theirs.sl : null) : unopposedMargin(mine, evasion);
  const against = theirs ? { label: `${target.name}’s SL`, value: -theirs.sl } : { label: 'evasion', value: -evasion };
  const contested = theirs !== null || evasion > 0;
  const guarded = !showsNumbers(unit) || (contested && !showsNumbers(target));

  const net: Sum = {
    terms: [{ label: 'SL', value: mine.sl }, against],
    total: { label: 'SL', value: mine.sl + against.value },
    gmOnly: guarded,
  };
  const sums = theirs
    ? [
        { ...mine.sum, who: unit.name },
        { ...theirs.sum, who: target.name },
      ]
    : [mine.sum];
  const verdict =
    margin === null ? ({ text: 'Miss', tone: 'plain' } as const) : ({ text: 'Hit', tone: 'harm' } as const);
  const gmVerdict = margin === null ? verdict : { ...verdict, text: `Hit, ${signed(margin)} SL` };
  if (how.ranged) play.show({ kind: 'shot', unit: unit.id, target: target.id, hit: margin !== null });
  else if (margin !== null) play.show({ kind: 'impact', unit: target.id, at: target.pose });
  play.log({
    says: how.says,
    verdict: guarded ? verdict : gmVerdict,
    gmVerdict,
    sums: contested ? [...sums, net] : sums,
  });
  if (margin === null) {
    forgetRuling(play, target.id);
    return null;
  }

  spendModifiers(play, unit.id, ['damage']);
  const { penetration, ranged } = how;
  const terms = [...how.damage, { label: 'SL', value: margin }];
  const blow = { by: unit.id, from: unit.pose, terms, penetration, ranged, digit: mine.rolled % 10 || 10, guarded };
  play.queue({ kind: 'blow', unit: target.id, blow });
  for (const { id } of how.spread ? caughtNear(play.all('unit'), unit, target) : [])
    play.queue({ kind: 'spread', unit: id, blow });
  return blow;
}

/** The GM's ruling on a facing holds for one attack. */
export function forgetRuling(play: ZonePlay, id: string): void {
  play.update<Sheet>(id, ({ sheet }) => {
    if (sheet.kind === 'vehicle') sheet.harm.nextHit = 'as it lies';
  });
}

/** Those whom Spread would catch, friend or foe. */
export const caughtNear = (units: readonly Unit[], attacker: Unit, target: Unit): Unit[] =>
  units.filter(
    (each) =>
      each.present && each.id !== attacker.id && each.id !== target.id && canAct(each) && isImmediate(each, target),
  );

export function attack(play: ZonePlay, id: string, armId: string, targetId: string): void {
  const [unit, target] = [play.unit<Sheet>(id), play.unit<Sheet>(targetId)];
  const arm = armsOf(unit.sheet).find((each) => each.id === armId);
  // The attacker's seat has judged the line already, from what it can see.
  const contest = arm && aim(play, unit, arm, target, () => true);
  if (!arm || !contest) return;
  if (typeof contest === 'string') {
    play.log({ says: [nameOf(unit), ' cannot attack ', nameOf(target)], verdict: { text: contest, tone: 'plain' } });
    return;
  }
  const ranged = arm.range !== 'melee';
  spendAction(play, id, contest.test.member);
  strike(play, unit, target, {
    title: arm.name,
    says: [nameOf(unit), ranged ? ` fires ${arm.name} at ` : ` swings ${arm.name} at `, nameOf(target)],
    contest,
    damage: damageTerms(unit.sheet, 'weapon', arm.damage),
    penetration: arm.penetration,
    ranged,
    spread: arm.spread,
  });
}

/** Someone beside the target gets clear, or takes half the damage, rounded up. */
export function spread(play: ZonePlay, id: string, blow: Blow): void {
  revealStruck(play, id, blow.by);
  const unit = play.unit<Sheet>(id);
  const dodge = dodgeOf(unit.sheet);
  const result = dodge && rollTest(play, id, 'avoid the Spread', dodge);
  play.log({ says: [nameOf(unit), ' is in the Spread'], ...(result && reportOf(result, ['Gets clear', 'Caught'])) });
  const terms = [{ label: 'half damage', value: Math.ceil(totalOf(blow.terms) / 2) }];
  if (!result?.passed) play.queue({ kind: 'blow', unit: id, blow: { ...blow, terms } });
}
