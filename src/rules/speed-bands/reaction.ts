import { nameOf } from '../../engine/log';
import { stridesFrom, surroundingsOf } from '../../engine/move';
import type { Option } from '../../engine/prompt';
import { isOnMap, solidOf } from '../../engine/scenery';
import { type Pose, poseOf, stanceOf } from '../../geometry/pose';
import { laneOf, nearestFitting, standsOn, touchedBy } from '../../movement/contact';
import type { Stride } from '../../movement/step';
import type { Solid } from '../../world/feature';
import type { Unit } from '../../world/unit';
import { attack, shotAt } from './attack';
import { BAND_LABEL } from './bands';
import { isUnit } from './collision';
import { chanceOf, dodgeTest, noteLostControl, rollTest, verdictsOf } from './d100';
import { canAct, isOut } from './outward';
import type { Sheet, Vehicle } from './sheet';
import type { BandPlay, Contact, Drive } from './task';

// Whoever is about to be run down may dodge or make a free attack, but not both.

function mayDodge({ sheet }: Unit<Sheet>): boolean {
  if (!sheet.turn.reaction || sheet.agility === 0 || chanceOf(dodgeTest(sheet)) === 0) return false;
  if (sheet.kind === 'figure') return true;
  return sheet.crew.aboard === 'operator' && (sheet.motion.band !== 'stationary' || sheet.drive === 'walker');
}

function reactionsOf(play: BandPlay, victim: Unit<Sheet>, rammer: Unit): Option[] {
  if (!canAct(victim)) return [];
  const label = victim.sheet.kind === 'vehicle' ? 'Jink' : 'Dodge';
  const dodge = { id: 'dodge', label, note: `${chanceOf(dodgeTest(victim.sheet))}% to get clear; uses its reaction` };
  const attacks = victim.sheet.weapons.flatMap((weapon, index) => {
    const shot = shotAt(play, victim, weapon, rammer);
    if ('refused' in shot) return [];
    return {
      id: `attack ${index}`,
      label: `Fire ${weapon.name}`,
      note: `${chanceOf(shot.test)}% to hit, then it is struck`,
    };
  });
  return [...(mayDodge(victim) ? [dodge] : []), ...attacks];
}

const isAt = ({ pose }: Unit, at: Pose): boolean => pose.x === at.x && pose.y === at.y && pose.heading === at.heading;

/** While the table waited at a prompt, the rammer may have been wrecked, or the GM may have moved either of them. */
export function targetOf(play: BandPlay, { drive, from, target }: Contact): Unit | Solid | 'gone' | 'over' {
  const rammer = play.unit(drive.unit);
  if (isOut(rammer) || !rammer.present || !isAt(rammer, from)) return 'over';
  const [stride] = stridesFrom(play.scene, rammer, drive.steps) as [Stride];
  if (touchedBy(surroundingsOf(play, rammer), stride.from, stride.step)[0]?.id !== target) return 'gone';
  return play.get('unit', target) ?? (solidOf(play, target) as Solid);
}

export function react(play: BandPlay, contact: Contact): void {
  const { drive, target } = contact;
  const rammer = play.unit<Vehicle>(drive.unit);
  const struck = targetOf(play, contact);
  const victim = struck instanceof Object && isUnit(struck) ? (struck as Unit<Sheet>) : null;
  const choice = victim
    ? play.choose({
        key: 'reaction',
        unit: victim.id,
        title: `${victim.name}, react`,
        detail: `${rammer.name} is about to hit it at ${BAND_LABEL[rammer.sheet.motion.band]}.`,
        options: [
          ...reactionsOf(play, victim, rammer),
          { id: 'none', label: 'Take the hit', note: 'Keeps its reaction' },
        ],
        decline: 'none',
      })
    : 'none';
  if (victim && choice === 'dodge' && dodges(play, victim) && clearLane(play, drive, target)) {
    play.queue({ kind: 'travel', drive });
    return;
  }
  if (choice.startsWith('attack ')) attack(play, target, Number(choice.split(' ')[1]), rammer);
  play.queue({ ...contact, kind: 'impact' });
}

function dodges(play: BandPlay, victim: Unit<Sheet>): boolean {
  const jinks = victim.sheet.kind === 'vehicle';
  const result = rollTest(play, victim, jinks ? 'Jink' : 'Dodge', dodgeTest(victim.sheet));
  play.update<Sheet>(victim.id, ({ sheet }) => {
    sheet.turn.reaction = false;
  });
  play.log({ says: [nameOf(victim), jinks ? ' jinks' : ' dodges'], ...verdictsOf(result), sums: [result.sum] });
  if (jinks) noteLostControl(play, victim, result);
  return result.passed;
}

/** Moves a unit to the nearest free cell off the rest of the path, if it is on it. False if there is none. */
export function clearLane(play: BandPlay, drive: Drive, id: string): boolean {
  const rammer = play.unit(drive.unit);
  const unit = play.unit(id);
  if (!unit.present) return true;
  const around = surroundingsOf(play, unit);
  const { grid } = around;
  const lane = laneOf(surroundingsOf(play, rammer), stridesFrom(play.scene, rammer, drive.steps));
  const crowded = { ...around, obstacles: [...lane, ...around.obstacles] };
  const start = stanceOf(grid, unit.pose);
  const free = nearestFitting(around, start, (at) => isOnMap(play, at) && !standsOn(crowded, at));
  if (!free || free === start) return free !== null;
  const pose = poseOf(grid, free, unit.pose.altitude);
  play.put('unit', { ...unit, pose }, id);
  play.show({ kind: 'move', unit: id, poses: [unit.pose, pose], shoved: true });
  return true;
}
