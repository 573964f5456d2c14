import type { Grid } from '../../geometry/grid';
import type { Box } from '../../geometry/polygon';
import type { Surroundings } from '../../movement/contact';
import { MAX_CELLS } from '../../movement/plan';
import { type Obstacle, obstaclesFor, sceneryObstacles } from '../../world/obstacle';
import { gridOf, isRollingRoad } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Reader } from '../store/state';
import { featuresNear } from './scenery';

/** Further than any move, with the run that it forces next. */
const FURTHEST = { road: 70, fixed: 2 * MAX_CELLS };
/** A move is rounded to whole steps, and starts at the centre of a cell. */
const SLACK = 3;

/** What a unit could hit. Scenery is looked up as it is needed, so a contact test costs by what is near it. */
export class Vicinity implements Surroundings {
  readonly grid: Grid;
  readonly footprint: Unit['footprint'];
  private readonly others: Obstacle[];
  private everything: Obstacle[] | undefined;

  constructor(
    private readonly view: Reader,
    private readonly unit: Unit,
    through: readonly string[],
  ) {
    this.grid = gridOf(view.scene);
    this.footprint = unit.footprint;
    this.others = obstaclesFor(
      unit,
      [],
      view.all('unit').filter(({ id }) => !through.includes(id)),
    );
  }

  get obstacles(): Obstacle[] {
    this.everything ??= this.within(FURTHEST[isRollingRoad(this.view.scene) ? 'road' : 'fixed']);
    return this.everything;
  }

  /** All the units, and the scenery that a move of so many cells could touch. */
  within(cells: number): Obstacle[] {
    const { pose, footprint } = this.unit;
    const reach = cells + SLACK + Math.hypot(footprint.length, footprint.width) / 2;
    return pose.altitude > 0 ? this.others : sceneryObstacles(featuresNear(this.view, pose, reach)).concat(this.others);
  }

  near(box: Box): Obstacle[] {
    if (isRollingRoad(this.view.scene) || this.unit.pose.altitude > 0) return this.obstacles;
    return sceneryObstacles(this.view.featuresIn(box)).concat(this.others);
  }
}
