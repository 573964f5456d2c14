import { bearing, toward, turnBetween } from '../../geometry/angle';
import { between, distance, type Point } from '../../geometry/point';
import type { Pose } from '../../geometry/pose';
import type { Skid } from '../../world/traces/trace';

const ROUNDINGS = 3;
/** In cells. A skid fades in and out over this much of each end. */
const FADE = 1.2;

/** A point of a tyre's line, and how dark it is there, from 0 to 1. */
export interface Smear extends Point {
  strength: number;
}

function halfway(from: Pose, to: Pose, share: number): Pose {
  return {
    ...from,
    ...between(from, to, share),
    heading: from.heading + turnBetween(from.heading, to.heading) * share,
  };
}

/** A path turns on the spot, and a tyre does not. */
function rounded(poses: readonly Pose[], times: number): readonly Pose[] {
  if (times === 0) return poses;
  const cuts = poses.slice(1).flatMap((to, i) => [0.25, 0.75].map((share) => halfway(poses[i] as Pose, to, share)));
  return rounded([poses[0] as Pose, ...cuts, poses.at(-1) as Pose], times - 1);
}

/** The line of each rear tyre, `gauge` cells apart. */
export function tyreLines({ poses, art }: Skid, gauge: number): Smear[][] {
  const path = rounded(
    poses.filter((pose, i) => i === 0 || distance(pose, poses[i - 1] as Pose) > 0),
    ROUNDINGS,
  );
  const along = [0];
  for (const [i, to] of path.slice(1).entries()) along.push((along[i] as number) + distance(path[i] as Pose, to));
  const length = along.at(-1) as number;
  return (art === 'bike' ? [0] : [-gauge / 2, gauge / 2]).map((offset) =>
    path.map((pose, i) => {
      const course = bearing(path[i - 1] ?? pose, path[i + 1] ?? pose);
      const fromEnd = Math.min(along[i] as number, 2 * (length - (along[i] as number)));
      return { ...toward(pose, course + 90, offset), strength: Math.min(1, fromEnd / Math.min(FADE, length / 2)) };
    }),
  );
}
