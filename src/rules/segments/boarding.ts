import { capture, figureOutOf, standOutside, takeAboard } from '../../engine/boarding';
import { nameOf } from '../../engine/log';
import { firstOf, type Offer } from '../../engine/offer';
import { ownerOf, personAt } from '../../engine/places';
import type { Reader } from '../../engine/state';
import { isInPlay } from '../../engine/units';
import type { Unit } from '../../world/unit';
import { pilotOf, TACTICAL } from './crew';
import { spreadRuin } from './damage';
import { footprint } from './footprint';
import { priced, whyNotAct } from './offering';
import { canAct, isAloft, isOut, isWithinReach, knownSheet, looksOf } from './outward';
import { AT_REST, type Figure, FRESH_TURN, MOST_ABOARD, type Sheet, type Vehicle } from './sheet';
import { berthsOf, designOf } from './sheet/design';
import { breachesIn } from './sheet/legality';
import { GUNS } from './sheet/parts';
import { actionsLeft, isDown, type Person } from './sheet/person';
import type { SegmentPlay } from './task';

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
const leavesFreely = (view: Reader, unit: Unit): boolean => unit.present && (!view.fight.on || !canAct(unit));

export function leavingOffers(view: Reader, unit: Unit<Vehicle>): Offer[] {
  const { sheet } = unit;
  const free = leavesFreely(view, unit);
  return sheet.crew.flatMap((person, member): Offer[] => {
    if (isDown(person)) return [];
    const unable = !free && firstOf(whyNotAct(view, unit), actionsLeft(person) < TACTICAL && 'No action left');
    return [
      {
        id: `get-out ${member}`,
        label: 'Get out',
        note: free ? 'Free' : 'Tactical action',
        icon: 'mount',
        slot: 'crew',
        member: `${member}`,
        owner: ownerOf(sheet, member),
        input: { kind: 'none' },
        refusal: firstOf(unable, isAloft(sheet.state) && 'It is aloft'),
      },
    ];
  });
}

function putOutside(play: SegmentPlay, vehicle: Unit<Vehicle>, member: number): void {
  const { afoot = ORDINARY, berth: _, ...person } = personAt(vehicle.sheet, member);
  const turn = { ...FRESH_TURN, initiative: vehicle.sheet.turn.initiative };
  const sheet: Figure = { kind: 'figure', ...afoot, crew: [{ ...person, active: true }], state: AT_REST, turn };
  // A passenger has not had a turn of their own, and takes it later in the round.
  standOutside(play, figureOutOf(play, vehicle, person, sheet, footprint(sheet)), person.active);
}

/** Everyone keeps the berth that they have, whoever comes or goes. */
function holdBerths(vehicle: Vehicle): void {
  for (const [member, berth] of berthsOf(vehicle).entries())
    if (berth) personAt(vehicle, member).berth = vehicle.equipment.indexOf(berth);
}

export function getOut(play: SegmentPlay, id: string, member: number): void {
  const vehicle = play.unit<Vehicle>(id);
  play.log({ says: [nameOf(personAt(vehicle.sheet, member)), ' gets out of ', nameOf(vehicle)] });
  putOutside(play, vehicle, member);
  play.update<Vehicle>(id, ({ sheet }) => {
    holdBerths(sheet);
    sheet.crew.splice(member, 1);
  });
}

/** The sheet with someone more aboard: at a free control surface, or one whose holder is down, or as a passenger. */
function withAboard(vehicle: Vehicle, person: Person): { sheet: Vehicle; member: number } | undefined {
  const last = vehicle.crew.length;
  const posts = vehicle.equipment.flatMap(({ kind }, berth) => (kind === 'control' ? { active: true, berth } : []));
  const fallen = vehicle.crew.flatMap((each, member) => (each.active && isDown(each) ? member : []));
  const ways = [
    ...[last, ...fallen].flatMap((member) => posts.map((seat) => ({ member, seat }))),
    ...Array.from({ length: designOf(vehicle).segments }, (_, i) => ({
      member: last,
      seat: { active: false, segment: i + 1 },
    })),
  ];
  return ways
    .map(({ member, seat }) => {
      const sheet = structuredClone(vehicle);
      holdBerths(sheet);
      sheet.crew[member] = { ...person, ...seat };
      spreadRuin(sheet);
      return { sheet, member };
    })
    .find(({ sheet, member }) => {
      const fits = member < MOST_ABOARD && breachesIn(sheet).length === 0;
      return fits && !berthsOf(sheet)[member]?.destroyed && !isDown(personAt(sheet, member));
    });
}

/** What is inside an enemy's vehicle is not known until it is tried. */
function whyNotBoard(figure: Unit<Figure>, vehicle: Unit): string | undefined {
  const sheet = knownSheet(vehicle);
  if (sheet?.kind !== 'vehicle') return undefined;
  return firstOf(
    vehicle.side !== figure.side && !sheet.crew.every(isDown) && 'Someone aboard holds it',
    !withAboard(sheet, personAt(figure.sheet, 0)) && 'It is full',
  );
}

/** A friend's vehicles within reach, and any that has lost its crew. */
export function boardingOffers(view: Reader, unit: Unit<Figure>): Offer[] {
  const { state } = unit.sheet;
  return view.all('unit').flatMap((vehicle) => {
    const { type, condition } = looksOf(vehicle);
    const open = condition === 'No crew' || (vehicle.side === unit.side && !isOut(vehicle));
    if (type === 'figure' || !open || !isInPlay(vehicle) || !isWithinReach(view, unit, vehicle)) return [];
    const look = { id: `get-in ${vehicle.id}`, label: 'Get in', note: vehicle.name, icon: 'mount' } as const;
    const refusal = firstOf(state.held && 'Held', state.prone && 'Prone', whyNotBoard(unit, vehicle));
    const offer = priced(view, unit, pilotOf(unit.sheet), TACTICAL, look, refusal);
    return !view.fight.on && unit.present && canAct(unit) ? { ...offer, refusal } : offer;
  });
}

export function getIn(play: SegmentPlay, id: string, vehicleId: string): void {
  const [figure, vehicle] = [play.unit<Figure>(id), play.unit<Vehicle>(vehicleId)];
  const refusal = whyNotBoard(figure, vehicle);
  const { kind: _, crew, state: __, turn, ...afoot } = figure.sheet;
  const aboard = withAboard(vehicle.sheet, { ...personAt({ crew }, 0), name: figure.name, afoot });
  if (refusal || !aboard) {
    play.log({ says: [nameOf(figure), ' cannot get in'], verdict: { text: refusal ?? 'It is full', tone: 'plain' } });
    return;
  }
  play.log({ says: [nameOf(figure), ' gets into ', nameOf(vehicle)] });
  takeAboard(play, figure, vehicleId);
  // Whoever is down at the controls is lifted out.
  if (aboard.member < vehicle.sheet.crew.length) putOutside(play, vehicle, aboard.member);
  play.update<Sheet>(vehicleId, (unit) => {
    unit.sheet = aboard.sheet;
    if (!vehicle.sheet.crew.every(isDown)) return;
    capture(unit, figure);
    unit.sheet.turn.initiative = turn.initiative;
  });
  // A vehicle that comes back into the fight waits for the next round.
  if (play.fight.on && isOut(vehicle)) play.put('fight', { ...play.fight, done: [...play.fight.done, vehicleId] });
}
