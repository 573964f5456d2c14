import type { Pose, Stance, Unit } from '../../kit';
import {
  areFriends,
  Boarding,
  bearing,
  FACINGS,
  facingsToward,
  firstOf,
  gridOf,
  isOnMap,
  isShared,
  MAX_NAME_LETTERS,
  nameOf,
  overlap,
  personAt,
  poseOf,
  restingPose,
  sheetIfKnown,
  stanceOf,
  standsOn,
  surroundingsOf,
  toward,
  waterAt,
} from '../../kit';
import { isAdjacent } from '../attack/arcs';
import { bandsAboveSlow } from '../bands';
import { footprint } from '../motion';
import type { SeenUnit } from '../public-sheet';
import { isOut, publicSheetOf } from '../public-sheet';
import { FRESH_TURN, MAX_ABOARD, type Pedestrian, type Sheet, SQUEEZED_IN, type Vehicle } from '../sheet';
import type { HouseRules } from '../sheet/house';
import { MAX_TALENTS } from '../sheet/modifier';
import { crewLimitOf } from '../sheet/numbers';
import { isDown, PASSENGER, type Person } from '../sheet/person';
import type { BandPlay, TableView } from '../task';
import { TEMPLATES } from '../templates';
import { fixGunners, withFormerPosts, withoutPosts } from './posts';

type Entrance = Vehicle['entrances'][number];

const PERSON_SIZE = 4;

const isFigureName = (name: string): boolean => TEMPLATES.some((template) => template.name === name);

/** The names in ready-made crews, such as "Driver", which say nothing once they are off the vehicle. */
const JOB_NAMES: ReadonlySet<string> = new Set(
  [PASSENGER, ...TEMPLATES.flatMap(({ sheet }) => sheet.crew)]
    .map(({ name }) => name)
    .filter((name) => !isFigureName(name)),
);

function nameOnFoot({ name }: Person, vehicle: SeenUnit): string {
  const job = `’s ${name}`;
  return JOB_NAMES.has(name) ? vehicle.name.slice(0, MAX_NAME_LETTERS - job.length) + job : name;
}

function onFoot({ afoot, ...person }: Person, vehicle: Unit<Vehicle>): Pedestrian {
  return {
    kind: 'figure',
    // They may be seen before their vehicle is.
    model: (vehicle.hidden || vehicle.fogged ? 'Crew' : `From ${vehicle.name}`).slice(0, 40).trim(),
    size: PERSON_SIZE,
    crew: [{ ...withoutPosts(person, vehicle.id), state: { ...person.state, braced: false } }],
    modifiers: [],
    ...afoot,
    turn: { ...FRESH_TURN, initiative: vehicle.sheet.turn.initiative },
  };
}

function seat({ name, owners, sheet: own }: Unit<Pedestrian>, vehicle: Unit<Vehicle>): void {
  const person = personAt(own, 0);
  const owner = person.owner ?? owners[0] ?? null;
  // Someone who boards another player's vehicle stays their own player's, and so does its crew.
  const guest = owner !== null && !vehicle.owners.includes(owner);
  const shared = isShared(vehicle.sheet);
  if (guest && !shared) for (const each of vehicle.sheet.crew) each.owner = vehicle.owners[0] ?? null;
  vehicle.sheet.crew.push({
    ...withFormerPosts({ ...person, posts: PASSENGER.posts }, vehicle.sheet, vehicle.id),
    afoot: { model: own.model, size: own.size },
    talents: [...person.talents, ...own.modifiers],
    name,
    owner: guest || shared ? owner : null,
  });
}

export const BOARDING = new Boarding<Vehicle, Pedestrian, HouseRules>({
  isDown,
  keepsInitiative: true,
  seat,
  holdPosts: fixGunners,
  onFoot,
  nameOnFoot,
  footprint,
  hasHadTurn: ({ turn }) => turn.done,
});

const isShut = ({ harm }: Vehicle, { on, jammed }: Entrance): boolean =>
  jammed || harm.fallen === on || (harm.flipped && on === 'top');

