import { capture, figureOutOf, standOutside, takeAboard } from '../../engine/boarding';
import { nameOf } from '../../engine/log';
import { firstOf } from '../../engine/offer';
import { personAt } from '../../engine/places';
import { nearestSpot, roomFor, unitsInSight } from '../../engine/spot';
import type { Reader } from '../../engine/state';
import { revealStruck } from '../../engine/travel';
import { toward } from '../../geometry/angle';
import { overlap } from '../../geometry/polygon';
import { unitObstacle } from '../../world/obstacle';
import type { Unit } from '../../world/unit';
import { SIZES } from '../../world/zone';
import { ableOf, emptySeats } from './crew';
import { footprint } from './footprint';
import { canAct, isKnown, looksOf } from './outward';
import { isImmediate, mapOf, only, regionsOf } from './reach';
import { type Figure, FRESH_TURN, isAble, MOST_ABOARD, PASSENGER, type Sheet, type Vehicle } from './sheet';
import type { ZonePlay } from './task';

/** Stands someone beside the vehicle, in its zone if there is room. They stay in its list of people. */
function putOutside(play: ZonePlay, vehicle: Unit<Vehicle>, member: number): void {
  const { afoot, ...person } = personAt(vehicle.sheet, member);
  const sheet: Figure = {
    kind: 'figure',
    model: 'On foot',
    size: 'medium',
    speed: 'normal',
    crew: [{ ...person, seat: PASSENGER }],
    modifiers: [],
    ...afoot,
    turn: { ...FRESH_TURN, initiative: vehicle.sheet.turn.initiative },
  };
  const figure = figureOutOf(play, vehicle, person, sheet, footprint(sheet));
  const { pose } = figure;
  const door = toward(pose, pose.heading - 90, vehicle.footprint.width / 2 + 1);
  const here = only(regionsOf(play, figure), mapOf(play).at(pose).id);
  const fits = roomFor(play, figure, [...unitsInSight(play), vehicle]);
  figure.pose = nearestSpot(play, figure, here, { ...pose, ...door }, fits) ?? pose;
  const met = play
    .all('unit')
    .filter((each) => each.present && overlap(unitObstacle(each).outline, unitObstacle(figure).outline));
  standOutside(play, figure, person.done || play.fight.done.includes(vehicle.id));
  for (const { id } of met) revealStruck(play, id, figure.id);
}

export function getOut(play: ZonePlay, id: string, members: readonly number[], how: string): void {
  const vehicle = play.unit<Vehicle>(id);
  for (const member of members) {
    play.log({ says: [nameOf(personAt(vehicle.sheet, member)), how, nameOf(vehicle)] });
    putOutside(play, vehicle, member);
  }
  play.update<Vehicle>(id, ({ sheet }) => {
    sheet.crew = sheet.crew.filter((_, member) => !members.includes(member));
    // Ruling: a vehicle that has not moved this turn has pulled up to let them out.
    if (!sheet.turn.moved) sheet.turn.pace = null;
  });
}

/** A friend's vehicles, and those with nobody left to hold them. */
export const boardableBy = (view: Reader, figure: Unit): Unit[] =>
  view.all('unit').filter((each) => {
    const { vehicle } = looksOf(each);
    const free = each.side === figure.side || !canAct(each);
    return vehicle && !vehicle.wrecked && each.present && !each.hidden && free && isImmediate(figure, each);
  });

export function whyNotBoard({ sheet: { size } }: Unit<Sheet>, vehicle: Unit): string | undefined {
  if (SIZES.indexOf(size) > SIZES.indexOf('medium')) return 'Larger than Medium';
  if (!isKnown(vehicle) || vehicle.sheet.kind === 'figure') return undefined;
  const { crew, crewNeeded, passengers } = vehicle.sheet;
  return firstOf(
    (ableOf(vehicle.sheet).length >= crewNeeded + passengers || crew.length >= MOST_ABOARD) && 'It is full',
  );
}

/** Whoever gets in takes the first empty crew seat. */
export function getIn(play: ZonePlay, id: string, vehicleId: string): void {
  const figure = play.unit<Figure>(id);
  const refusal = whyNotBoard(figure, play.unit(vehicleId));
  if (refusal) {
    play.log({ says: [nameOf(figure), ' cannot get in'], verdict: { text: refusal, tone: 'plain' } });
    return;
  }
  play.log({ says: [nameOf(figure), ' gets into ', nameOf(play.unit(vehicleId))] });
  takeAboard(play, figure, vehicleId);
  play.update<Vehicle>(vehicleId, (unit) => {
    const { sheet } = unit;
    if (!sheet.crew.some(isAble)) {
      capture(unit, figure);
      sheet.turn.initiative = figure.sheet.turn.initiative;
    }
    const [seat = PASSENGER] = emptySeats(sheet);
    const { model, size, speed, modifiers } = figure.sheet;
    const afoot = { model, size, speed, modifiers };
    sheet.crew.push({ ...personAt(figure.sheet, 0), afoot, name: figure.name, seat, acted: play.fight.on });
  });
}
