import { putAtRest, restingPose } from '../../../engine/arrange';
import { nameOf } from '../../../engine/log';
import { surroundingsOf } from '../../../engine/move';
import { firstOf } from '../../../engine/offer';
import { isShared, personAt } from '../../../engine/places';
import { isOnMap } from '../../../engine/scenery';
import type { Reader } from '../../../engine/state';
import { bearing, toward } from '../../../geometry/angle';
import { overlap } from '../../../geometry/polygon';
import { type Pose, poseOf, stanceOf } from '../../../geometry/pose';
import { standsOn } from '../../../movement/contact';
import { FACINGS, facingsToward } from '../../../world/facing';
import { gridOf } from '../../../world/scene';
import type { Unit } from '../../../world/unit';
import { isAdjacent } from '../attack/arcs';
import { bandsAboveSlow } from '../bands';
import { footprint } from '../motion';
import { type Figure, FRESH_TURN, MOST_ABOARD, SQUEEZED_IN, type Vehicle } from '../sheet';
import { crewLimitOf, isWreck, livingOf } from '../sheet/numbers';
import { isDown, PASSENGER, type Person } from '../sheet/person';
import type { BandPlay } from '../task';

type Entrance = Vehicle['entrances'][number];

const PERSON_SIZE = 4;

function figureFrom(view: Reader, vehicle: Unit<Vehicle>, person: Person, id: string): Unit<Figure> {
  const crew = [{ ...person, posts: PASSENGER.posts, strappedIn: false, state: { ...person.state, braced: false } }];
  const turn = { ...FRESH_TURN, initiative: vehicle.sheet.turn.initiative };
  const sheet: Figure = {
    kind: 'figure',
    model: `From ${vehicle.name}`.slice(0, 40).trim(),
    size: PERSON_SIZE,
    crew,
    modifiers: [],
    turn,
  };
  const owners = isShared(vehicle.sheet) ? [person.owner ?? []].flat() : vehicle.owners;
  return {
    ...vehicle,
    id,
    name: person.name,
    art: 'figure',
    owners,
    pose: { ...vehicle.pose, altitude: 0 },
    footprint: footprint(sheet, view.scene),
    sheet,
  };
}

const isShut = ({ harm }: Vehicle, { on, jammed }: Entrance): boolean =>
  jammed || harm.fallen === on || (harm.flipped && on === 'top');

/** Where someone would stand after leaving by an entrance, or null if it is blocked. */
function outside(view: Reader, vehicle: Unit<Vehicle>, entrance: Entrance): Pose | null {
  if (isShut(vehicle.sheet, entrance)) return null;
  const grid = gridOf(view.scene);
  const figure = figureFrom(view, vehicle, PASSENGER, '');
  if (entrance.on === 'top') return restingPose(view, figure);
  const around = surroundingsOf(view, figure);
  const quarter = FACINGS.indexOf(entrance.on);
  const out = Math.max(1, (quarter % 2 === 0 ? vehicle.footprint.length : vehicle.footprint.width) / 2 + 0.9);
  // A side on hexes faces between two cells.
  const spots = (grid.kind === 'square' ? [0] : [0, -20, 20]).map((by) => {
    const heading = vehicle.pose.heading + 90 * quarter + by;
    return stanceOf(grid, { ...toward(vehicle.pose, heading, out), heading, altitude: 0 });
  });
  const walled = (pose: Pose): boolean =>
    around.obstacles.some(({ id, outline }) => id !== vehicle.id && overlap([vehicle.pose, pose], outline));
  const free = spots.find((at) => isOnMap(view, at) && !standsOn(around, at) && !walled(poseOf(grid, at)));
  return free ? poseOf(grid, free) : null;
}

const wayOut = (view: Reader, vehicle: Unit<Vehicle>): Pose | undefined =>
  vehicle.sheet.entrances.flatMap((entrance) => outside(view, vehicle, entrance) ?? [])[0];

/** Ruling: nobody gets on or off at more than Slow, or in the air. */
const whyNotStep = ({ sheet, pose }: Unit<Vehicle>): string | undefined =>
  firstOf(pose.altitude > 0 && 'It is in the air', bandsAboveSlow(sheet.motion.band) > 0 && 'Too fast');

