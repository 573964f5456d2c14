import { igniteFuel, nameOf, type Phrase, type Placed, personAt, plural, revealStruck, type Unit } from '../../kit';
import { bandsAboveSlow } from '../bands';
import { judge, rollTest } from '../d100';
import { isFurious, rollBlow, rollOwnBlow } from '../damage';
import { wound } from '../harm/people';
import { harmUnit } from '../harm/vehicle';
import type { SeenUnit } from '../public-sheet';
import { isOut, publicSheetOf } from '../public-sheet';
import type { Sheet, Vehicle } from '../sheet';
import { isAble, isDown } from '../sheet/person';
import type { BandPlay, Hit, TaskOf } from '../task';
import { attackTest, facingStruck, hitsFor, isCalled, lineBetween, shotsIn } from './aim';
import { areaOf, caughtBy, sourceOf } from './area';
import { armWith, isMelee, strikesArea, weaponOn } from './arms';
import { LOCATION_NAMES, rollLocation, type Struck, strikeAt } from './location';
import { looksOf } from './looks';

// An attack in three steps, so that each can wait for an answer: the roll to hit, the target's Jink, and each hit.

const CHARGE_DAMAGE_A_BAND = 2;

/** Nothing more is rolled against a wreck or someone who is Down, though a wreck's survivors can still be hit. */
function isPastHarm(target: Unit<Sheet>, member: Hit['on'] | undefined): boolean {
  const person = typeof member === 'number' ? target.sheet.crew[member] : undefined;
  return person ? isDown(person) : isOut(target);
}

export function shoot(play: BandPlay, { shot }: TaskOf<'shoot'>): void {
  const where = (id: string): Unit<Sheet> => {
    const unit = play.unit(id);
    return shot.passing?.unit === id ? { ...unit, pose: shot.passing.pose } : unit;
  };
  const [shooter, target] = [where(shot.unit), where(shot.target)];
  const arm = armWith(shooter.sheet, shot.arm);
  if (!arm || isOut(shooter) || !isAble(personAt(shooter.sheet, arm.member))) return;
  if (isPastHarm(target, shot.member)) return;
  const { weapon, member } = arm;
  const line = lineBetween(play, shooter, target);
  const test = attackTest(play, shooter, arm, target, line, shot);
  if ('refused' in test) {
    play.log(
      { says: [nameOf(shooter), `’s ${weapon.name} does not fire: ${test.refused.toLowerCase()}`] },
      shooter,
      target,
    );
    return;
  }

  const result = rollTest(play, shooter, `${weapon.name} to hit`, test);
  play.update(shooter.id, ({ sheet }) => {
    const loaded = weaponOn(sheet, arm);
    loaded.loaded = Math.max(0, loaded.loaded - shotsIn(weapon, shot.mode));
    personAt(sheet, member).state.aim = 0;
  });
  const count = result.passed ? (shot.maneuver ? 1 : hitsFor(weapon, shot.mode, result.degrees)) : 0;
  const person = shot.member === undefined ? '' : `’s ${personAt(target.sheet, shot.member).name}`;
  const facing = publicSheetOf(target).drive === 'on foot' || person ? '' : `, ${line.facing}`;
  const verdict =
    count > 0
      ? ({ text: `${count > 1 ? plural(count, 'hit') : 'Hit'}${facing}`, tone: 'harm' } as const)
      : ({ text: 'Miss', tone: 'plain' } as const);
  const says = [
    nameOf(shooter),
    isMelee(arm) ? ` swings its ${weapon.name} at ` : ` fires its ${weapon.name} at `,
    nameOf(target),
    person,
  ];
  play.log({ says, verdict, sums: [result.sum] }, shooter, target);
  play.show({ kind: 'shot', unit: shooter.id, target: target.id, hit: count > 0, ...looksOf(weapon, shot.mode) });

  const band =
    shooter.sheet.kind === 'vehicle' && shot.maneuver === 'charge' ? bandsAboveSlow(shooter.sheet.motion.band) : 0;
  const bonuses = [
    { label: 'weapon', value: weapon.bonus },
    { label: 'charge', value: CHARGE_DAMAGE_A_BAND * band },
  ];
  const area = strikesArea(weapon);
  const hit = {
    by: { unit: shooter.id, member },
    name: weapon.name,
    blow: { dice: weapon.dice, bonuses, penetration: weapon.penetration },
    ranged: !isMelee(arm),
    ...(weapon.onHit && { onHit: weapon.onHit }),
  };
  const strike = (victim: SeenUnit, from: Placed, on: Hit['on'], hits: number): void =>
    play.queue({
      kind: 'evade',
      hit: { ...hit, target: victim.id, facing: facingStruck(play, from, victim), on },
      count: hits,
    });

  if (count > 0)
    strike(target, shooter, area ? 'hull' : (shot.member ?? (isCalled(shot.mode) ? shot.mode : null)), count);
  if (count > 0 && area)
    for (const other of caughtBy(play, weapon, shooter, target)) {
      if (!shooter.fogged) revealStruck(play, other.id, shooter.id);
      strike(other, sourceOf(weapon, shooter, target), 'hull', count);
    }
  if (count > 0) igniteFuel(play, areaOf(play, [weapon], shooter, target));
  for (const { unit, pose } of shot.also ?? []) {
    // One roll serves for all, but each has its own size and speed.
    const [other, from] = [play.unit(unit), { ...shooter, pose }];
    const own = attackTest(play, from, arm, other, lineBetween(play, from, other), shot);
    const hits = !('refused' in own) && judge(own.target, result.sum.rolled ?? 100).passed;
    play.log(
      {
        says: ['The same swing at ', nameOf(other)],
        verdict: hits ? { text: 'Hit', tone: 'harm' } : { text: 'Miss', tone: 'plain' },
      },
      other,
    );
    play.show({ kind: 'shot', unit: shooter.id, target: other.id, hit: hits, ...looksOf(weapon, shot.mode) });
    if (hits) strike(other, from, null, 1);
  }
}

