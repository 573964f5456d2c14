import type { Destination, Reader, Unit } from '../kit';
import {
  areFriends,
  capture,
  figureOutOf,
  firstOf,
  isCutOff,
  nameOf,
  nearestDestination,
  overlap,
  personAt,
  revealStruck,
  roomFor,
  SIZES,
  standOutside,
  takeAboard,
  toward,
  unitObstacle,
  unitsInSight,
} from '../kit';
import { ableOf, emptySeats, inSeat } from './crew';
import { footprint } from './footprint';
import { canAct, isKnown, publicSheetOf } from './public-sheet';
import { isImmediate, isWalledOff, regionsWithin } from './reach';
import {
  FRESH_TURN,
  isAble,
  MAX_ABOARD,
  PASSENGER,
  type Pedestrian,
  type Person,
  type Sheet,
  type Vehicle,
} from './sheet';
import type { ZonePlay } from './task';

/** Stands someone beside the vehicle, in its zone if there is room. They stay in its list of people. */
function putOutside(play: ZonePlay, vehicle: Unit<Vehicle>, member: number): void {
  const { afoot, standsIn, ...person } = personAt(vehicle.sheet, member);
  const left = { vehicle: vehicle.id, seat: standsIn ? PASSENGER : person.seat };
  const sheet: Pedestrian = {
    kind: 'figure',
    model: 'On foot',
    size: 'medium',
    speed: 'normal',
    crew: [{ ...person, seat: PASSENGER, left }],
    modifiers: [],
    ...afoot,
    turn: { ...FRESH_TURN, initiative: vehicle.sheet.turn.initiative },
  };
  const figure = figureOutOf(play, vehicle, person, sheet, footprint(sheet));
  const { pose } = figure;
  const door = toward(pose, pose.heading - 90, vehicle.footprint.width / 2 + 1);
  const regions = regionsWithin(play, figure, 0);
  const hasRoom = roomFor(play, figure, [...unitsInSight(play), vehicle]);
  const fits = (spot: Destination): boolean => hasRoom(spot) && !isCutOff(play, figure, regions, spot);
  figure.pose = nearestDestination(play, figure, regions, { ...pose, ...door }, fits) ?? pose;
  const met = play
    .all('unit')
    .filter((each) => each.present && overlap(unitObstacle(each).outline, unitObstacle(figure).outline));
  standOutside(play, figure, person.done || play.fight.done.includes(vehicle.id));
  for (const { id } of met) revealStruck(play, id, figure.id);
}

export function getOut(play: ZonePlay, id: string, members: readonly number[], how: string): void {
  const vehicle = play.unit(id, 'vehicle');
  for (const member of members) {
    play.log({ says: [nameOf(personAt(vehicle.sheet, member)), how, nameOf(vehicle)] });
    putOutside(play, vehicle, member);
  }
  play.update(id, 'vehicle', ({ sheet }) => {
    sheet.crew = sheet.crew.filter((_, member) => !members.includes(member));
    // Ruling: a vehicle that has not moved this turn has pulled up to let them out.
    if (!sheet.turn.moved) sheet.turn.pace = null;
  });
}

/** A friend's vehicles, and those with nobody left to hold them. */
export const boardableBy = (view: Reader, figure: Unit): Unit[] =>
  view.all('unit').filter((each) => {
    const { vehicle } = publicSheetOf(each);
    const free = areFriends(each, figure) || !canAct(each);
    const open = vehicle && !vehicle.wrecked && each.present && !each.hidden && free;
    return open && isImmediate(figure, each) && !isWalledOff(view, figure.pose, each.pose);
  });

export function whyNotBoard({ sheet: { size } }: Unit<Sheet>, vehicle: Unit): string | undefined {
  if (SIZES.indexOf(size) > SIZES.indexOf('medium')) return 'Larger than Medium';
  if (!isKnown(vehicle) || vehicle.sheet.kind === 'figure') return undefined;
  const { crew, crewNeeded, passengers } = vehicle.sheet;
  return firstOf(
    (ableOf(vehicle.sheet).length >= crewNeeded + passengers || crew.length >= MAX_ABOARD) && 'It is full',
  );
}

/** Someone who is back has their own seat again, unless another has chosen it. Anyone else stands in at an empty one. */
function seatFor(sheet: Vehicle, own: number): Pick<Person, 'seat' | 'standsIn'> {
  const holder = sheet.crew[inSeat(sheet, own) ?? -1];
  const [empty = PASSENGER] = emptySeats(sheet);
  if (own === PASSENGER || own > sheet.crewNeeded || (holder && !holder.standsIn))
    return { seat: empty, standsIn: true };
  if (holder) holder.seat = empty;
  return { seat: own };
}

export function getIn(play: ZonePlay, id: string, vehicleId: string): void {
  const figure = play.unit(id, 'figure');
  const refusal = whyNotBoard(figure, play.unit(vehicleId));
  if (refusal) {
    play.log({ says: [nameOf(figure), ' cannot get in'], verdict: { text: refusal, tone: 'plain' } });
    return;
  }
  play.log({ says: [nameOf(figure), ' gets into ', nameOf(play.unit(vehicleId))] });
  takeAboard(play, figure, vehicleId);
  play.update(vehicleId, 'vehicle', (unit) => {
    const { sheet } = unit;
    if (!sheet.crew.some(isAble)) {
      capture(unit, figure);
      sheet.turn.initiative = figure.sheet.turn.initiative;
    }
    const { left, ...person } = personAt(figure.sheet, 0);
    const seating = seatFor(sheet, left?.vehicle === vehicleId ? left.seat : PASSENGER);
    const { model, size, speed, modifiers } = figure.sheet;
    const afoot = { model, size, speed, modifiers };
    sheet.crew.push({ ...person, ...seating, afoot, name: figure.name, acted: play.fight.on });
  });
}
