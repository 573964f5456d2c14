import type { Point } from '../../geometry/point';
import type { Box, Polygon } from '../../geometry/polygon';
import type { Layout } from '../../road-tiles/lands/layout';
import type { FeatureOf } from '../../world/feature';
import type { Hazard } from '../../world/hazard';
import type { Mass } from '../../world/lands/mass';
import type { Stretch } from '../road/stretches';
import type { Brush } from '../terrain/brush';

/** How far a mass's paint, shadow and glow may reach outside its outline, in grains. */
export const MASS_SPILL = 3.5;

/** How far a mass that `joins` may change the paint of others, in grains. */
export const JOIN_REACH = 6.5;

/** The roads in view. `bands` gives the ground within a margin of them, to fill as one shape with `coat`. */
export interface Roads {
  stretches: Stretch[];
  bands(margin: number): Polygon[];
}

/** Each painter that is given takes the place of the usual one. They are called in this order. */
export interface RoadLook {
  asphalt: string;
  marking: string;
  barrier: string;
  verge: string;
  /** All that is outside the asphalt: the verge and the barrier. It may reach 2 cells from the road. */
  paintSides?(brush: Brush, roads: Roads): void;
  /** Dashes and lane lines, over the asphalt and its wear. */
  paintMarkings?(brush: Brush, roads: Roads): void;
  /** Whatever lies on top, such as drifted sand. */
  paintOver?(brush: Brush, roads: Roads): void;
}

export interface CliffLook {
  /** From the top down. */
  strata: [string, string, string];
  rim: string;
  scree: string;
}

/**
 * How one land is painted, on a road or on a fixed map. Every painter must give the same pixels whatever box it is
 * asked for. What glows at night goes through `afterDark` or `shine`.
 */
export interface Look {
  /** For the land that is not yet laid. */
  layout: Layout;
  /** The colour of the air over that land, by day. */
  haze: string;
  /** Its skyline is the view, so beside the road its haze is thin and does not blur. */
  hasClearAir?: boolean;
  road: RoadLook;
  cliff: CliffLook;
  /** The colour of its boulders and its rubble. */
  stone?: string;
  /** The colour of sand that slows. */
  sand?: string;
  /** Its masses are painted as one where they touch, even across the border of a tile that is not yet laid. */
  joins?: true;
  /** A fixed map's streets and tracks, in place of the usual ones. */
  paintRoads?(brush: Brush, roads: readonly FeatureOf<'road'>[]): void;
  /** Covers the box. `pitch` is that of a rolling road, and is missing on a fixed map. */
  paintGround(brush: Brush, box: Box, pitch?: number): void;
  /** Flat or plainly low things. `room` is the radius of the free ground round a point, and is negative where there is none. */
  paintDecoration(brush: Brush, box: Box, room: (point: Point) => number): void;
  /** This land's standing masses near the view, with their shadows. They come together, so that those that touch can merge. */
  paintMasses(brush: Brush, masses: readonly Mass[]): void;
  /** What a destroyed mass leaves, flat on the ground and under its loose rubble. */
  paintRemains?(brush: Brush, mass: Mass): void;
  /** Deep water that has a `quay`, all together. Only the docks have this. */
  paintBasins?(brush: Brush, basins: readonly Hazard[]): void;
}