function struckBy(play: BandPlay, { on, facing, by }: Hit, unit: Unit<Vehicle>): Struck {
  if (on === null) return rollLocation(play, unit, facing, true, by && play.get('unit', by.unit) ? by.unit : null);
  return typeof on === 'number' ? { location: unit.sheet.crew[on] ? on : 'hull' } : strikeAt(play, unit, on, facing);
}

export function landHit(play: BandPlay, { hit }: TaskOf<'hit'>): void {
  const { by, name, blow, facing } = hit;
  const target = play.unit(hit.target);
  const { sheet } = target;
  if (isPastHarm(target, hit.on)) return;
  const {
    location,
    hardpoint,
    rolled: d100,
  }: Struck = sheet.kind === 'figure' ? { location: 'hull' } : struckBy(play, hit, { ...target, sheet });
  const attacker = by && play.get('unit', by.unit) ? by : null;
  const rolled = attacker
    ? rollOwnBlow(play, attacker.unit, `${name} damage`, blow, attacker.member)
    : rollBlow(play, null, `${name} on ${target.name}`, blow);

  const part = typeof location === 'number' ? personAt(sheet, location).name : LOCATION_NAMES[location];
  const says: Phrase = [
    `${name} strikes `,
    nameOf(target),
    sheet.kind === 'figure' ? '' : `: ${part}${d100 === undefined ? '' : ` (d100: ${d100})`}`,
  ];
  if (typeof location === 'number') wound(play, target.id, [location], [rolled], says, isFurious(rolled));
  else
    harmUnit(
      play,
      target.id,
      { location, hardpoint, facing, ...(by && { attack: hit.ranged ? 'ranged' : 'melee' }) },
      rolled,
      says,
    );
}
