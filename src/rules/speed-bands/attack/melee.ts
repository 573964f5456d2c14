import { distance, type FirePreview, nameOf, ownerOf, type Pose, personAt, totalOf, type Unit } from '../../kit';
import { bonusOf } from '../bands';
import { spend, whyNotSpend } from '../crew/actions';
import type { SeenUnit } from '../public-sheet';
import { enemiesOf } from '../public-sheet';
import type { Vehicle } from '../sheet';
import { characteristicOf, holderOf } from '../sheet/numbers';
import type { BandPlay, Maneuver, TableView, TaskOf } from '../task';
import { whyNotFire } from './aim';
import { arcOf, cellsBetween, inArc, isAdjacent, mountFor } from './arcs';
import { type Arm, armsOf, armWith, isMelee, labelOf } from './arms';
import { markFired } from './offer';
import { shotFrom } from './preview';

// Charge and Hit and Run: a move by the Operator with a blow by a second member of the crew, who may be the same person.

/** The melee weapons whose wielders have a Full Action to give. A Charge needs one of the vehicle's own. */
export function meleeArms(sheet: Vehicle, maneuver: Maneuver): Arm[] {
  return armsOf(sheet).filter((arm) => {
    const usable = isMelee(arm) && (arm.hardpoint ? !arm.hardpoint.fired : maneuver === 'hit-and-run');
    const cost = arm.member === holderOf(sheet, 'operator') ? 0 : 2;
    return usable && !whyNotFire(sheet, arm, 'standard') && !whyNotSpend(sheet, arm.member, cost, 'attack');
  });
}

export interface Pass {
  enemy: SeenUnit;
  /** The nearest that the vehicle came with its weapon bearing. */
  pose: Pose;
}

/** The enemies within reach of a path: anywhere along it for Hit and Run, and at its end for a Charge. */
export function passesOf(
  view: TableView,
  unit: Unit<Vehicle>,
  arm: Arm,
  maneuver: Maneuver,
  poses: readonly Pose[],
): Pass[] {
  const mount = mountFor(unit.sheet, arm);
  const positions = (maneuver === 'charge' ? poses.slice(-1) : poses).map((pose) => ({ ...unit, pose }));
  return enemiesOf(view, unit).flatMap((enemy) => {
    const near = positions.filter((at) => isAdjacent(at, enemy) && inArc(at, arcOf(view, at, mount), enemy));
    const [nearest] = near.sort((a, b) => cellsBetween(a, enemy) - cellsBetween(b, enemy));
    return nearest ? { enemy, pose: nearest.pose } : [];
  });
}

/** The blows that a path would allow, in place of the shots from its end. */
export function previewMelee(
  view: TableView,
  unit: Unit<Vehicle>,
  maneuver: Maneuver,
  poses: readonly Pose[],
  fire: FirePreview,
): FirePreview {
  const arms = meleeArms(unit.sheet, maneuver);
  const arm = arms.find((each) => passesOf(view, unit, each, maneuver, poses).length > 0) ?? arms[0];
  const shots = (arm ? passesOf(view, unit, arm, maneuver, poses) : []).flatMap(
    ({ enemy, pose }) => shotFrom(view, { ...unit, pose }, arm as Arm, enemy, maneuver) ?? [],
  );
  return { ...fire, arc: null, shots };
}

/** Picks who strikes, and asks their player if that is someone else. Null if they will not. */
export function enlist(
  play: BandPlay,
  unit: Unit<Vehicle>,
  maneuver: Maneuver,
  name: string,
  poses: readonly Pose[],
): Arm | null {
  const { id, sheet } = unit;
  const operator = holderOf(sheet, 'operator');
  const arms = meleeArms(sheet, maneuver).filter((arm) => passesOf(play, unit, arm, maneuver, poses).length > 0);
  if (arms.length === 0) return null;
  const options = arms.map((arm) => ({ id: arm.id, label: labelOf(sheet, arm), note: '' }));
  const arm = armWith(
    sheet,
    play.choose({
      key: 'arm',
      unit: id,
      owner: ownerOf(sheet, operator),
      title: `${unit.name}: ${name}`,
      detail: 'Who strikes?',
      options,
    }),
  ) as Arm;
  const owner = ownerOf(sheet, arm.member);
  const person = personAt(sheet, arm.member);
  const answers = [
    { id: 'yes', label: 'Join in', note: 'A Full Action' },
    { id: 'no', label: 'No', note: 'The maneuver is not made' },
  ];
  const detail = `The Operator calls for ${name}, with your ${arm.weapon.name}.`;
  if (
    owner !== ownerOf(sheet, operator) &&
    play.choose({ key: 'consent', unit: id, owner, title: `${person.name}, join in?`, detail, options: answers }) ===
      'no'
  ) {
    play.log({ says: [nameOf(unit), `: ${person.name} will not join in ${name}`] });
    return null;
  }
  if (arm.member !== operator) spend(play, id, arm.member, 2, 'attack');
  markFired(play, id, arm);
  return arm;
}

/** After the move. It may have ended early, so only the part that was driven counts. */
export function strike(play: BandPlay, { unit: id, arm: armId, maneuver, poses }: TaskOf<'strike'>): void {
  const unit = play.unit(id, 'vehicle');
  const arm = armWith(unit.sheet, armId);
  const reached = poses.findLastIndex((pose) => distance(pose, unit.pose) < 0.01);
  const passes =
    arm && unit.present
      ? passesOf(play, unit, arm, maneuver, [...poses.slice(0, Math.max(0, reached)), unit.pose])
      : [];
  if (!arm || passes.length === 0) {
    play.log({ says: [nameOf(unit), ' never comes within reach'] });
    return;
  }
  const person = personAt(unit.sheet, arm.member);
  const skill = (arm.hardpoint ? characteristicOf(unit.sheet, person, 'ws') : null) ?? [
    { label: '', value: person.characteristics.ws },
  ];
  const maxTargets = maneuver === 'hit-and-run' && person.whirlwind ? Math.max(1, bonusOf(totalOf(skill))) : 1;

  const chosen = passes.length <= maxTargets ? passes : [];
  while (chosen.length < maxTargets && chosen !== passes) {
    const left = passes.filter((pass) => !chosen.includes(pass));
    const options = left.map(({ enemy }) => ({ id: enemy.id, label: enemy.name, note: '' }));
    const question = {
      unit: id,
      owner: ownerOf(unit.sheet, arm.member),
      title: `${person.name}, strike whom?`,
      detail: maxTargets > 1 ? `Up to ${maxTargets}.` : '',
      options,
    };
    const target = play.choose({ key: `target ${chosen.length}`, ...question });
    chosen.push(left.find(({ enemy }) => enemy.id === target) as Pass);
  }
  const [first, ...others] = chosen as [Pass, ...Pass[]];
  const also = others.map(({ enemy, pose }) => ({ unit: enemy.id, pose }));
  play.queue({
    kind: 'shoot',
    shot: {
      unit: id,
      arm: armId,
      mode: 'standard',
      target: first.enemy.id,
      also,
      maneuver,
      passing: { unit: id, pose: first.pose },
    },
  });
}
