import { addCells, type Cell } from '../../../geometry/grid';
import { distance } from '../../../geometry/point';
import { type Pose, poseOf, stanceOf } from '../../../geometry/pose';
import { laneOf, type Surroundings, standsOn } from '../../../movement/contact';
import { HEXES } from '../../../road-tiles/lattice';
import type { Road } from '../../../road-tiles/road';
import { effectOf } from '../../../world/hazard';
import { type Obstacle, sceneryObstacles, unitObstacle } from '../../../world/obstacle';
import { isTraffic, type Unit } from '../../../world/unit';
import type { Ruleset } from '../../contract/ruleset';
import { stridesFrom } from '../../space/move';
import { hazardsUnder } from '../../space/road/traffic-route';
import { featuresNear, roadOf } from '../../space/scenery';
import { isInPlay } from '../../space/units';
import type { Reader } from '../../store/state';

// Where the road's own traffic may come to rest: never where it would be unfair.

/** In hexes. A driver whose forced move ends just short of a car still has room to turn. */
const MARGIN = 2;
/** In hexes: further than anything that could close a hex beside a car. */
const NEARBY = 4;

/** Those who take turns. Traffic that made way for one whom the players cannot see would give it away. */
export const racersIn = (view: Reader, ruleset: Ruleset, also?: string): Unit[] =>
  view
    .units()
    .filter((unit) => isInPlay(unit) && !isTraffic(unit) && ruleset.canAct(unit))
    .filter(({ id, fogged }) => id === also || (!fogged && view.fight.order.includes(id)));

export class Room {
  /** For each racer, the ground that it will cover if it does not steer. */
  private readonly runs: Obstacle[][];
  private readonly road: Road;

  constructor(
    private readonly view: Reader,
    ruleset: Ruleset,
    racers: readonly Unit[],
  ) {
    this.road = roadOf(view) as Road;
    this.runs = racers.map((unit) => {
      const cells = Math.ceil(ruleset.speedOf(view, unit));
      const steps = ruleset.roads?.unsteered(view, unit, cells + MARGIN) ?? [];
      return laneOf({ grid: HEXES, footprint: unit.footprint, obstacles: [] }, stridesFrom(view.scene, unit, steps));
    });
  }

  /** A racer that was already heading for it where it `was` is no worse off. */
  isFair(car: Unit, was?: Pose): boolean {
    const isIn = (run: Obstacle[], pose: Pose): boolean => isUnder({ ...car, pose }, run);
    if (this.runs.some((run) => isIn(run, car.pose) && !(was && isIn(run, was)))) return false;
    const at = HEXES.cellAt(car.pose);
    return HEXES.directions.every((_, way) => this.road.crossing(at, way) !== 'ramp') && this.leavesAWayPast(car);
  }

  /** If the open hexes round it are all in one arc, then whatever could be reached through its hex still can. */
  private leavesAWayPast(car: Unit): boolean {
    const { view, road } = this;
    const standing = view.units().filter((unit) => unit.id !== car.id && isInPlay(unit) && this.staysPut(unit));
    const obstacles = [
      ...sceneryObstacles(featuresNear(view, car.pose, NEARBY)),
      ...standing.filter(({ pose }) => distance(pose, car.pose) < NEARBY).map(unitObstacle),
    ];
    const at = stanceOf(HEXES, car.pose);
    const isOpen = (cell: Cell): boolean => {
      const stance = { ...cell, facing: at.facing };
      const isBarred = hazardsUnder(view, car, stance).some((each) => !each.hidden && effectOf(each) === 'deep');
      return road.isRoad(cell) && !isBarred && !isUnder({ footprint: PASSER, pose: poseOf(HEXES, stance) }, obstacles);
    };
    const open = HEXES.directions.map((way) => isOpen(addCells(at, way)));
    return open.filter((each, way) => each && !open.at(way - 1)).length <= 1;
  }

  private staysPut(unit: Unit): boolean {
    return isTraffic(unit) || !(unit.fogged || this.view.fight.order.includes(unit.id));
  }
}

/** About a car. */
const PASSER = { length: 0.8, width: 0.5, height: 2 };

export function isUnder({ footprint, pose }: Pick<Unit, 'footprint' | 'pose'>, obstacles: Obstacle[]): boolean {
  const around: Surroundings = { grid: HEXES, footprint, obstacles };
  return standsOn(around, stanceOf(HEXES, pose)) !== undefined;
}
