import type { Play } from '../../engine/contract/play';
import { posesOf } from '../../engine/space/move';
import { nameOf } from '../../engine/store/log';
import type { Reader } from '../../engine/store/state';
import { isUnseen } from '../../engine/visibility/watch';
import type { Pose } from '../../geometry/pose';
import type { Step } from '../../movement/step';
import type { Unit } from '../../world/unit';

export const passesUnseen = (view: Reader, unit: Unit, poses: readonly Pose[]): boolean =>
  poses.some((pose) => isUnseen(view, { ...unit, pose }));

/** Logs how far a unit goes, which players are told only if they see all of it. `unit` is as it stood before the move. */
export function logMove(play: Play, unit: Unit, steps: readonly Step[], words: string): void {
  const seenInPart = passesUnseen(play, unit, [unit.pose, ...posesOf(play.scene, unit, steps)]);
  play.log({ says: [nameOf(unit), ` ${words}`], ...(seenInPart && { seenInPart }) });
}
