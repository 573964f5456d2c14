import type { Facing, Phrase, Solid, Step, Stride, Unit } from '../../kit';
import {
  clearLane,
  direction,
  directionNear,
  gridOf,
  isUnit,
  logMove,
  METRES_A_CELL,
  moveAlong,
  nameOf,
  showImpact,
  stanceOf,
  stridesFrom,
  trace,
} from '../../kit';
import { BAND_LABEL, forceAt, shiftBand } from '../bands';
import { type Collision, cellsPushed, collisionOf, rammingBlow, returnBlow } from '../collision';
import { type Rolled, rollBlow, rollOwnBlow } from '../damage';
import { harmUnit } from '../harm/vehicle';
import { passabilityOf, setGear } from '../motion';
import { rollOperate } from '../move/operator';
import type { SeenUnit } from '../public-sheet';
import { publicSheetOf } from '../public-sheet';
import type { Sheet, Vehicle } from '../sheet';
import { holderOf, toughnessBonusOf } from '../sheet/numbers';
import type { BandPlay, Contact, Drive } from '../task';
import { targetOf } from './reaction';
import { strikeSolid } from './solids';

/** The next step of a drive hits something. Deals the damage both ways, and goes on if the way is then clear. */
export function impact(play: BandPlay, contact: Contact): void {
  const { drive, target: id } = contact;
  const target = targetOf(play, contact);
  if (target === 'gone') play.queue({ kind: 'travel', drive });
  if (target === 'gone' || target === 'over') return;

  const rammer = play.unit(drive.unit, 'vehicle');
  const [stride] = stridesFrom(play.scene, rammer, drive.steps) as [Stride];
  const test = drive.test === 'due' ? runDownTest(play, rammer) : drive.test;
  const collision = collisionOf(gridOf(play.scene), rammer, stride, target);
  const blow = rammingBlow(rammer.sheet, collision, test === 'failed');
  const rolled = rollOwnBlow(play, rammer.id, 'collision damage', blow, holderOf(rammer.sheet, 'operator'));
  showImpact(play, rammer, target, forceAt(rammer.sheet.motion.band));

  const says: Phrase = [nameOf(rammer), ' hits ', nameOf(target)];
  const damage = isUnit(target)
    ? harmUnit(play, id, { location: null, facing: collision.struck }, rolled, [...says, onFacing(target, collision)])
    : 0;
  const wayIsClear = isUnit(target) ? !collision.hitsBack : strikeSolid(play, drive, target, collision, rolled, says);
  const hurt = collision.hitsBack && hitBack(play, rammer, target, collision);
  if (collision.hitsBack && drive.wild) play.queue({ kind: 'shake-crew', unit: rammer.id });
  if (isUnit(target)) push(play, id, collision.degrees, damage);
  if (!wayIsClear || hurt) return;
  if (!isUnit(target) || clearLane(play, drive.unit, drive.steps, id))
    play.queue({ kind: 'travel', drive: { ...drive, test } });
}

const runDownTest = (play: BandPlay, { id }: Unit<Vehicle>): Drive['test'] =>
  rollOperate(play, id, 'Run Down test', ' lines up the ram').passed ? 'passed' : 'failed';

function onFacing(target: SeenUnit, { struck }: Collision): string {
  return publicSheetOf(target).drive === 'on foot' ? '' : `, ${struck}`;
}

function hitBack(play: BandPlay, rammer: Unit<Vehicle>, target: Unit<Sheet> | Solid, collision: Collision): boolean {
  const { band } = rammer.sheet.motion;
  const toughness = isUnit(target) ? toughnessBonusOf(target.sheet) : target.material.toughness;
  const blow = returnBlow(band, target, collision, toughness);
  const rolled = rollBlow(play, isUnit(target) ? target : null, `${target.name}: return damage`, blow);
  return takeReturnBlow(play, rammer, collision.leading, rolled);
}

/** The rammer drops a band. Gives whether any damage got through to it, in which case it stops dead. */
export function takeReturnBlow(play: BandPlay, rammer: Unit<Vehicle>, facing: Facing, rolled: Rolled): boolean {
  const { band } = rammer.sheet.motion;
  const hurt =
    harmUnit(play, rammer.id, { location: null, facing }, rolled, [nameOf(rammer), ' takes the impact too']) > 0;
  const slower = hurt ? 'stationary' : (shiftBand(band, -1) ?? 'stationary');
  play.update(rammer.id, 'vehicle', ({ sheet }) => setGear(sheet, slower));
  play.log({
    says: [nameOf(rammer), slower === 'stationary' ? ' comes to a stop' : ` drops to ${BAND_LABEL[slower]}`],
  });
  return hurt;
}

function push(play: BandPlay, id: string, degrees: number, damage: number): void {
  const { scale } = play.scene;
  const grid = gridOf(play.scene);
  const unit = play.unit(id);
  const heading = directionNear(grid, degrees);
  const step: Step = { kind: 'drift', toward: heading - stanceOf(grid, unit.pose).facing };
  const cells = cellsPushed(damage, METRES_A_CELL[scale], direction(grid, heading).length);
  const { driven } = trace(
    play,
    unit,
    Array.from({ length: cells }, () => step),
    passabilityOf(play, unit),
  );
  moveAlong(play, id, driven, true);
  if (driven.length > 0)
    logMove(
      play,
      unit,
      driven.map((stride) => stride.step),
      `is pushed ${driven.length * direction(grid, heading).length} ${scale}`,
    );
}
