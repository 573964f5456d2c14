import * as kit from '../kit';
import { type Aim, aimAt, alwaysHits, arcOf, damageOf, hitDice, hitTest, shotAt } from './aim';
import { rollPlain, rollTest } from './dice';
import { harm } from './harm';
import { canAct, rangeOf, type Sheet, type Weapon } from './sheet';
import type { ActionOf, Play, TaskOf, Unit, View } from './task';
import { whyNotAct } from './turns';

/** Ruling: a weapon whose seat is not there is the driver's. */
export function seatOf({ crew }: Sheet, weapon?: Weapon): number {
  const seat = kit.named(crew, weapon?.seat);
  return seat ? crew.indexOf(seat) : 0;
}

export function isSpent({ house: { attacks } }: View, sheet: Sheet, index: number): boolean {
  const seatAt = (place: number): number => seatOf(sheet, sheet.weapons[place]);
  const spends = (fired: number): boolean =>
    attacks === 'one' || (attacks === 'seat' ? seatAt(fired) === seatAt(index) : fired === index);
  return attacks !== 'any' && sheet.turn.fired.some(spends);
}

export function attackOffer(view: View, unit: Unit): kit.Offer {
  const { sheet } = unit;
  const attackModes = sheet.weapons.map((weapon, index): kit.AttackMode => {
    const seat = seatOf(sheet, weapon);
    const [arc, owner] = [arcOf(view, unit, weapon), kit.ownerOf(sheet, seat)];
    const refusal = kit.firstOf(whyNotAct(view, unit, seat), isSpent(view, sheet, index) && 'Already attacked');
    return { ...kit.modeAt(sheet.weapons, index), arc, owner, refusal };
  });
  const enemies = attackModes.every(({ refusal }) => refusal) ? [] : kit.enemiesInPlay(view, unit, canAct);
  const targets = sheet.weapons.flatMap((weapon, index) =>
    enemies.map((enemy): kit.Target => {
      const spent = attackModes[index]?.refusal;
      const shot = spent ? kit.refuse(spent) : shotAt(view, unit, weapon, enemy);
      const target = kit.targetFor(`${index}`, { weapon: index }, enemy, shot);
      // Where there is no limit, the autopilot keeps to one attack with each weapon.
      return !target.refusal && sheet.turn.fired.includes(index) ? { ...target, worth: 0 } : target;
    }),
  );
  return kit.attackWith(attackModes, targets);
}

/** A sword may reach a square, so only a range of 0 is sure to be melee. */
const kindOf = (weapon: Weapon): kit.WeaponKind =>
  kit.weaponKindOf(weapon, rangeOf(weapon) === 0 ? { melee: true } : {});

function spend(play: Play, id: string, weapon: number): void {
  play.update(id, ({ sheet: { turn } }) => Object.assign(turn, { fired: [...new Set([...turn.fired, weapon])] }));
}

const ANSWERS = [
  { id: 'hit', label: 'Hit', note: 'Roll its damage' },
  { id: 'miss', label: 'Miss', note: '' },
];

/** Without `passed`, the table decides. `note` is for the GM. */
type ToHit = { passed?: boolean; sums?: kit.Sum[]; note?: string };

function rollToHit(play: Play, unit: Unit, weapon: Weapon, target: Unit, aim: Aim): ToHit {
  const [dice, seat] = [hitDice(play.house, weapon), seatOf(unit.sheet, weapon)];
  if (!dice) return alwaysHits(play.house, weapon) ? { passed: true } : {};
  const test = hitTest(play, unit, weapon, target, aim);
  const gmOnly = play.house.wins === 'high' && !kit.showsNumbers(target);
  if (test) return 'refused' in test ? { note: test.refused } : rollTest(play, unit, test, { seat, gmOnly });
  const sum = rollPlain(play, unit, 'attack', dice, seat, [...aim.helps, ...kit.conditionTerms(unit.sheet)]);
  return 'refused' in sum ? { note: sum.refused } : { sums: [sum], note: `rolled ${sum.total.value}` };
}

