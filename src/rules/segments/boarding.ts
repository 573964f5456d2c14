import type { Offer, Unit } from '../kit';
import {
  areFriends,
  Boarding,
  firstOf,
  isInPlay,
  nameOf,
  ownerOf,
  personAt,
  sheetIfKnown,
  withArguments,
} from '../kit';
import { holdBerths, openPosts, withAboard, withPostTaken } from './berths';
import { pay, pilotOf, TACTICAL } from './crew';
import { footprint } from './footprint';
import { type OfferBasics, priced, whyNotAct } from './offering';
import { canAct, isAloft, isOut, isWithinReach, publicSheetOf } from './public-sheet';
import { AT_REST, FRESH_TURN, type Pedestrian, type Vehicle } from './sheet';
import type { HouseRules } from './sheet/house';
import { GUNS } from './sheet/parts';
import { actionsLeft, isDown, type Person } from './sheet/person';
import type { ActionOf, SeenUnit, SegmentPlay, TableView } from './task';
import { worthOfLeaving } from './worth';

// All of this is a ruling: the rules have passengers, but do not say how anyone gets in or out.

/** For someone who has not been on foot before. */
const ORDINARY: Person['afoot'] & object = {
  model: 'Crew',
  speed: 3,
  defence: 2,
  pervadeRange: 0,
  weapons: [GUNS.rifle],
  modifiers: [],
};

/** There is no turn to spend outside a fight, or in a vehicle that takes none. */
const isFree = (view: TableView, unit: SeenUnit): boolean => unit.present && (!view.fight.on || !canAct(unit));

/** A tactical action that anyone aboard can take, passengers included. */
function personalOffer(
  view: TableView,
  unit: Unit<Vehicle>,
  member: number,
  basics: OfferBasics,
  whyNot?: string | false,
): Offer {
  const free = isFree(view, unit);
  const spent = actionsLeft(personAt(unit.sheet, member)) < TACTICAL && 'No action left';
  return {
    note: free ? 'Free' : 'Tactical action',
    slot: 'crew',
    member: `${member}`,
    owner: ownerOf(unit.sheet, member),
    input: { kind: 'none' },
    refusal: firstOf(!free && firstOf(whyNotAct(view, unit), spent), whyNot),
    ...basics,
  };
}

export function leavingOffers(view: TableView, unit: Unit<Vehicle>): Offer[] {
  const { crew, state } = unit.sheet;
  const worth = worthOfLeaving(view, unit);
  return crew.flatMap((person, member) => {
    const basics = { ...withArguments('get-out', { member }), label: 'Get out', icon: 'mount', worth } as const;
    return isDown(person) ? [] : personalOffer(view, unit, member, basics, isAloft(state) && 'It is aloft');
  });
}

function personAboard({ name, sheet }: Unit<Pedestrian>): Person {
  const { model, speed, defence, pervadeRange, weapons, modifiers } = sheet;
  return { ...personAt(sheet, 0), name, afoot: { model, speed, defence, pervadeRange, weapons, modifiers } };
}

export const BOARDING = new Boarding<Vehicle, Pedestrian, HouseRules>({
  isDown,
  whyNotBoard,
  // Whoever is down at the controls is lifted out.
  displaced: (figure, vehicle) => withAboard(vehicle, personAboard(figure))?.displaced,
  seat: (figure, vehicle) => Object.assign(vehicle.sheet, withAboard(vehicle, personAboard(figure))?.sheet),
  holdPosts: holdBerths,
  onFoot: ({ afoot = ORDINARY, berth, ...person }, { id, sheet }) => ({
    kind: 'figure',
    ...afoot,
    crew: [{ ...person, active: true, left: { vehicle: id, active: person.active, berth } }],
    state: AT_REST,
    turn: { ...FRESH_TURN, initiative: sheet.turn.initiative },
  }),
  footprint,
  // A passenger has not had a turn of their own, and takes it later in the round.
  hasHadTurn: ({ active }) => active,
});

/** For someone with no controls: each control surface that has room, or whose holder is down. */
export function postOffers(view: TableView, unit: Unit<Vehicle>): Offer[] {
  return openPosts(unit.sheet).map(({ member, berth }) => {
    const label = `Take the ${unit.sheet.equipment[berth]?.name}`;
    return personalOffer(view, unit, member, {
      ...withArguments('take-post', { member, berth }),
      label,
      icon: 'steer',
    });
  });
}

/** A vehicle that comes back into the fight waits for the next round. */
function waitIfOut(play: SegmentPlay, before: SeenUnit): void {
  if (play.fight.on && isOut(before)) play.put('fight', { ...play.fight, done: [...play.fight.done, before.id] });
}

export function takePost(play: SegmentPlay, { unit: id, member, berth }: ActionOf<'take-post'>): void {
  const vehicle = play.unit(id, 'vehicle');
  const post = ` takes the ${vehicle.sheet.equipment[berth]?.name} of `;
  play.log({ says: [nameOf(personAt(vehicle.sheet, member)), post, nameOf(vehicle)] });
  play.put('unit', { ...vehicle, sheet: withPostTaken(vehicle.sheet, member, berth) }, id);
  if (!isFree(play, vehicle)) pay(play, id, member, TACTICAL);
  waitIfOut(play, vehicle);
}

/** What is inside an enemy's vehicle is not known until it is tried. */
function whyNotBoard(figure: Unit<Pedestrian>, vehicle: SeenUnit): string | undefined {
  const sheet = sheetIfKnown(vehicle);
  if (sheet?.kind !== 'vehicle') return undefined;
  return firstOf(
    !areFriends(vehicle, figure) && !sheet.crew.every(isDown) && 'Someone aboard holds it',
    !withAboard({ ...vehicle, sheet }, personAt(figure.sheet, 0)) && 'It is full',
  );
}

/** A friend's vehicles within reach, and any that has lost its crew. */
export function boardingOffers(view: TableView, unit: Unit<Pedestrian>): Offer[] {
  const { state } = unit.sheet;
  return view.all('unit').flatMap((vehicle) => {
    const { type, condition } = publicSheetOf(vehicle);
    const open = condition === 'crewless' || (areFriends(vehicle, unit) && !isOut(vehicle));
    if (type === 'figure' || !open || !isInPlay(vehicle) || !isWithinReach(view, unit, vehicle)) return [];
    const basics = {
      ...withArguments('get-in', { vehicle: vehicle.id }),
      label: 'Get in',
      note: vehicle.name,
      icon: 'mount',
    } as const;
    const refusal = firstOf(state.held && 'Held', state.prone && 'Prone', whyNotBoard(unit, vehicle));
    const offer = priced(view, unit, pilotOf(unit.sheet), TACTICAL, basics, refusal);
    return !view.fight.on && unit.present && canAct(unit) ? { ...offer, refusal } : offer;
  });
}

export function getIn(play: SegmentPlay, { unit: id, vehicle: vehicleId }: ActionOf<'get-in'>): void {
  const vehicle = play.unit(vehicleId);
  if (BOARDING.getIn(play, id, vehicleId)) waitIfOut(play, vehicle);
}
