import { withArcs } from '../../../geometry/arcs';
import type { FeatureOf } from '../../../world/feature';
import { light, shade, TERRAIN, translucent } from '../../palette';
import { type Brush, shows } from '../brush';
import { wander } from '../noise';
import { beside, stationsOn, strokeStack } from './centre-line';

/** How far a track's paint may spill over its width, in grains. */
export const TRACK_SPILL = 0.6;

/** A track narrower than this many grains is a footpath, and has no ruts. */
const NARROWEST_RUTTED = 1;

const DUST = light(TERRAIN.dirt, 0.13);

/** All the dust goes down before any ruts, so that ruts cross each other at a fork. */
export function paintTracks(brush: Brush, roads: readonly FeatureOf<'road'>[], dust = DUST): void {
  const groove = shade(dust, 0.39);
  const { context, grain } = brush;
  const tracks = roads.map(({ line, width }) => ({
    width,
    stations: stationsOn(withArcs(line, Math.max(width * 4, 2 * grain)), 0.45 * grain),
  }));
  context.save();
  context.lineCap = 'round';
  for (const { stations, width } of tracks) {
    const verge = stations.map((at) => wander(brush, at, 1.6 * grain, 0.07 * grain));
    strokeStack(brush, verge, [[translucent(dust, 0.35), width + 0.3 * grain]]);
  }
  for (const { stations, width } of tracks) {
    const bed = stations.map((at) => wander(brush, at, 2.3 * grain, 0.05 * grain));
    strokeStack(brush, bed, [[dust, width * 0.9]]);
  }
  for (const { stations, width } of tracks) {
    if (width < NARROWEST_RUTTED * grain || !shows(brush, 0.14 * grain)) continue;
    for (const side of [-1, 1]) {
      const wheel = beside(stations, side * width * 0.22);
      const rut = wheel.map((at) => wander(brush, at, 6 * grain, 0.05 * grain));
      const stray = wheel.map((at) => wander(brush, at, 11 * grain, 0.3 * grain));
      strokeStack(brush, stray, [[translucent(groove, 0.16), 0.08 * grain]]);
      strokeStack(brush, rut, [
        [translucent(groove, 0.14), 0.28 * grain],
        [translucent(groove, 0.22), 0.11 * grain],
      ]);
    }
  }
  context.restore();
}
