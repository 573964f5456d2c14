import type { Destination, Pose, Unit } from '../kit';
import {
  areFriends,
  Boarding,
  firstOf,
  isCutOff,
  nearestDestination,
  overlap,
  personAt,
  revealStruck,
  roomFor,
  SIZES,
  toward,
  unitObstacle,
  unitsInSight,
} from '../kit';
import { ableOf, emptySeats, inSeat } from './crew';
import { footprint } from './footprint';
import { isImmediate, isWalledOff, regionsWithin } from './movement/reach';
import { canAct, isKnown, publicSheetOf } from './public-sheet';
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
import type { HouseRules } from './sheet/house';
import type { SeenUnit, TableView, ZonePlay } from './task';

function onFoot({ afoot, standsIn, ...person }: Person, vehicle: Unit<Vehicle>): Pedestrian {
  const left = { vehicle: vehicle.id, seat: standsIn ? PASSENGER : person.seat };
  return {
    kind: 'figure',
    model: 'On foot',
    size: 'medium',
    speed: 'normal',
    crew: [{ ...person, seat: PASSENGER, left }],
    modifiers: [],
    ...afoot,
    turn: { ...FRESH_TURN, initiative: vehicle.sheet.turn.initiative },
  };
}

/** Beside the vehicle, and in its zone if there is room. */
function exit(view: TableView, figure: Unit<Pedestrian>, vehicle: Unit<Vehicle>): Pose {
  const { pose } = figure;
  const door = toward(pose, pose.heading - 90, vehicle.footprint.width / 2 + 1);
  const regions = regionsWithin(view, figure, 0);
  const hasRoom = roomFor(view, figure, [...unitsInSight(view), vehicle]);
  const fits = (at: Destination): boolean => hasRoom(at) && !isCutOff(view, figure, regions, at);
  return nearestDestination(view, figure, regions, { ...pose, ...door }, fits) ?? pose;
}

export const BOARDING = new Boarding<Vehicle, Pedestrian, HouseRules>({
  isDown: (person) => !isAble(person),
  whyNotBoard,
  seat(figure, { id, sheet }, { fight }) {
    const { left, ...person } = personAt(figure.sheet, 0);
    const seating = seatFor(sheet, left?.vehicle === id ? left.seat : PASSENGER);
    const { model, size, speed, modifiers } = figure.sheet;
    const afoot = { model, size, speed, modifiers };
    sheet.crew.push({ ...person, ...seating, afoot, name: figure.name, acted: fight.on });
  },
  onFoot,
  footprint,
  exit,
  hasHadTurn: ({ done }, { id }, { fight }) => done || fight.done.includes(id),
  // They may have stepped out onto someone unseen.
  afterExit(play, figure) {
    const { outline } = unitObstacle(figure);
    for (const other of play.units())
      if (other.id !== figure.id && other.present && overlap(unitObstacle(other).outline, outline))
        revealStruck(play, other.id, figure.id);
  },
});

export function getOut(play: ZonePlay, id: string, members: readonly number[], words?: string): void {
  BOARDING.getOut(play, id, members, { words });
  // Ruling: a vehicle that has not moved this turn has pulled up to let them out.
  play.update(id, ({ sheet }) => {
    if (!sheet.turn.moved) sheet.turn.pace = null;
  });
}

/** A friend's vehicles, and those with nobody left to hold them. */
export const boardableBy = (view: TableView, figure: SeenUnit): SeenUnit[] =>
  view.all('unit').filter((each) => {
    const { vehicle } = publicSheetOf(each);
    const free = areFriends(each, figure) || !canAct(each);
    const open = vehicle && !vehicle.wrecked && each.present && !each.hidden && free;
    return open && isImmediate(figure, each) && !isWalledOff(view, figure.pose, each.pose);
  });

export function whyNotBoard({ sheet: { size } }: Unit<Sheet>, vehicle: SeenUnit): string | undefined {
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
