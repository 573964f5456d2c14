import { poseOf, stanceOf } from '../../geometry/pose';
import { standsOn, touchedBy } from '../../movement/contact';
import { distanceOf } from '../../movement/step';
import { effectOf } from '../../world/hazard';
import { obstaclesFor } from '../../world/obstacle';
import { gridOf } from '../../world/scene';
import { isTraffic, type Unit } from '../../world/unit';
import { enterHazards } from '../contract/hazards/leg';
import { advancesOf } from '../contract/hazards/meetings';
import type { Play } from '../contract/play';
import type { Ruleset } from '../contract/ruleset';
import { speedUnitOf } from '../contract/ruleset';
import { meetWater } from '../contract/water';
import { isOnFoot } from '../space/lane';
import { leavesMap, surroundingsOf } from '../space/move';
import { putAtRest } from '../space/resting';
import { costOf, endOf, hazardsUnder, type Leg, trafficRoute, trafficSpeed } from '../space/traffic-route';
import { isInPlay } from '../space/units';
import type { Reader } from '../store/state';
import { sheetAtSpeed } from './encounters/travelling-sheet';

// Traffic is the same under any rules: it rolls nothing, hits nothing and takes no turns.

interface Car {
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

/** Its own rules say whether it could go at all, as a wreck or a car with no wheels could not. People who get out stand by. */
function canDrive(play: Play, ruleset: Ruleset, unit: Unit): boolean {
  if (!ruleset.canAct(unit) || isOnFoot(unit)) return false;
  const sheet = sheetAtSpeed(play, ruleset, unit, trafficSpeed(play.scene, unit));
  return ruleset.speedOf(play, { ...unit, sheet }) > 0;
}

/** Drives one leg, if that leaves a cell clear in front. */
function advance(view: Reader, car: Car, others: readonly Unit[]): boolean {
  const { scene } = view;
  const [leg, next] = car.route.slice(car.legs);
  const [last] = leg?.slice(-1) ?? [];
  if (!leg || !last || car.left <= 0) return false;
  const { footprint, pose } = car.unit;
  const around = { grid: gridOf(scene), footprint, obstacles: obstaclesFor(car.unit, [], others) };
  const leaves = leavesMap(scene, last);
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
function atSpeed(play: Play, ruleset: Ruleset, unit: Unit, cells: number): Unit {
  return speedUnitOf(ruleset, play.scene)
    ? { ...unit, sheet: sheetAtSpeed(play, ruleset, unit, Math.round(cells)) }
    : unit;
}

/** All the traffic moves at once, a cell at a time. As the first round begins, it is only set going. */
export function driveTraffic(play: Play, ruleset: Ruleset): void {
  const { scene } = play;
  const units = play.all('unit');
  const traffic = units.filter((unit) => isTraffic(unit) && isInPlay(unit) && canDrive(play, ruleset, unit));
  if (play.fight.round <= 1) {
    for (const unit of traffic) play.put('unit', atSpeed(play, ruleset, unit, trafficSpeed(scene, unit)), unit.id);
    return;
  }
  const ahead = units.filter((unit) => !isTraffic(unit) && isInPlay(unit) && ruleset.canAct(unit));
  // Braking for a hidden unit would give it away.
  const hidden = units.filter((unit) => unit.hidden);
  const moving = [...traffic, ...ahead, ...hidden].map(({ id }) => id);
  const cars = traffic.map((unit): Car => {
    const speed = trafficSpeed(scene, unit);
    // It looks far enough ahead to pull out in time.
    const route = trafficRoute(play, unit, speed + Math.ceil(2 * unit.footprint.length) + 2, moving);
    return { unit, route, legs: 0, left: speed };
  });

  const step = (car: Car): boolean => advance(play, car, [...ahead, ...cars.map(({ unit }) => unit)]);
  while (cars.filter(step).length > 0);

  for (const car of cars) {
    const before = play.unit(car.unit.id);
    const { id, pose } = before;
    const driven = drivenBy(car);
    play.put('unit', atSpeed(play, ruleset, car.unit, distanceOf(driven)), id);
    const poses = [pose, ...driven.map(({ to }) => poseOf(gridOf(scene), to, pose.altitude))];
    if (driven.length > 0) play.show({ kind: 'move', unit: id, poses, shoved: false, together: true });
    const steps = driven.map(({ step }) => step);
    enterHazards(play, before, advancesOf(play, before, steps));
    if (car.water) meetWater(play, id, car.water);
  }
  for (const unit of hidden) {
    const under = unit.present && standsOn(surroundingsOf(play, unit), stanceOf(gridOf(scene), unit.pose));
    if (under && cars.some((car) => car.unit.id === under.id)) putAtRest(play, unit);
  }
}
