import { gridOf, nameOf, putAtRest, showImpact, showsNumbers, stanceOf } from '../../kit';
import { bandRange, bandsAboveSlow } from '../bands';
import { IGNORES_ARMOUR, rollDice } from '../damage';
import { bandTopsOf, setGear, straightRun } from '../motion';
import { isUnderWay } from '../public-sheet';
import { altitudeMetres } from '../sheet/house';
import { flies, livingOf } from '../sheet/numbers';
import type { BandPlay, Blow, TaskOf } from '../task';
import { woundEach } from './people';
import { addCriticalDamage, changeHarm, logHarm } from './vehicle';

const FLIPS_ON = 6;
const FLIP_DAMAGE = 4;

/** 1d10 and 1 a metre, ignoring AP. */
export function fallingBlow(play: BandPlay, altitude: number): Blow {
  return {
    dice: 1,
    bonuses: [{ label: 'metres', value: altitudeMetres(play)[altitude] ?? 0 }],
    penetration: IGNORES_ARMOUR,
  };
}

/** Puts a unit at an altitude, and perhaps on a new heading, beside whatever is in the way there. */
export function setDown(play: BandPlay, id: string, altitude: number, heading?: number): void {
  const unit = play.unit(id);
  if (altitude === unit.pose.altitude && heading === undefined) return;
  putAtRest(play, { ...unit, pose: { ...unit.pose, altitude, heading: heading ?? unit.pose.heading } });
  play.show({ kind: 'move', unit: id, poses: [unit.pose, play.unit(id).pose], shoved: true });
}

/** It stops dead, in the middle of a move or not. */
export function halt(play: BandPlay, id: string): void {
  play.update(id, 'vehicle', ({ sheet }) => {
    setGear(sheet, 'stationary');
    Object.assign(sheet.turn, { halted: true, moved: true, floorIt: 'none', rest: null });
    Object.assign(sheet.harm, { falling: false, control: 'kept' });
  });
}

/** Ruling: if it was aloft, it drops, and those inside take the fall. */
function destroy(play: BandPlay, id: string): void {
  const unit = play.unit(id, 'vehicle');
  changeHarm(play, id, { destroyed: true });
  logHarm(play, unit, ' is out of the fight', 'Destroyed');
  if (unit.pose.altitude === 0) return;
  setDown(play, id, 0);
  woundEach(play, id, livingOf(unit.sheet), 'the fall', fallingBlow(play, unit.pose.altitude));
}

export function wreck(play: BandPlay, id: string): void {
  halt(play, id);
  destroy(play, id);
}

/** A skimmer or flyer crashes along its way, unless it is already doing so. Anything else stops dead. */
export function wreckUnderWay(play: BandPlay, id: string): void {
  const unit = play.unit(id, 'vehicle');
  const { sheet, pose } = unit;
  if (!flies(sheet) || !isUnderWay(unit) || (sheet.harm.falling && pose.altitude === 0)) {
    wreck(play, id);
    return;
  }
  destroy(play, id);
  play.log({ says: [nameOf(unit), ' crashes, and ploughs on'] }, unit);
  crash(play, id, false);
}

/** It goes its band's least distance as a failed Run Down, and then comes to rest. */
export function crash(play: BandPlay, id: string, fromLow: boolean): void {
  const unit = play.update(id, 'vehicle', ({ sheet }) => {
    sheet.harm.falling = true;
    sheet.turn.halted = false;
  });
  const { band } = unit.sheet.motion;
  const { min } = bandRange(bandTopsOf(unit.sheet), band);
  const steps = straightRun(play, unit, stanceOf(gridOf(play.scene), unit.pose), min);
  play.queue(
    { kind: 'travel', drive: { unit: id, steps, test: 'failed', wild: true } },
    { kind: 'hit-the-ground', unit: id, fast: fromLow || bandsAboveSlow(band) > 1 },
  );
}

export function hitTheGround(play: BandPlay, { unit: id, fast }: TaskOf<'hit-the-ground'>): void {
  const unit = play.unit(id, 'vehicle');
  halt(play, id);
  if (unit.sheet.harm.destroyed) return;
  const detail = fast ? `Critical Damage, and then a flip on ${FLIPS_ON} or more.` : 'Critical Damage.';
  const [points = 0, flip = 0] = rollDice(play, unit, 'crash', 'the crash', fast ? [10, 10] : [5], detail);
  const flipped = flip >= FLIPS_ON;
  const total = points + (flipped ? FLIP_DAMAGE : 0);
  changeHarm(play, id, { flipped });
  showImpact(play, unit, unit.pose.heading, fast ? 1 : 0.5);
  play.land(id, { facing: 'front', words: 'Crashed' });
  const terms = [
    { label: fast ? '1d10' : '1d5', value: points },
    ...(flipped ? [{ label: `flips on ${flip}`, value: FLIP_DAMAGE }] : []),
  ];
  const verdict = { text: `${total} Critical Damage`, tone: 'harm' } as const;
  play.log(
    {
      says: [nameOf(unit), flipped ? ' crashes, and flips onto its roof' : ' crashes'],
      verdict: showsNumbers(unit) ? verdict : { ...verdict, text: 'Critical Damage' },
      gmVerdict: verdict,
      sums: [{ terms, total: { label: 'critical', value: total } }],
    },
    unit,
  );
  addCriticalDamage(play, id, total);
}
