import type { Option, Pose, Solid, Stride, Unit } from '../../kit';
import {
  areEnemies,
  clearLane,
  isUnit,
  ownerOf,
  personAt,
  solidOf,
  stridesFrom,
  surroundingsOf,
  touchedBy,
} from '../../kit';
import { attackTest, lineBetween } from '../attack/aim';
import { strikesOnlyEnemies } from '../attack/area';
import { armsOf, labelOf } from '../attack/arms';
import { evasionName, evasionOf, rollEvasion } from '../attack/evade';
import { BAND_LABEL } from '../bands';
import { chanceOf, riskControl } from '../d100';
import { isHalted } from '../motion';
import type { SeenUnit } from '../public-sheet';
import { canAct, isOut } from '../public-sheet';
import type { Sheet, Vehicle } from '../sheet';
import { isAble } from '../sheet/person';
import type { BandPlay, Contact } from '../task';

// Whoever is about to be run down may dodge or make a free attack, but not both.

type Reaction = Option & { member: number | undefined };

/**
 * Those aboard who could make the free attack. It costs no action, and a weapon may already have fired.
 * One that would strike anyone but an enemy has a negative worth.
 */
function freeAttacks(play: BandPlay, victim: Unit<Sheet>, rammer: SeenUnit): Reaction[] {
  if (isOut(rammer)) return [];
  const line = lineBetween(play, victim, rammer);
  return armsOf(victim.sheet).flatMap((arm) => {
    const { id, member, weapon } = arm;
    const test =
      isAble(personAt(victim.sheet, member)) && attackTest(play, victim, arm, rammer, line, { mode: 'standard' });
    if (!test || 'refused' in test) return [];
    const attack = {
      id,
      member,
      attacks: true,
      label: labelOf(victim.sheet, arm),
      note: `Free attack, ${chanceOf(test)}%`,
    };
    if (strikesOnlyEnemies(play, weapon, victim, rammer)) return attack;
    const risk = areEnemies(play, victim, rammer) ? 'it catches more than enemies' : 'not an enemy';
    return { ...attack, note: `${attack.note}; ${risk}`, worth: -1 };
  });
}

/** A standing answer takes the first option, so whatever only a person should choose comes after declining. */
const withDeclining = (options: Option[]): Option[] =>
  [...options, { id: 'none', label: 'Take the hit', note: 'Keeps its reaction' }].sort(
    (a: Option, b: Option) => (b.worth ?? 0) - (a.worth ?? 0),
  );

function reactionsOf(play: BandPlay, victim: Unit<Sheet>, rammer: SeenUnit): Reaction[] {
  if (!canAct(victim)) return [];
  const test = evasionOf(play, victim);
  const dodge = test
    ? [
        {
          id: 'dodge',
          label: evasionName(test),
          note: `${chanceOf(test)}% to get clear; uses its reaction`,
          member: test.member,
        },
      ]
    : [];
  return [...dodge, ...freeAttacks(play, victim, rammer)];
}

/** In a shared crew, each player is asked about their own people, the Operator's first, until one reacts. */
function chooseReaction(play: BandPlay, victim: Unit<Sheet>, rammer: Unit<Vehicle>): string {
  const reactions = reactionsOf(play, victim, rammer);
  for (const owner of new Set(reactions.map(({ member }) => ownerOf(victim.sheet, member)))) {
    const own = reactions.flatMap(({ member, ...option }) => (ownerOf(victim.sheet, member) === owner ? option : []));
    const choice = play.choose({
      key: owner ? `reaction ${owner}` : 'reaction',
      unit: victim.id,
      owner,
      title: `${victim.name}, react`,
      detail: `${rammer.name} is about to hit it at ${BAND_LABEL[rammer.sheet.motion.band]}.`,
      options: withDeclining(own),
      decline: 'none',
    });
    if (choice !== 'none') return choice;
  }
  return 'none';
}

const isAt = ({ pose }: SeenUnit, at: Pose): boolean =>
  pose.x === at.x && pose.y === at.y && pose.heading === at.heading;

/** While the table waited at a prompt, the rammer may have been wrecked, or the GM may have moved either of them. */
export function targetOf(play: BandPlay, { drive, from, target }: Contact): Unit<Sheet> | Solid | 'gone' | 'over' {
  const rammer = play.unit(drive.unit, 'vehicle');
  if (isHalted(rammer) || !isAt(rammer, from)) return 'over';
  const [stride] = stridesFrom(play.scene, rammer, drive.steps) as [Stride];
  if (touchedBy(surroundingsOf(play, rammer), stride.from, stride.step)[0]?.id !== target) return 'gone';
  return play.get('unit', target) ?? (solidOf(play, target) as Solid);
}

export function react(play: BandPlay, contact: Contact): void {
  const { drive, target } = contact;
  const rammer = play.unit(drive.unit, 'vehicle');
  const struck = targetOf(play, contact);
  const victim = struck instanceof Object && isUnit(struck) ? struck : null;
  const choice = victim ? chooseReaction(play, victim, rammer) : 'none';
  const test = victim && choice === 'dodge' ? evasionOf(play, victim) : null;
  const result = victim && test && rollEvasion(play, victim, test);
  if (result?.passed && clearLane(play, drive.unit, drive.steps, target)) {
    play.queue({ kind: 'travel', drive });
    return;
  }
  if (choice !== 'dodge' && choice !== 'none')
    play.queue({ kind: 'shoot', shot: { unit: target, arm: choice, mode: 'standard', target: drive.unit } });
  play.queue({ ...contact, kind: 'impact' });
  if (result && test?.roll === 'jink') riskControl(play, target, result);
}
