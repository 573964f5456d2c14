import type { Play } from '../engine/play';
import { NO_PACK } from '../engine/records';
import { distance } from '../geometry/point';
import { type Pose, poseOf } from '../geometry/pose';
import type { Stride } from '../movement/step';
import { HEXES } from '../road/lattice';
import { areEnemies } from '../world/unit';
import type { ChaseRules } from './rules';

export const posesAlong = (driven: readonly Stride[]): Pose[] => driven.map(({ to }) => poseOf(HEXES, to));

/**
 * Lets each roadside enemy fire at a rider who has just driven through `poses`, from where it passed nearest.
 * One that the rider is still closing on holds its fire while `closing` says that the move goes on.
 */
export function runTheGauntlet(
  play: Play,
  id: string,
  poses: readonly Pose[],
  closing: boolean,
  rules: ChaseRules,
): void {
  if (!play.scene.route || poses.length === 0) return;
  for (const shooter of play.all('unit')) {
    const rider = play.unit(id);
    const pack = play.get('pack') ?? NO_PACK;
    const fired = pack.firedAt[shooter.id] ?? [];
    const able = shooter.present && !shooter.hidden && rules.isRoadside(shooter) && rules.canAct(shooter);
    if (!able || !areEnemies(shooter, rider) || fired.includes(id)) continue;
    const pose = poses.reduce((a, b) => (distance(b, shooter.pose) < distance(a, shooter.pose) ? b : a));
    if ((closing && pose === poses.at(-1)) || !rules.fireAt(shooter, { ...rider, pose })) continue;
    play.put('pack', { ...pack, firedAt: { ...pack.firedAt, [shooter.id]: [...fired, id] } });
  }
}
