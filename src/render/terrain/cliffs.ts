import { bearing } from '../../geometry/angle';
import { withArcs } from '../../geometry/arcs';
import { type Point, scale } from '../../geometry/point';
import type { FeatureOf } from '../../world/feature';
import { lookAt } from '../lands/looks';
import { paintBrink } from '../road/cliffs';
import type { Brush } from './brush';
import { chanceFor } from './noise';
import { lengthOf, stationsOn } from './roads/centre-line';

// Lengths are in grains.

/** How far the shadow on the floor reaches from the line. */
export const CLIFF_SPILL = 6;
/** It is drawn as large as a cliff on a road whose tiles are this wide. */
const PITCH = 8;
const SPACING = 0.7;
const TAPER = 2.5;

export function paintCliff(brush: Brush, { id, line }: FeatureOf<'cliff'>): void {
  const { context, grain, pixel } = brush;
  const corners = line.map((point) => scale(point, 1 / grain));
  const length = lengthOf(corners);
  const stations = stationsOn(withArcs(corners, 0.6), length / Math.ceil(length / SPACING + 1) + 1e-6);
  const nearest = (i: number): Point => stations[Math.min(stations.length - 1, Math.max(0, i))] as Point;
  const brink = stations.map(({ x, y }, i) => {
    const rise = Math.min(1, 0.15 + (Math.min(i, stations.length - 1 - i) * SPACING) / TAPER);
    // Taken over several stations, so that the face sweeps round a corner.
    return { x, y, down: bearing(nearest(i - 3), nearest(i + 3)) + 90, height: rise * (2 - rise), room: Infinity };
  });
  context.save();
  context.scale(grain, grain);
  paintBrink(
    { ...brush, grain: 1, pixel: pixel / grain },
    chanceFor(brush, id),
    brink,
    PITCH,
    lookAt(brush, line[0] as Point)?.cliff,
  );
  context.restore();
}