/** It rolls whatever has dice. The rest is the table's, and so is a roll that names a missing stat. */
export function attack(play: Play, action: ActionOf<'attack'> & { pose?: kit.Pose }): void {
  const { unit: id, weapon: index, target: victim, pose } = action;
  const [unit, target] = [play.unit(id), play.unit(victim)];
  const weapon = unit.sheet.weapons[index];
  if (!weapon) return;
  spend(play, id, index);
  const says = [kit.nameOf(unit), ' attacks ', kit.nameOf(target), ` with ${weapon.name}`];
  const aim = aimAt(play, unit, weapon, { ...target, pose: pose ?? target.pose });
  // Something that the attacker could not see may be in the way.
  if ('refused' in aim) return void play.log({ says, verdict: { text: 'No clear shot', tone: 'plain' } });

  const unseen = kit.isUnseen(play, unit);
  const damage = damageOf(unit, weapon) ?? kit.refuse('');
  const deals = !('refused' in damage);
  const { passed, sums = [], note } = rollToHit(play, unit, weapon, target, aim);
  const question = { key: 'hit', unit: null, title: `Does ${unit.name} hit ${target.name}?`, secret: unseen };
  const ask = () => play.choose({ ...question, detail: kit.wordsOf(note, aim.report), options: ANSWERS }) === 'hit';
  const hit = passed ?? (deals ? ask() : undefined);

  const text = hit === undefined ? 'The table rules' : hit ? 'Hit' : 'Miss';
  const verdict: kit.Verdict = { text, tone: hit ? 'harm' : 'plain' };
  const forGm = kit.wordsOf(text, note, 'refused' in damage && damage.refused, unseen && aim.report);
  const blow = { unit: victim, facing: aim.facing, cause: weapon.name, track: weapon.track };
  play.log({
    // The table needs the whole report only to rule on the attack itself.
    says: unseen ? says : [...says, `: ${sums.length > 0 ? aim.brief : aim.report}`],
    verdict,
    gmVerdict: { ...verdict, text: forGm },
    sums,
    ...(hit !== false && !deals && { harms: [blow] }),
  });
  play.show({ kind: 'shot', unit: id, weapon: kindOf(weapon), target: victim, hit: hit !== false });
  if (hit && deals) play.queue({ kind: 'hit', unit: victim, by: id, weapon: index, facing: aim.facing });
  if (hit) kit.queueExtra(play, victim, weapon.onHit);
}

export function landHit(play: Play, { unit, by, weapon: index, facing }: TaskOf<'hit'>): void {
  const attacker = play.unit(by);
  const weapon = attacker.sheet.weapons[index];
  const rolled = weapon?.damage && rollPlain(play, attacker, 'damage', weapon.damage, seatOf(attacker.sheet, weapon));
  if (!rolled || 'refused' in rolled) return;
  const unseen = kit.isUnseen(play, attacker);
  const cause = unseen ? 'something unseen' : weapon.name;
  // The armour of a foe is secret, so a player's own roll has a line to itself.
  if (!rolled.gmOnly && !kit.showsNumbers(play.unit(unit)))
    play.log({ says: [kit.nameOf(attacker), ' rolls damage'], sums: [rolled] });
  harm(play, { unit, facing, cause, track: weapon.track, unseen }, rolled.terms, !rolled.gmOnly);
}

/** Ruling: scenery is never missed, and can be attacked only with a weapon that has dice for damage. */
export const SCENERY: kit.SceneryRules<View, Play, Sheet> = {
  offer: 'attack',
  explosion: { dice: [6, 6, 6], bonus: 0 },
  isOnFoot: ({ kind }) => kind === 'figure',
  aim(view, unit, mode, spot) {
    const weapon = unit.sheet.weapons[Number(mode)];
    const dice = weapon && damageOf(unit, weapon);
    if (!dice) return kit.refuse('It has no dice for damage, so the GM rules on this');
    const aim = aimAt(view, unit, weapon, spot);
    if ('refused' in aim) return aim;
    if ('refused' in dice) return dice;
    const [least, most] = kit.spanOf(dice);
    return { chance: 100, damage: ({ armour }) => [least - armour, most - armour] };
  },
  fire(play, unit, mode, spot) {
    const weapon = unit.sheet.weapons[Number(mode)] as Weapon;
    kit.reportShot(play, unit, weapon.name, spot, true, {}, { weapon: kindOf(weapon) });
    kit.strikeSpot(play, unit, weapon.name, spot, (material) => {
      const rolled = rollPlain(play, unit, 'damage', weapon.damage ?? '', seatOf(unit.sheet, weapon));
      return kit.damageSum([...('refused' in rolled ? [] : rolled.terms), kit.armourTerm(material)]);
    });
  },
  spend: (play, { id }, mode) => spend(play, id, Number(mode)),
};
