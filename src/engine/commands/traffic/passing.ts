import { toward } from '../../../geometry/angle';
import { between, distance, dot, type Point } from '../../../geometry/point';
import type { Pose } from '../../../geometry/pose';
import { isNeutral } from '../../../world/sides';
import { cameWithTheRoad, isPassing } from '../../../world/traffic';
import type { Unit } from '../../../world/unit';
import type { Play } from '../../contract/play';
import type { Ruleset } from '../../contract/ruleset';
import { isInPlay } from '../../space/units';
import { advance, arrive, type Car, pathOf, setOff } from './car';
import { Room, racersIn } from './room';
import { comeOutOfHaze, reachOf } from './supply';

// A round's move for the traffic that the road makes. Each vehicle in turn goes as far as it can and still stop fairly.

/** In hexes: how far into the haze a vehicle is seen to drive. */
const INTO_HAZE = 2;
/** In hexes, from middle to middle. */
const TOO_NEAR = 0.8;
const MOMENTS = Array.from({ length: 11 }, (_, index) => (index + 1) / 12);

function pointAlong(path: readonly Point[], share: number): Point {
  const place = share * (path.length - 1);
  const index = Math.floor(place);
  return between(path[index] as Point, (path[index + 1] ?? path[index]) as Point, place - index);
}

/** All are shown moving at once, so two paths may cross only at different moments. */
const meet = (a: readonly Point[], b: readonly Point[]): boolean =>
  MOMENTS.some((share) => distance(pointAlong(a, share), pointAlong(b, share)) < TOO_NEAR);

const intoHaze = (pose: Pose, way: 1 | -1): Pose => ({ ...pose, ...toward(pose, pose.heading, way * INTO_HAZE) });

/** Larger for the one in front, of two in a lane. */
const lead = ({ pose }: Unit): number => dot(pose, toward({ x: 0, y: 0 }, pose.heading, 1));

function clearAway(play: Play, racers: readonly Unit[]): void {
  const reach = reachOf(play.scene);
  for (const unit of play.units()) {
    const isBystander = cameWithTheRoad(unit) && isNeutral(unit) && !play.fight.order.includes(unit.id);
    if (isBystander && unit.owners.length === 0 && racers.every(({ pose }) => distance(pose, unit.pose) > reach))
      play.put('unit', null, unit.id);
  }
}

export function drivePassing(play: Play, ruleset: Ruleset, traffic: readonly Unit[], moving: readonly string[]): void {
  const racers = play.scene.route ? racersIn(play, ruleset) : [];
  if (racers.length === 0) return;
  clearAway(play, racers);
  const room = new Room(play, ruleset, racers);
  const newcomers = comeOutOfHaze(play, ruleset, room, racers);
  const cars = [...traffic.filter(({ id }) => play.get('unit', id)), ...newcomers];
  const allMoving = [...moving, ...newcomers.map(({ id }) => id)];
  const paths: Pose[][] = [];
  for (const unit of cars.sort((a, b) => lead(b) - lead(a))) {
    // Two that have stopped across each other's way would wait for ever, so it goes round such a one.
    const isAcross = (other: Unit): boolean =>
      isPassing(other) && other.pose.heading !== unit.pose.heading && ruleset.speedOf(play, other) === 0;
    const car = setOff(
      play,
      unit,
      allMoving.filter((id) => !isAcross(play.get('unit', id) ?? unit)),
    );
    const others = play.units().filter((other) => isInPlay(other) && allMoving.includes(other.id));
    const stops = [{ ...car }];
    while (advance(play, car, others)) stops.push({ ...car });
    const shownFor = (stop: Car): Pose[] => [
      ...(newcomers.includes(unit) ? [intoHaze(unit.pose, -1)] : []),
      ...pathOf(play, unit.pose, stop),
      ...(stop.unit.present ? [] : [intoHaze(stop.unit.pose, 1)]),
    ];
    const suits = (stop: Car): boolean =>
      (!stop.unit.present || room.isFair(stop.unit, unit.pose)) && !paths.some((path) => meet(path, shownFor(stop)));
    const stop = stops.findLast((each) => each.legs === 0 || suits(each)) as Car;
    const poses = shownFor(stop);
    paths.push(poses);
    const { id, art, colour, footprint } = unit;
    const move = { kind: 'move', unit: id, poses, shoved: false, together: true } as const;
    if (stop.unit.present) {
      arrive(play, ruleset, stop.legs === car.legs ? car : stop);
      if (poses.length > 1) play.show(move);
    } else {
      play.show({ ...move, looks: { art, colour, footprint } });
      play.put('unit', null, id);
    }
  }
}
