import type { Report, Sum, Term, Unit } from '../../kit';
import {
  igniteFuel,
  nameOf,
  personAt,
  revealStruck,
  showImpact,
  showsNumbers,
  signed,
  spendModifiers,
  type WeaponKind,
} from '../../kit';
import { reportOf, rollTest, winsOpposed } from '../d100';
import { sizedUpRider } from '../public-sheet';
import type { Sheet } from '../sheet';
import type { ActionOf, Blow, TaskOf, ZonePlay } from '../task';
import { aim, armsOf, type Contest, damageTerms, dodgeOf, kindOf, unopposedMargin } from './aim';
import { caughtNear, forecastSpread, halved } from './spread';

/** Actions are counted only in a fight. */
export function spendAction(play: ZonePlay, id: string, member: number): void {
  if (play.fight.on) play.update(id, ({ sheet }) => Object.assign(personAt(sheet, member), { acted: true }));
}

interface Strike {
  /** Such as "Ram", for the rolls' titles. */
  title: string;
  says: Report['says'];
  contest: Contest;
  damage: Term[];
  penetration: number;
  ranged: boolean;
  /** A kind of weapon, or for a ram, its force. */
  looks: WeaponKind | number;
  spread: boolean;
  rider?: Blow['rider'];
  onHit?: Blow['onHit'];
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
        { who: unit.name, ...mine.sum },
        { who: target.name, ...theirs.sum },
      ]
    : [mine.sum];
  const verdict =
    margin === null ? ({ text: 'Miss', tone: 'plain' } as const) : ({ text: 'Hit', tone: 'harm' } as const);
  const gmVerdict = margin === null ? verdict : { ...verdict, text: `Hit, ${signed(margin)} SL` };
  if (typeof how.looks === 'string')
    play.show({ kind: 'shot', unit: unit.id, weapon: how.looks, target: target.id, hit: margin !== null });
  else if (margin !== null) showImpact(play, unit, target, how.looks);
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
  const { penetration, ranged, onHit } = how;
  const terms = [...how.damage, { label: 'SL', value: margin }];
  const blow = {
    by: unit.id,
    from: unit.pose,
    terms,
    penetration,
    ranged,
    digit: mine.rolled % 10 || 10,
    guarded,
    ...(onHit && { onHit }),
  };
  play.queue({ kind: 'blow', unit: target.id, blow: how.rider === undefined ? blow : { ...blow, rider: how.rider } });
  for (const { id } of how.spread ? caughtNear(play.all('unit'), unit, target) : [])
    play.queue({ kind: 'spread', unit: id, blow });
  if (how.spread) igniteFuel(play, forecastSpread(play, unit, target, blow).area);
  return blow;
}

/** The GM's ruling on a facing holds for one attack. */
export function forgetRuling(play: ZonePlay, id: string): void {
  play.update(id, ({ sheet }) => {
    if (sheet.kind === 'vehicle') sheet.harm.nextHit = 'as it lies';
  });
}

export function attack(play: ZonePlay, { unit: id, arm: armId, target: targetId, rider }: ActionOf<'attack'>): void {
  const [unit, target] = [play.unit(id), play.unit(targetId)];
  const arm = armsOf(unit.sheet).find((each) => each.id === armId);
  const victim =
    rider === undefined ? [nameOf(target)] : [nameOf(personAt(target.sheet, rider)), ' in ', nameOf(target)];
  const aimedAt = rider === undefined ? target : sizedUpRider(target, rider);
  // The attacker's seat has judged the line already, from what it can see.
  const contest = arm && aim(play, unit, arm, aimedAt, () => true, rider);
  if (!arm || !contest) return;
  if (typeof contest === 'string') {
    play.log({ says: [nameOf(unit), ' cannot attack ', ...victim], verdict: { text: contest, tone: 'plain' } });
    return;
  }
  const ranged = arm.range !== 'melee';
  const { member } = contest.test;
  const holder = unit.sheet.kind === 'vehicle' && arm.carried ? [nameOf(personAt(unit.sheet, member)), ' in '] : [];
  spendAction(play, id, member);
  strike(play, unit, target, {
    title: arm.name,
    says: [...holder, nameOf(unit), ` ${ranged ? 'fires' : 'swings'} ${arm.name} at `, ...victim],
    contest,
    damage: damageTerms(unit.sheet, 'weapon', arm.damage),
    penetration: arm.penetration,
    ranged,
    looks: kindOf(arm),
    spread: arm.spread,
    rider,
    onHit: arm.onHit,
  });
}

/** Someone beside the target gets clear, or takes half the damage, rounded up. */
export function spread(play: ZonePlay, { unit: id, blow }: TaskOf<'spread'>): void {
  revealStruck(play, id, blow.by);
  const unit = play.unit(id);
  const dodge = dodgeOf(unit.sheet);
  const result = dodge && rollTest(play, id, 'avoid the Spread', dodge);
  play.log({ says: [nameOf(unit), ' is in the Spread'], ...(result && reportOf(result, ['Gets clear', 'Caught'])) });
  const terms = [{ label: 'half damage', value: halved(blow.terms) }];
  if (!result?.passed) play.queue({ kind: 'blow', unit: id, blow: { ...blow, terms } });
}
