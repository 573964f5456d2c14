import { sum } from '../../engine/store/dice';
import type { MapEvent } from '../../engine/store/map-event';
import { turnBetween, wrap } from '../../geometry/angle';
import { between, distance } from '../../geometry/point';
import type { Pose } from '../../geometry/pose';
import type { WeaponKind } from '../../world/drawn/weapon-kind';

/** Turning this far takes as long as driving a cell. */
const DEGREES_A_CELL = 60;
const FADE_MS = 200;
/** Nobody needs to follow the traffic's move. */
const TRAFFIC_MS = 450;
const FLIGHT_MS: Record<WeaponKind, number> = {
  bullet: 280,
  shell: 340,
  rocket: 600,
  flame: 340,
  beam: 180,
  blade: 160,
};
const BEAT_MS = { tile: 300, train: 1100, impact: 120, explosion: 160, harm: 240 };

function effortsAlong(poses: readonly Pose[]): number[] {
  return poses.slice(1).map((to, i) => {
    const from = poses[i] as Pose;
    return distance(from, to) + Math.abs(turnBetween(from.heading, to.heading)) / DEGREES_A_CELL;
  });
}

/** Where a unit is once `share` of its path is driven. It passes through every pose, and turns on the spot. */
function poseAlong(poses: readonly Pose[], share: number): Pose {
  const efforts = effortsAlong(poses);
  let left = share * sum(efforts);
  for (const [i, effort] of efforts.entries()) {
    const [from, to] = [poses[i], poses[i + 1]] as [Pose, Pose];
    if (left < effort) {
      const heading = wrap(from.heading + (turnBetween(from.heading, to.heading) * left) / effort, 360);
      return { ...from, ...between(from, to, left / effort), heading };
    }
    left -= effort;
  }
  return poses.at(-1) as Pose;
}

/** Where a move has its unit once `share` of its time has passed. A shove starts fast, and a drive gathers speed. */
export function poseIn({ poses, shoved }: { poses: readonly Pose[]; shoved: boolean }, share: number): Pose {
  return poseAlong(poses, shoved ? 1 - (1 - share) ** 2 : (share + share * share * (3 - 2 * share)) / 2);
}

/** How long the next event waits for this one. A shot's is the time until it lands. */
export function durationOf(event: MapEvent, reducedMotion: boolean): number {
  if (reducedMotion) return Math.min(FADE_MS, durationOf(event, false));
  if (event.kind === 'shot') return FLIGHT_MS[event.weapon];
  if (event.kind !== 'move') return BEAT_MS[event.kind];
  if (event.together) return TRAFFIC_MS;
  const effort = sum(effortsAlong(event.poses));
  return event.shoved ? Math.min(600, 250 + effort * 20) : Math.min(900, 600 + effort * 15);
}

/** Whether an event plays at the same time as these: traffic moves together, and a blast's harm is told all at once. */
export function joins(event: MapEvent, others: readonly MapEvent[]): boolean {
  if (event.kind === 'harm') return others[0]?.kind === 'harm';
  const isAlongside = (other: MapEvent): boolean =>
    other.kind === 'move' && !!other.together && other.unit !== event.unit;
  return event.kind === 'move' && !!event.together && others.length > 0 && others.every(isAlongside);
}
