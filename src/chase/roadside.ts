import type { Play } from '../engine/contract/play';
import { isInPlay } from '../engine/space/units';
import type { Reader } from '../engine/store/state';
import { toward } from '../geometry/angle';
import { distance } from '../geometry/point';
import { type Pose, poseOf } from '../geometry/pose';
import type { Stride } from '../movement/step';
import { HEXES } from '../road-tiles/lattice';
import { areEnemies, holdsFire } from '../world/sides';
import type { Unit } from '../world/unit';
import { packIn } from './pack-record';
import type { ChaseRules } from './rules';

export const posesAlong = (driven: readonly Stride[]): Pose[] => driven.map(({ to }) => poseOf(HEXES, to));

/** Where a rider comes nearest to a roadside enemy. `index` is the place of `pose` in its path. */
export interface Passing {
  shooter: Unit;
  pose: Pose;
  index: number;
}

/** Two hexes that are equally near differ by rounding. */
const NEARER_BY = 1e-6;

/** One that is ordered to flee or to hold fire starts no fight. */
const wouldFire = (view: Reader, shooter: Unit, rider: Unit): boolean =>
  isInPlay(shooter) && areEnemies(view, shooter, rider) && !holdsFire(shooter);

/**
 * The shots that a rider draws in driving through `poses`, in order, from roadside enemies that have yet to fire at it.
 * One that it is still closing on at the end holds its fire.
 */
export function shotsAlong(view: Reader, rider: Unit, poses: readonly Pose[], rules: ChaseRules): Passing[] {
  const last = poses.at(-1);
  if (!view.scene.route || !last) return [];
  const { firedAt } = packIn(view);
  const passings = view.all('unit').flatMap((shooter) => {
    if (!rules.isRoadside(shooter) || !wouldFire(view, shooter, rider)) return [];
    if (firedAt[shooter.id]?.includes(rider.id)) return [];
    const least = Math.min(...poses.map((pose) => distance(pose, shooter.pose)));
    const index = poses.findIndex((pose) => distance(pose, shooter.pose) < least + NEARER_BY);
    const pose = { ...(poses[index] as Pose), altitude: rider.pose.altitude };
    const closing = distance(toward(last, last.heading, 1), shooter.pose) < least - NEARER_BY;
    return closing || !rules.shotAt(shooter, { ...rider, pose }) ? [] : { shooter, pose, index };
  });
  return passings.sort((a, b) => a.index - b.index);
}

/** A roadside enemy takes its one shot at a rider, as the rider was at `pose`. */
export function fireInPassing(play: Play, shooter: string, rider: string, pose: Pose, rules: ChaseRules): void {
  const [gunner, passer] = [play.unit(shooter), { ...play.unit(rider), pose }];
  const fire = wouldFire(play, gunner, passer) && rules.shotAt(gunner, passer);
  if (!fire) return;
  fire();
  const pack = packIn(play);
  play.put('pack', { ...pack, firedAt: { ...pack.firedAt, [shooter]: [...(pack.firedAt[shooter] ?? []), rider] } });
}