export const whyNotLeave = (view: Reader, vehicle: Unit<Vehicle>): string | undefined =>
  firstOf(whyNotStep(vehicle), !wayOut(view, vehicle) && 'Way out blocked');

/** Takes people out of a vehicle and stands them beside it, at `pose` if that is free. */
export function putOutside(play: BandPlay, id: string, members: readonly number[], pose?: Pose): void {
  const vehicle = play.unit<Vehicle>(id);
  for (const member of members) {
    let count = 1;
    while (play.get('unit', `${id} out ${count}`)) count++;
    const figure = figureFrom(play, vehicle, personAt(vehicle.sheet, member), `${id} out ${count}`);
    // With no room anywhere near, they are off the map until the GM finds some.
    if (!putAtRest(play, { ...figure, pose: pose ?? figure.pose }))
      play.put('unit', { ...figure, present: false }, figure.id);
    // Nobody gets a second turn by getting out.
    if (play.fight.on && personAt(vehicle.sheet, member).turn.done)
      play.put('fight', { ...play.fight, done: [...play.fight.done, figure.id] });
  }
  play.update<Vehicle>(id, ({ sheet }) => {
    sheet.crew = sheet.crew.filter((_, member) => !members.includes(member));
  });
}

export function leave(play: BandPlay, id: string, member: number): void {
  const vehicle = play.unit<Vehicle>(id);
  play.log({ says: [nameOf(personAt(vehicle.sheet, member)), ' gets out of ', nameOf(vehicle)] }, vehicle);
  putOutside(play, id, [member], wayOut(play, vehicle));
}

/** A friend's vehicle, or an empty one. */
export const mayBeBoarded = (figure: Unit, vehicle: Unit<Vehicle>): boolean =>
  vehicle.present &&
  !isWreck(vehicle.sheet) &&
  isAdjacent({ ...figure, pose: { ...figure.pose, altitude: vehicle.pose.altitude } }, vehicle) &&
  (vehicle.side === figure.side || livingOf(vehicle.sheet).length === 0);

export function whyNotBoard(view: Reader, figure: Unit, vehicle: Unit<Vehicle>): string | undefined {
  const { sheet } = vehicle;
  const sides: string[] = ['top', ...facingsToward(vehicle.pose.heading, bearing(vehicle.pose, figure.pose))];
  const near = sheet.entrances.filter(({ on }) => sides.includes(on));
  const walled = surroundingsOf(view, figure).obstacles.some(
    ({ id, outline }) => id !== vehicle.id && overlap([vehicle.pose, figure.pose], outline),
  );
  return firstOf(
    whyNotStep(vehicle),
    sheet.crew.length >= Math.min(MOST_ABOARD, crewLimitOf(sheet) + SQUEEZED_IN) && 'It is full',
    near.length === 0 && 'No way in this side',
    (walled || near.every((entrance) => isShut(sheet, entrance))) && 'Way in blocked',
  );
}

export function board(play: BandPlay, id: string, vehicleId: string): void {
  const figure = play.unit<Figure>(id);
  play.put('unit', null, id);
  const vehicle = play.update<Vehicle>(vehicleId, (unit) => {
    if (unit.sheet.crew.every(isDown))
      Object.assign(unit, { side: figure.side, colour: figure.colour, owners: figure.owners });
    const person = personAt(figure.sheet, 0);
    const owner = person.owner ?? figure.owners[0] ?? null;
    // Someone who boards another player's vehicle stays their own player's, and so does its crew.
    const guest = owner !== null && !unit.owners.includes(owner);
    const shared = isShared(unit.sheet);
    if (guest && !shared) for (const each of unit.sheet.crew) each.owner = unit.owners[0] ?? null;
    unit.sheet.crew.push({ ...person, name: figure.name, owner: guest || shared ? owner : null });
  });
  play.log({ says: [nameOf(figure), ' boards ', nameOf(vehicle)] }, vehicle);
}