/** Where someone would stand after leaving by an entrance, or null if it is blocked. */
function outside(view: TableView, vehicle: Unit<Vehicle>, entrance: Entrance): Pose | null {
  if (isShut(vehicle.sheet, entrance)) return null;
  const grid = gridOf(view.scene);
  const figure = BOARDING.pedestrianOf(view, vehicle, PASSENGER);
  if (entrance.on === 'top') return restingPose(view, figure);
  const around = surroundingsOf(view, figure);
  const quarter = FACINGS.indexOf(entrance.on);
  const out = Math.max(1, (quarter % 2 === 0 ? vehicle.footprint.length : vehicle.footprint.width) / 2 + 0.9);
  // A side on hexes faces between two cells.
  const stances = (grid.kind === 'square' ? [0] : [0, -20, 20]).map((by) => {
    const heading = vehicle.pose.heading + 90 * quarter + by;
    return stanceOf(grid, { ...toward(vehicle.pose, heading, out), heading, altitude: 0 });
  });
  const walled = (pose: Pose): boolean =>
    around.obstacles.some(({ id, outline }) => id !== vehicle.id && overlap([vehicle.pose, pose], outline));
  const isDry = (at: Stance): boolean => isOnMap(view, at) && !waterAt(view, figure, grid.centre(at));
  const free = stances.find((at) => isDry(at) && !standsOn(around, at) && !walled(poseOf(grid, at)));
  return free ? poseOf(grid, free) : null;
}

const wayOut = (view: TableView, vehicle: Unit<Vehicle>): Pose | undefined =>
  vehicle.sheet.entrances.flatMap((entrance) => outside(view, vehicle, entrance) ?? [])[0];

/** Ruling: nobody gets on or off at more than Slow, or in the air. */
const whyNotStep = (unit: SeenUnit): string | undefined =>
  firstOf(
    unit.pose.altitude > 0 && 'It is in the air',
    bandsAboveSlow(publicSheetOf(unit).band ?? 'stationary') > 0 && 'Too fast',
  );

export const whyNotLeave = (view: TableView, vehicle: Unit<Vehicle>): string | undefined =>
  firstOf(whyNotStep(vehicle), !wayOut(view, vehicle) && 'Way out blocked');

export const leave = (play: BandPlay, id: string, member: number): void =>
  BOARDING.getOut(play, id, [member], { pose: wayOut(play, play.unit(id, 'vehicle')) });

/** A friend's vehicle, or an empty one. */
export function mayBeBoarded(figure: SeenUnit, vehicle: SeenUnit): boolean {
  const { drive, abandoned } = publicSheetOf(vehicle);
  const free = drive !== 'on foot' && !isOut(vehicle) && (areFriends(figure, vehicle) || abandoned);
  const below = { ...figure, pose: { ...figure.pose, altitude: vehicle.pose.altitude } };
  return free && vehicle.present && (figure.hidden || !vehicle.hidden) && isAdjacent(below, vehicle);
}

/** An enemy's entrances are not known until they are tried. */
export function whyNotBoard(view: TableView, figure: Unit<Sheet>, vehicle: SeenUnit): string | undefined {
  if (personAt(figure.sheet, 0).talents.length + figure.sheet.modifiers.length > MAX_TALENTS)
    return `Over ${MAX_TALENTS} talents and modifiers`;
  const sheet = sheetIfKnown(vehicle);
  if (sheet?.kind !== 'vehicle') return whyNotStep(vehicle);
  const sides: string[] = ['top', ...facingsToward(vehicle.pose.heading, bearing(vehicle.pose, figure.pose))];
  const near = sheet.entrances.filter(({ on }) => sides.includes(on));
  const walled = surroundingsOf(view, figure).obstacles.some(
    ({ id, outline }) => id !== vehicle.id && overlap([vehicle.pose, figure.pose], outline),
  );
  return firstOf(
    whyNotStep(vehicle),
    sheet.crew.length >= Math.min(MAX_ABOARD, crewLimitOf(sheet) + SQUEEZED_IN) && 'It is full',
    near.length === 0 && 'No way in this side',
    (walled || near.every((entrance) => isShut(sheet, entrance))) && 'Way in blocked',
  );
}

export function board(play: BandPlay, id: string, vehicleId: string): void {
  const figure = play.unit(id, 'figure');
  const person = personAt(figure.sheet, 0);
  const name = figure.name === nameOnFoot(person, play.unit(vehicleId)) ? person.name : figure.name;
  const vehicle = BOARDING.putAboard(play, { ...figure, name }, vehicleId);
  play.log({ says: [nameOf(figure), ' boards ', nameOf(vehicle)] }, vehicle);
}
