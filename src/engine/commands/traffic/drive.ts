import { stanceOf } from '../../../geometry/pose';
import { standsOn } from '../../../movement/contact';
import { gridOf } from '../../../world/scene';
import { isPassing } from '../../../world/traffic';
import { isTraffic, type Unit } from '../../../world/unit';
import type { Play } from '../../contract/play';
import type { Ruleset } from '../../contract/ruleset';
import { surroundingsOf } from '../../space/move';
import { putAtRest } from '../../space/resting';
import { trafficSpeed } from '../../space/road/traffic-route';
import { isInPlay } from '../../space/units';
import type { Job } from '../../store/job';
import { advance, arrive, atSpeed, type Car, canDrive, pathOf, setOff } from './car';
import { drivePassing } from './passing';
import { fillOpening, fillTile } from './supply';

// Traffic is the same under any rules: it rolls nothing, hits nothing and takes no turns.

/** As the first round begins, traffic is only set going. A job that names a new tile only fills that. */
export function runTraffic(play: Play, { tile }: Extract<Job, { kind: 'traffic' }>, ruleset: Ruleset): void {
  const traffic = tile
    ? []
    : play.units().filter((unit) => isTraffic(unit) && isInPlay(unit) && canDrive(play, ruleset, unit));
  if (tile) fillTile(play, ruleset, tile.at, tile.unit);
  else if (play.fight.round <= 1) {
    for (const unit of traffic) play.put('unit', atSpeed(play, ruleset, unit, trafficSpeed(play.scene, unit)), unit.id);
    fillOpening(play, ruleset);
  } else {
    const ahead = play.units().filter((unit) => !isTraffic(unit) && isInPlay(unit) && ruleset.canAct(unit));
    // Braking for a hidden unit would give it away.
    const moving = [...traffic, ...ahead, ...play.units().filter(({ hidden }) => hidden)].map(({ id }) => id);
    const passing = traffic.filter(isPassing);
    const placed = traffic.filter((unit) => !isPassing(unit));
    drivePlaced(play, ruleset, placed, moving, [...ahead, ...passing]);
    drivePassing(play, ruleset, passing, moving);
  }
  nudgeHidden(play);
}

/** The GM's own traffic moves all at once, a cell at a time. */
function drivePlaced(play: Play, ruleset: Ruleset, traffic: Unit[], moving: string[], others: Unit[]): void {
  const cars = traffic.map((unit) => setOff(play, unit, moving));
  const step = (car: Car): boolean => advance(play, car, [...others, ...cars.map(({ unit }) => unit)]);
  while (cars.filter(step).length > 0);
  for (const car of cars) {
    const { id, pose } = play.unit(car.unit.id);
    arrive(play, ruleset, car);
    if (car.legs > 0)
      play.show({ kind: 'move', unit: id, poses: pathOf(play, pose, car), shoved: false, together: true });
  }
}

function nudgeHidden(play: Play): void {
  for (const unit of play.units().filter(({ hidden, present }) => hidden && present)) {
    const under = standsOn(surroundingsOf(play, unit), stanceOf(gridOf(play.scene), unit.pose));
    if (under && isTraffic(play.get('unit', under.id) ?? {})) putAtRest(play, unit);
  }
}
