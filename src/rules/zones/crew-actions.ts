import { firstOf, nameOf, type Offer, ownerOf, personAt, type Unit, whyNotItsTurn, withArguments } from '../kit';
import { armsOf } from './attack/aim';
import { spendAction } from './attack/resolve';
import { boardableBy, getOut, whyNotBoard } from './boarding';
import { ableOf, emptySeats, moverOf, whyStill } from './crew';
import { mapOf } from './movement/reach';
import { enemiesOf } from './public-sheet';
import { DRIVER, isAble, PASSENGER, type Sheet, type Vehicle } from './sheet';
import type { ActionOf, TableView, ZonePlay } from './task';

// What one person can do with an Action, apart from fighting and driving.

const WORTH = { douse: 0.4, abandon: 0.1, deploy: 0.05 };

export function whyNotNow(view: TableView, unit: Unit<Sheet>, member = -1): string | undefined {
  const person = unit.sheet.crew[member];
  // Outside a fight, people come and go freely.
  const free = !view.fight.on && unit.present;
  return firstOf(
    !(person && isAble(person)) && 'Down',
    !free && whyNotItsTurn(view, unit),
    person?.done && 'Turn ended',
  );
}

export const whyNoAction = (view: TableView, unit: Unit<Sheet>, member = -1): string | undefined =>
  whyNotNow(view, unit, member) ?? firstOf(unit.sheet.crew[member]?.acted && 'Action spent');

export const whyNoPiloting = (view: TableView, unit: Unit<Vehicle>): string | undefined =>
  firstOf(
    whyStill(unit.sheet),
    whyNoAction(view, unit, moverOf(unit.sheet)),
    unit.sheet.turn.careered && 'Out of Control this turn',
  );

function worthOfLeaving(view: TableView, unit: Unit<Vehicle>, member: number): number {
  const { sheet, pose } = unit;
  const armed = armsOf(sheet).some((arm) => arm.member === member);
  const near = enemiesOf(view, unit).some((enemy) => mapOf(view).zonesBetween(pose, enemy.pose) <= 1);
  if (whyStill(sheet)) return armed && near ? 0 : armed ? WORTH.deploy / 10 : WORTH.abandon;
  return !armed && near && personAt(sheet, member).seat === PASSENGER ? WORTH.deploy : 0;
}

function offersFor(view: TableView, unit: Unit<Vehicle>, member: number): Offer[] {
  const { sheet } = unit;
  const { seat } = personAt(sheet, member);
  const refusal = whyNoAction(view, unit, member);
  const common = {
    note: view.fight.on ? 'Action' : 'Free',
    slot: 'crew',
    member: String(member),
    owner: ownerOf(sheet, member),
    input: { kind: 'none' },
    refusal,
  } as const;
  const relief = sheet.passengersCrew && ableOf(sheet).some((each) => personAt(sheet, each).seat === PASSENGER);
  const abandons = sheet.turn.moved && sheet.turn.pace !== null && seat !== PASSENGER && !relief;
  const offers: Offer[] = [
    {
      ...common,
      ...withArguments('get-out', { member }),
      label: 'Get out',
      icon: 'mount',
      refusal: firstOf(refusal, unit.pose.altitude > 0 && 'It is in the air'),
      warning: firstOf(abandons && `${unit.name} is moving, and will go Out of Control with too few crew.`),
      worth: worthOfLeaving(view, unit, member),
    },
  ];
  if (sheet.harm.burning)
    offers.push({
      ...common,
      ...withArguments('douse', { member }),
      label: 'Put out the fire',
      icon: 'douse',
      worth: WORTH.douse,
    });
  if (seat === PASSENGER && !sheet.passengersCrew) return offers;
  if (seat !== DRIVER)
    offers.push({
      ...common,
      ...withArguments('take-wheel', { member }),
      label: 'Take the wheel',
      icon: 'steer',
      worth: 0,
    });
  for (const empty of emptySeats(sheet).filter((each) => each !== DRIVER)) {
    const gun = sheet.mounts.find((mount) => mount.seat === empty && !mount.lost);
    const label = gun ? `Take the ${gun.name}` : `Take seat ${empty}`;
    offers.push({ ...common, ...withArguments('take-seat', { member, seat: empty }), label, icon: 'mount', worth: 0 });
  }
  return offers;
}

export function crewOffers(view: TableView, unit: Unit<Sheet>): Offer[] {
  const { sheet } = unit;
  if (sheet.kind === 'vehicle') return ableOf(sheet).flatMap((member) => offersFor(view, { ...unit, sheet }, member));
  return boardableBy(view, unit).map((vehicle) => ({
    ...withArguments('get-in', { vehicle: vehicle.id }),
    label: 'Get in',
    note: vehicle.name,
    icon: 'mount',
    slot: 'action',
    input: { kind: 'none' },
    refusal: firstOf(whyNoAction(view, unit, 0), whyNotBoard(unit, vehicle)),
  }));
}

export function climbOut(play: ZonePlay, { unit, member }: ActionOf<'get-out'>): void {
  spendAction(play, unit, member);
  getOut(play, unit, [member]);
}

export function douse(play: ZonePlay, { unit: id, member }: ActionOf<'douse'>): void {
  spendAction(play, id, member);
  const unit = play.update(id, 'vehicle', ({ sheet }) => Object.assign(sheet.harm, { burning: false }));
  play.log({ says: [nameOf(personAt(unit.sheet, member)), ' puts out the fire in ', nameOf(unit)] });
}

/** Whoever has the seat swaps with them. */
export function takeSeat(play: ZonePlay, { unit: id, member, seat }: ActionOf<'take-seat'>): void {
  spendAction(play, id, member);
  const unit = play.update(id, 'vehicle', ({ sheet }) => {
    const mover = personAt(sheet, member);
    for (const person of sheet.crew) if (person.seat === seat) person.seat = mover.seat;
    Object.assign(mover, { seat, standsIn: false });
  });
  const words = seat === DRIVER ? ' takes the wheel of ' : ` takes seat ${seat} of `;
  play.log({ says: [nameOf(personAt(unit.sheet, member)), words, nameOf(unit)] });
}
