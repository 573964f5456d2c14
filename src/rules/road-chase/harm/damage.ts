import { type Facing, fightOrChase, nameOf, type Phrase, showsNumbers, sum, type Term, type Unit } from '../../kit';
import { armourOf, isDisabled, isDown, publicSheetOf, speedOf } from '../public-sheet';
import type { Rider, Sheet, Vehicle } from '../sheet';
import { hasVehicle, isManned } from '../sheet';
import type { RoadPlay, SeenUnit } from '../task';

/** A hull point is this much personal damage. */
export const PERSONAL_A_HULL_POINT = 10;
/** What Brace takes off a hit, and what each use of it costs in system strain. */
const BRACE = { damage: 2, strain: 2 };
export const BRACED_CRITICAL = 20;

const less = (label: string, amount: number): Term => ({ label, value: 0 - amount, subtracted: true });
const totalOf = (terms: readonly Term[]): number => Math.max(0, sum(terms.map(({ value }) => value)));

/** A hit on the scale of what it strikes. Ruling: between the two scales, Brace counts in personal damage. */
export function toScale(hit: Term[], braced: Term[], from: Vehicle['scale'], to: Vehicle['scale']): Term[] {
  if (from === to) return [...hit, ...braced];
  const total = totalOf(to === 'vehicle' ? [...hit, ...braced] : hit);
  return to === 'vehicle'
    ? [{ label: `${total} ÷ ${PERSONAL_A_HULL_POINT}`, value: Math.floor(total / PERSONAL_A_HULL_POINT) }]
    : [{ label: `${total} × ${PERSONAL_A_HULL_POINT}`, value: total * PERSONAL_A_HULL_POINT }, ...braced];
}

/** Changes a vehicle, and stops it if that has disabled it. */
export function changeVehicle(play: RoadPlay, id: string, change: (vehicle: Vehicle) => void): void {
  const before = play.unit(id).sheet.vehicle;
  if (!before) return;
  const unit = play.update(id, hasVehicle, ({ sheet: { vehicle } }) => {
    change(vehicle);
    vehicle.strain = Math.min(999, vehicle.strain);
    vehicle.trauma = Math.min(9999, vehicle.trauma);
    if (isDisabled(vehicle)) vehicle.speed = 0;
  });
  if (isDisabled(before) || !isDisabled(unit.sheet.vehicle)) return;
  const verdict = { text: unit.sheet.vehicle.destroyed ? 'Destroyed' : 'Disabled', tone: 'harm' } as const;
  play.log({ says: [nameOf(unit), ' grinds to a halt'], verdict }, unit);
}

export function setSpeed(play: RoadPlay, id: string, speed: number, how: string): void {
  changeVehicle(play, id, (vehicle) => {
    vehicle.speed = speed;
  });
  const unit = play.unit(id);
  play.log({ says: [nameOf(unit), ` ${how} Speed ${speedOf(unit)}`] }, unit);
}

export function changeRider(play: RoadPlay, id: string, change: (rider: Rider) => void): void {
  const before = play.unit(id).sheet.rider;
  if (!before) return;
  const unit = play.update(id, isManned, ({ sheet: { rider, vehicle } }) => {
    change(rider);
    rider.wounds = Math.min(999, rider.wounds);
    if (vehicle && isDown(rider)) vehicle.speed = 0;
  });
  if (isDown(before) || !isDown(unit.sheet.rider)) return;
  play.log(
    {
      says: [nameOf(unit), ` is out of the ${fightOrChase(play.scene)}`],
      verdict: { text: 'Down', tone: 'harm' },
    },
    unit,
  );
}

/** Pays for one use of Brace, if the unit is braced. */
export function braces(play: RoadPlay, unit: Unit<Sheet>): boolean {
  if (!unit.sheet.turn.braced || !unit.sheet.vehicle) return false;
  play.log({ says: [nameOf(unit), ` is braced, for ${BRACE.strain} system strain`] }, unit);
  changeVehicle(play, unit.id, (vehicle) => {
    vehicle.strain += BRACE.strain;
  });
  return true;
}

export const braceTerm = (play: RoadPlay, unit: Unit<Sheet>): Term[] =>
  braces(play, unit) ? [less('braced', BRACE.damage)] : [];

interface Harm {
  /** The arithmetic would give away the attacker's numbers. */
  gmOnly?: boolean;
  ignoresArmour?: boolean;
  facing?: Facing | undefined;
}

function logHarm(
  play: RoadPlay,
  unit: SeenUnit,
  terms: Term[],
  says: Phrase,
  to: 'hull' | 'wound',
  { gmOnly = false, facing }: Harm,
): number {
  const damage = totalOf(terms);
  const noun = to === 'wound' && damage !== 1 ? 'wounds' : to;
  const exact = { text: damage > 0 ? `${damage} ${noun}` : 'No damage', tone: damage > 0 ? 'harm' : 'plain' } as const;
  const verdict = showsNumbers(unit) || damage === 0 ? exact : { ...exact, text: 'Hurt' };
  const sums = [{ terms, total: { label: noun, value: damage }, gmOnly: gmOnly || !showsNumbers(unit) }];
  play.log({ says, verdict, gmVerdict: exact, sums }, unit);
  const onRider = to === 'wound' && publicSheetOf(unit).vehicle && { track: 'Wounds', words: 'Rider hit' };
  play.land(unit.id, { facing, harmless: damage === 0, ...onRider });
  return damage;
}

/** `terms` are on the vehicle's own scale. Gives the damage that got past its armour. */
export function harmVehicle(play: RoadPlay, id: string, terms: Term[], says: Phrase, harm: Harm = {}): number {
  const unit = play.unit(id, hasVehicle);
  const armour = harm.ignoresArmour ? [] : [less('armour', armourOf(unit.sheet.vehicle))];
  const damage = logHarm(play, unit, [...terms, ...armour], says, 'hull', harm);
  changeVehicle(play, id, (vehicle) => {
    vehicle.trauma += damage;
  });
  return damage;
}

/** Gives the damage that got past the rider's soak. */
export function harmRider(play: RoadPlay, id: string, terms: Term[], says: Phrase, harm: Harm = {}): number {
  const unit = play.unit(id);
  if (!unit.sheet.rider) return 0;
  const soak = harm.ignoresArmour ? [] : [less('soak', unit.sheet.rider.soak)];
  const damage = logHarm(play, unit, [...terms, ...soak], says, 'wound', harm);
  changeRider(play, id, (rider) => {
    rider.wounds += damage;
  });
  return damage;
}
