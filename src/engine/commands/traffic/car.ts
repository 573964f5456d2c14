import { type Pose, poseOf } from '../../../geometry/pose';
import { touchedBy } from '../../../movement/contact';
import { distanceOf } from '../../../movement/step';
import { effectOf } from '../../../world/hazard';
import { obstaclesFor } from '../../../world/obstacle';
import { gridOf } from '../../../world/scene';
import type { Unit } from '../../../world/unit';
import { enterHazards } from '../../contract/hazards/leg';
import { advancesOf } from '../../contract/hazards/meetings';
import type { Play } from '../../contract/play';
import { type Ruleset, speedUnitOf } from '../../contract/ruleset';
import { meetWater } from '../../contract/water';
import { isOnFoot } from '../../space/road/lane';
import {
  costOf,
  drivesOff,
  endOf,
  hazardsUnder,
  type Leg,
  trafficRoute,
  trafficSpeed,
} from '../../space/road/traffic-route';
import type { Reader } from '../../store/state';
import { sheetAtSpeed } from '../encounters/travelling-sheet';

// One vehicle of the traffic, in the course of a round's move.

export interface Car {
  /** Where it has got to. */
  unit: Unit;
  route: Leg[];
  /** How many legs it has driven. */
  legs: number;
  /** How far it may still go. */
  left: number;
  /** The id of the hidden deep water that it has stopped at. */
  water?: string;
}

const drivenBy = ({ route, legs }: Car): Leg => route.slice(0, legs).flat();

export const pathOf = (view: Reader, from: Pose, car: Car): Pose[] => [
  from,
  ...drivenBy(car).map(({ to }) => poseOf(gridOf(view.scene), to, from.altitude)),
];

/** Its own rules say whether it could go at all, as a wreck or a car with no wheels could not. People who get out stand by. */
export function canDrive(view: Reader, ruleset: Ruleset, unit: Unit): boolean {
  if (!ruleset.canAct(unit) || isOnFoot(unit)) return false;
  if (ruleset.speedOf(view, unit) > 0) return true;
  const sheet = sheetAtSpeed(view, ruleset, unit, trafficSpeed(view.scene, unit));
  return ruleset.speedOf(view, { ...unit, sheet }) > 0;
}

/** It finds a way round every unit but those that are `moving`. */
export function setOff(view: Reader, unit: Unit, moving: readonly string[]): Car {
  const speed = trafficSpeed(view.scene, unit);
  // It looks far enough ahead to pull out in time.
  const route = trafficRoute(view, unit, speed + Math.ceil(2 * unit.footprint.length) + 2, moving);
  return { unit, route, legs: 0, left: speed };
}

/** Drives one leg, if that leaves a cell clear in front. */
export function advance(view: Reader, car: Car, others: readonly Unit[]): boolean {
  const [leg, next] = car.route.slice(car.legs);
  if (!leg || car.left <= 0) return false;
  const { footprint, pose } = car.unit;
  const around = { grid: gridOf(view.scene), footprint, obstacles: obstaclesFor(car.unit, [], others) };
  const leaves = drivesOff(view, car.unit, endOf(leg));
  if (!next && !leaves) return false;
  if ([...leg, ...(next ?? [])].some(({ from, step }) => touchedBy(around, from, step).length > 0)) return false;
  const ground = hazardsUnder(view, car.unit, endOf(leg));
  // Its route goes round any deep or harmful ground that is not hidden.
  const water = ground.find((hazard) => effectOf(hazard) === 'deep');
  if (water) {
    car.water = water.id;
    return false;
  }
  car.unit = { ...car.unit, pose: poseOf(around.grid, endOf(leg), pose.altitude), present: !leaves };
  car.legs++;
  car.left = ground.map(effectOf).includes('harmful') ? 0 : car.left - costOf(view, car.unit, leg);
  return true;
}

/** The rules then count it as moving, when it is shot at or struck. */
export function atSpeed(view: Reader, ruleset: Ruleset, unit: Unit, cells: number): Unit {
  return speedUnitOf(ruleset, view.scene) && ruleset.speedOf(view, unit) !== Math.round(cells)
    ? { ...unit, sheet: sheetAtSpeed(view, ruleset, unit, Math.round(cells)) }
    : unit;
}

/** Stores where it has got to, and sets off the hazards on its way. */
export function arrive(play: Play, ruleset: Ruleset, car: Car): void {
  const before = play.unit(car.unit.id);
  const driven = drivenBy(car);
  play.put('unit', atSpeed(play, ruleset, car.unit, distanceOf(driven)), before.id);
  const steps = driven.map(({ step }) => step);
  enterHazards(play, before, advancesOf(play, before, steps));
  if (car.water) meetWater(play, before.id, car.water);
}
