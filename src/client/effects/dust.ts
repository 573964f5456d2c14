import { featuresInBox, roadOf } from '../../engine/space/scenery';
import type { MapEvent } from '../../engine/store/map-event';
import type { Reader } from '../../engine/store/state';
import { toward } from '../../geometry/angle';
import { distance, nearestOnSegment, type Point } from '../../geometry/point';
import { boxAround, sidesOf } from '../../geometry/polygon';
import { encloses } from '../../geometry/ring';
import type { Blow } from '../../world/drawn/effect';
import { gridOf } from '../../world/scene';
import { poseIn } from './timing';

const MOST_PUFFS = 16;
const PUFFS_A_CELL = 2.5;

/** The dust that a move leaves behind it, if any. */
export function dustOf(
  move: MapEvent & { kind: 'move' },
  flight: number,
  dusty: (point: Point) => boolean,
): Blow | null {
  const [start, end] = [poseIn(move, 0), poseIn(move, 1)];
  const count = Math.min(MOST_PUFFS, Math.floor(distance(start, end) * PUFFS_A_CELL));
  const puffs = Array.from({ length: count }, (_, i) => i / count).flatMap((share) => {
    const pose = poseIn(move, share);
    return pose.altitude === 0 && dusty(pose) ? { ...toward(pose, pose.heading, -0.6), after: share * flight } : [];
  });
  return puffs.length > 0 ? { kind: 'dust', at: { x: start.x, y: start.y, unit: move.unit }, puffs, flight } : null;
}

/** Whether a point is off the road, on bare ground. Nothing is known of the ground in the GM's own picture. */
export function isDusty(view: Reader, point: Point): boolean {
  const road = roadOf(view);
  if (road) return !road.isRoad(gridOf(view.scene).cellAt(point));
  if (view.scene.backdrop) return false;
  return !featuresInBox(view, boxAround([point])).some((feature) => {
    if (feature.kind === 'area')
      return ['paving', 'water'].includes(feature.surface) && encloses(feature.outline, point);
    if (feature.kind !== 'road' || feature.surface === 'track') return false;
    const legs = sidesOf(feature.line).slice(0, -1);
    return legs.some((leg) => distance(point, nearestOnSegment(point, ...leg)) <= feature.width / 2);
  });
}
