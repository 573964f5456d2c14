import type { Cell } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import type { Box, Polygon } from '../../geometry/polygon';
import type { NewFeature } from '../../world/scenery';
import type { Roadway } from '../tile';

/** A tile's place, which is all that is known of it before it is laid. */
export interface Place {
  /** The scene's. Key every random series on it and on where a thing is, so that a road changes only what it cuts. */
  seed: number;
  at: Cell;
  pitch: number;
  centre: Point;
  outline: Polygon;
  box: Box;
  /** The middles of its six edges, where ways meet those of the next tile. */
  gates: Point[];
}

/** A place, and the room that is left on it by its roads, cliffs, extras and ways. */
export interface Plot extends Place {
  /** None, until it is laid. */
  roads: readonly Roadway[];
  /** Whether it has no set piece, cliff or extra. */
  isPlain: boolean;
  /** The ground that must stay open. */
  clearings: readonly Polygon[];
  /** How far a point is from the nearest clearing. It is 0 inside one. */
  room(point: Point): number;
  /** Whether a shape lies wholly on the tile, and off every clearing. */
  fits(outline: Polygon): boolean;
  /**
   * The convex parts of a convex shape that fit, largest first and without slivers. They stay `margin` from the
   * clearings and `inset` from the border. With no inset, they meet the parts that the next tile cuts from that shape.
   */
  cut(outline: Polygon, margin?: number, inset?: number): Polygon[];
  /** Points about `spacing` apart on both sides of each road, `out` cells beyond its edge, and on no other road. */
  roadside(spacing: number, out: number): (Point & { degrees: number; side: number; road: Roadway })[];
}

export type Stretch = Pick<Box, 'left' | 'right'>;

/** What stands where in one land. */
export interface Layout {
  /** How far solids keep from the edge of a road, in cells. */
  verge: number;
  /**
   * The middle lines of the ways across a tile, which are kept `WAY_WIDTH` wide. They must join all six gates. Without
   * this, a way runs straight from each gate to the centre.
   */
  ways?(place: Place): Point[][];
  /** Gates that lie in open water, on both their tiles. No way needs to reach one, unless the tile is entered by it. */
  shutGates?(place: Place): Point[];
  /**
   * About 25 features at most. Of these, a solid or deep water that does not fit is dropped, and so is anything whose
   * middle is on another tile or in another land. The rest are rounded and given ids. `unmixed` is where no tile has
   * another land's ways or scenery.
   */
  scenery(plot: Plot, unmixed: Stretch): NewFeature[];
}
