import { nameOf } from '../../engine/log';
import { leavesMap, stridesFrom, surroundingsOf } from '../../engine/move';
import { poseOf } from '../../geometry/pose';
import { touchedBy } from '../../movement/contact';
import { distanceOf, type Step, type Stride } from '../../movement/step';
import { gridOf } from '../../world/scene';
import { BAND_LABEL } from './bands';
import { coastOf } from './motion';
import type { Sheet, Vehicle } from './sheet';
import { runAfter } from './steering';
import type { BandPlay, Drive } from './task';

const LONGEST_RUN = 999;

/** Moves a unit until its path ends, it would touch something, or it is off the map. */
export function advanceUnit(
  play: BandPlay,
  id: string,
  steps: readonly Step[],
  shoved: boolean,
): { driven: Stride[]; touched: string | null } {
  const unit = play.unit(id);
  const around = surroundingsOf(play, unit);
  const driven: Stride[] = [];
  let touched: string | null = null;
  let present = true;
  for (const stride of stridesFrom(play.scene, unit, steps)) {
    touched = touchedBy(around, stride.from, stride.step)[0]?.id ?? null;
    if (touched) break;
    driven.push(stride);
    present = !leavesMap(play.scene, stride);
    if (!present) break;
  }
  if (driven.length === 0) return { driven, touched };

  const poses = driven.map(({ to }) => poseOf(gridOf(play.scene), to, unit.pose.altitude));
  play.put('unit', { ...unit, pose: poses.at(-1) ?? unit.pose, present }, id);
  play.show({ kind: 'move', unit: id, poses: [unit.pose, ...poses], shoved });
  if (!present)
    play.log({ says: [nameOf(unit), ' leaves the map'], verdict: { text: 'Out of the fight', tone: 'risk' } }, unit);
  return { driven, touched };
}

export function travel(play: BandPlay, drive: Drive): void {
  const { driven, touched } = advanceUnit(play, drive.unit, drive.steps, false);
  const { sheet } = play.update<Sheet>(drive.unit, (unit) => {
    if (unit.sheet.kind === 'figure') return;
    unit.sheet.motion.run = Math.min(LONGEST_RUN, driven.reduce(runAfter, unit.sheet.motion.run));
  });
  if (touched === null) return;

  if (play.get('unit', touched)?.hidden) {
    const found = play.update(touched, (unit) => {
      unit.hidden = false;
    });
    play.log({ says: [nameOf(found), ' was hidden in the way'] });
  }
  // Someone on foot just stops.
  if (sheet.kind === 'figure') return;
  play.queue({ kind: 'react', drive: { ...drive, steps: drive.steps.slice(driven.length) }, target: touched });
}

export function coast(play: BandPlay, id: string): void {
  const unit = play.unit<Sheet>(id);
  if (unit.sheet.kind === 'figure' || unit.sheet.turn.moved || !unit.present) return;
  const steps = coastOf(play, { ...unit, sheet: unit.sheet });
  if (steps.length === 0) return;
  const distance = distanceOf(stridesFrom(play.scene, unit, steps));
  play.update<Vehicle>(id, ({ sheet }) => {
    sheet.turn.moved = true;
  });
  play.log(
    { says: [nameOf(unit), ` coasts ${distance} ${play.scene.scale} at ${BAND_LABEL[unit.sheet.motion.band]}`] },
    unit,
  );
  play.queue({ kind: 'travel', drive: { unit: id, steps, test: 'failed' } });
}
