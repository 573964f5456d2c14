import { type Cell, direction, directionNear, type Grid } from './grid';
import type { Point } from './point';
import { type Polygon, rectangle } from './polygon';

export interface Pose extends Point {
  /** Compass degrees. */
  heading: number;
  /** 0 is the ground. Only things at one altitude collide. */
  altitude: number;
}

/** A rectangle centred on its pose, in cells. */
export interface Footprint {
  length: number;
  width: number;
}

/** A pose as the grid sees it: a cell, and the number of a direction. */
export interface Stance extends Cell {
  facing: number;
}

export function outlineAt(footprint: Footprint, pose: Point & { heading: number }): Polygon {
  return rectangle(pose, footprint.length, footprint.width, pose.heading);
}

export function stanceOf(grid: Grid, pose: Pose): Stance {
  return { ...grid.cellAt(pose), facing: directionNear(grid, pose.heading) };
}

export function poseOf(grid: Grid, stance: Stance, altitude = 0): Pose {
  return { ...grid.centre(stance), heading: direction(grid, stance.facing).degrees, altitude };
}
