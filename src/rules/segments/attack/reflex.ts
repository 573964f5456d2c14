import { areEnemies, isUnseen, nameOf, type Option, type Term, type Unit } from '../../kit';
import { winsOpposed } from '../close';
import { type Operator, ownerOf, volunteers } from '../crew';
import { canAct, isOut, isWithinReach, publicSheetOf } from '../public-sheet';
import type { Sheet } from '../sheet';
import { working } from '../sheet/design';
import { hasLimbs } from '../sheet/types';
import type { SeenUnit, SegmentPlay, TaskOf } from '../task';
import { type Arm, armOf, canDamage, lineTo, whyNotHit } from './aim';

// Ruling: a unit has one reflex between its turns, and none while the players cannot see it, which would give it away.

function reactorOf(play: SegmentPlay, unit: Unit<Sheet>): Operator | undefined {
  const able = play.fight.on && play.fight.active !== unit.id && unit.present && canAct(unit) && !isUnseen(play, unit);
  if (!able || unit.sheet.turn.reflexed) return undefined;
  return volunteers(unit.sheet, ({ lockedOut }) => !lockedOut).find(({ lockedOut }) => !lockedOut);
}

/** Asks, and spends the reflex if the answer is yes. */
function reacts(
  play: SegmentPlay,
  unit: Unit<Sheet>,
  operator: Operator,
  detail: string,
  reaction: Omit<Option, 'id'>,
): boolean {
  const options = [
    { id: 'react', ...reaction },
    { id: 'hold', label: 'Keep the reflex', note: 'One between turns' },
  ];
  const question = {
    key: 'reflex',
    unit: unit.id,
    title: `${unit.name}: use a reflex?`,
    detail,
    options,
    decline: 'hold',
  };
  if (play.choose({ ...question, ...ownerOf(unit.sheet, operator) }) === 'hold') return false;
  play.update(unit.id, ({ sheet }) => {
    sheet.turn.reflexed = true;
  });
  return true;
}

export function decoyTerms(play: SegmentPlay, unit: Unit<Sheet>, attacker: SeenUnit): Term[] {
  const [decoy] = working(unit.sheet, 'decoy').sort((a, b) => b.rating - a.rating);
  const operator = reactorOf(play, unit);
  if (!decoy || !operator || isUnseen(play, attacker)) return [];
  if (
    !reacts(play, unit, operator, `${attacker.name} is about to fire.`, {
      label: `Use ${decoy.name}`,
      note: `+${decoy.rating} Defence`,
    })
  )
    return [];
  play.log({ says: [nameOf(unit), ` uses its ${decoy.name}`] });
  return [{ label: decoy.name, value: decoy.rating }];
}

/** The index of the hardest-hitting weapon that will do. */
function bestWeapon({ sheet }: Unit<Sheet>, suits: (arm: Arm, reflex: boolean) => boolean): [number, Arm] | undefined {
  return sheet.weapons
    .flatMap(({ reflex }, index): [number, Arm][] => {
      const arm = armOf(sheet, index);
      return arm && suits(arm, reflex) ? [[index, arm]] : [];
    })
    .sort(([, a], [, b]) => b.damage - a.damage)[0];
}

/** At an enemy that has ended a move within the first range increment. Nobody is asked about a shot that cannot do damage. */
export function reflexFire(play: SegmentPlay, { unit: id, target: mover }: TaskOf<'reflex'>): void {
  const [unit, target] = [play.unit(id), play.unit(mover)];
  const operator = reactorOf(play, unit);
  if (!operator || !areEnemies(play, unit, target) || !target.present || isOut(target) || isUnseen(play, target))
    return;
  const line = lineTo(play, unit, target);
  const bites = (arm: Arm): boolean => canDamage(arm, target) && !whyNotHit(play, line, arm);
  const best = bestWeapon(unit, (arm, reflex) => reflex && !arm.melee && line.hexes <= arm.range && bites(arm));
  if (
    best &&
    reacts(play, unit, operator, `${target.name} has come within range.`, {
      label: `Fire ${best[1].name}`,
      note: 'A free attack',
      attacks: true,
    })
  )
    play.queue({ kind: 'attack', unit: id, member: operator.member, weapons: [best[0]], target: mover, called: false });
}

export function riposte(play: SegmentPlay, { unit: id, target: attacker }: TaskOf<'riposte'>): void {
  const [unit, target] = [play.unit(id), play.unit(attacker)];
  const operator = reactorOf(play, unit);
  const best = bestWeapon(unit, ({ melee }) => melee);
  if (!operator || !best || !areEnemies(play, unit, target) || !hasLimbs(publicSheetOf(unit).type)) return;
  if (!isWithinReach(play, unit, target) || isUnseen(play, target)) return;
  const reaction = { label: 'Riposte', note: 'Win an opposed test for a free attack', attacks: true };
  if (!reacts(play, unit, operator, `${target.name} has missed.`, reaction)) return;
  if (winsOpposed(play, unit, target, 'riposte', 'A free attack'))
    play.queue({
      kind: 'attack',
      unit: id,
      member: operator.member,
      weapons: [best[0]],
      target: attacker,
      called: false,
      riposte: true,
    });
}
