import { putAtRest } from '../../../engine/arrange';
import { nameOf } from '../../../engine/log';
import { ownerOf, personAt } from '../../../engine/places';
import { showsNumbers } from '../../../engine/seat';
import { toward } from '../../../geometry/angle';
import { stanceOf } from '../../../geometry/pose';
import { gridOf } from '../../../world/scene';
import type { Unit } from '../../../world/unit';
import { bandRange, bandsAboveSlow } from '../bands';
import { putOutside } from '../crew/boarding';
import { operateTest, reportOf, rollTest } from '../d100';
import { blowOf, describeBlow, IGNORES_ARMOUR, rollBlow } from '../damage';
import { bandTopsOf, setGear, straightRun } from '../motion';
import type { Vehicle } from '../sheet';
import { altitudeMetres } from '../sheet/house';
import { holderOf, livingOf } from '../sheet/numbers';
import { isAble } from '../sheet/person';
import type { BandPlay, Blow } from '../task';
import { namesOf, stun, wound, woundEach } from './people';
import { scatter } from './scatter';
import { addCriticalDamage, changeHarm } from './vehicle';

const [LOW, HIGH] = [1, 2];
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
  play.update<Vehicle>(id, ({ sheet }) => {
    setGear(sheet, 'stationary');
    Object.assign(sheet.turn, { halted: true, moved: true, floorIt: 'none', rest: null });
    Object.assign(sheet.harm, { falling: false, control: 'kept' });
  });
}

/** Ruling: if it was aloft, it drops, and those inside take the fall. */
export function wreck(play: BandPlay, id: string): void {
  const unit = play.unit<Vehicle>(id);
  changeHarm(play, id, { destroyed: true });
  halt(play, id);
  play.show({ kind: 'impact', unit: id, at: unit.pose });
  play.log({ says: [nameOf(unit), ' is out of the fight'], verdict: { text: 'Destroyed', tone: 'harm' } }, unit);
  if (unit.pose.altitude === 0) return;
  setDown(play, id, 0);
  woundEach(play, id, livingOf(unit.sheet), 'the fall', fallingBlow(play, unit.pose.altitude));
}

/** Each player is asked once, for all of their people. They fall from the band that the vehicle was in. */
function bailOut(play: BandPlay, unit: Unit<Vehicle>): number[] {
  const { id, sheet, pose } = unit;
  const able = livingOf(sheet).filter((member) => isAble(personAt(sheet, member)));
  const blow = fallingBlow(play, pose.altitude);
  const leaping = [...new Set(able.map((member) => ownerOf(sheet, member)))].flatMap((owner) => {
    const members = able.filter((member) => ownerOf(sheet, member) === owner);
    const others = members.filter((member) => member !== holderOf(sheet, 'operator'));
    const groups = { stay: [], all: members, ...(others.length > 0 && others.length < members.length && { others }) };
    const labels = { stay: 'Stay aboard', all: 'Bail out', others: 'All but the Operator' };
    const options = Object.entries(groups).map(([key, those]) => ({
      id: key,
      label: labels[key as keyof typeof labels],
      note: namesOf(unit, those),
    }));
    const detail = `Whoever bails out takes ${describeBlow(blow)}.`;
    return (
      groups[
        play.choose({
          key: `bail ${owner}`,
          unit: id,
          owner,
          title: `${unit.name} is falling`,
          detail,
          options,
          decline: 'stay',
        }) as keyof typeof groups
      ] ?? []
    );
  });
  woundEach(play, id, leaping, 'bailing out', blow);
  return leaping;
}

/** It is resolved by the altitude band that it begins in. */
export function freefall(play: BandPlay, id: string): void {
  const unit = play.unit<Vehicle>(id);
  const began = unit.pose.altitude;
  play.log(
    {
      says: [nameOf(unit), began === HIGH ? ' plunges to Low altitude' : ' drops out of the air'],
      verdict: { text: 'Freefall', tone: 'harm' },
    },
    unit,
  );
  const leaping = began > 0 ? bailOut(play, unit) : [];
  const heading = scatter(play, unit);
  setDown(play, id, Math.max(0, began - 1), heading);
  // They land behind it, out of the way of its crash.
  const behind = toward(play.unit(id).pose, heading + 180, unit.footprint.length / 2 + 1);
  putOutside(play, id, leaping, { ...behind, heading, altitude: 0 });
  changeHarm(play, id, { falling: began === HIGH });
  if (began === HIGH) {
    // The rest of a move under way was planned for another heading.
    play.update<Vehicle>(id, ({ sheet: { turn } }) => Object.assign(turn, { halted: turn.moved }));
    return;
  }
  if (began === LOW && passes(play, id, ' tries to crash-land', -30)) {
    crashLand(play, id);
    return;
  }
  const fallen = play.unit<Vehicle>(id);
  const { band } = fallen.sheet.motion;
  const steps = straightRun(
    play,
    fallen,
    stanceOf(gridOf(play.scene), fallen.pose),
    bandRange(bandTopsOf(fallen.sheet), band).min,
  );
  play.queue(
    { kind: 'travel', drive: { unit: id, steps, test: 'failed', wild: true } },
    { kind: 'hit-the-ground', unit: id, fast: began === LOW || bandsAboveSlow(band) > 1 },
  );
}

function passes(play: BandPlay, id: string, tries: string, modifier: number): boolean {
  const unit = play.unit<Vehicle>(id);
  const operator = holderOf(unit.sheet, 'operator');
  if (operator === undefined || !isAble(personAt(unit.sheet, operator))) return false;
  const result = rollTest(play, unit, tries.trim(), operateTest(unit.sheet, [{ label: 'falling', value: modifier }]));
  play.log({ says: [nameOf(unit), tries], ...reportOf(result) }, unit);
  return result.passed;
}

/** At the start of its next turn, a vehicle that fell from High falls again, unless its Operator catches it. */
export function pullOut(play: BandPlay, id: string): void {
  if (play.unit<Vehicle>(id).sheet.harm.motive !== 'destroyed' && passes(play, id, ' tries to pull out', 0))
    changeHarm(play, id, { falling: false });
  else freefall(play, id);
}

function crashLand(play: BandPlay, id: string): void {
  const unit = play.unit<Vehicle>(id);
  const living = livingOf(unit.sheet);
  const rolled = rollBlow(play, unit, `${unit.name}: the crash-landing`, blowOf(2, 0, IGNORES_ARMOUR));
  const damages = wound(
    play,
    id,
    living,
    living.map(() => rolled),
    [nameOf(unit), ' crash-lands'],
  );
  stun(
    play,
    id,
    living.filter((_, index) => damages[index]),
    damages.filter(Boolean),
  );
  wreck(play, id);
}

export function hitTheGround(play: BandPlay, id: string, fast: boolean): void {
  const unit = play.unit<Vehicle>(id);
  halt(play, id);
  if (unit.sheet.harm.destroyed) return;
  const detail = fast ? `Critical Damage, and then a flip on ${FLIPS_ON} or more.` : 'Critical Damage.';
  const [points = 0, flip = 0] = play.roll({
    key: 'crash',
    unit: id,
    title: `${unit.name}: the crash`,
    detail,
    dice: fast ? [10, 10] : [5],
  });
  const flipped = flip >= FLIPS_ON;
  const total = points + (flipped ? FLIP_DAMAGE : 0);
  changeHarm(play, id, { flipped });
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
