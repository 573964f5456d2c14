import type { Border, Stride } from '../../kit';
import {
  distanceAlong,
  distanceOf,
  driveLeg,
  FORWARD,
  leapOf,
  logMove,
  runAfter,
  stridesOver,
  tileTask,
} from '../../kit';
import { BAND_LABEL } from '../bands';
import { coastOf, isHalted, passabilityOf } from '../motion';
import { isUnderWay } from '../public-sheet';
import { ROAD } from '../road';
import type { BandPlay, Drive, TaskOf } from '../task';
import { slowToWhatItCanHold } from '../tidy';

const MAX_RUN = 999;

/** Drives a path until it ends or something halts it, and queues whatever comes of that. */
export function travel(play: BandPlay, { drive: planned }: TaskOf<'travel'>): void {
  const { unit: id } = planned;
  const before = play.unit(id);
  if (isHalted(before)) return;
  const motion = before.sheet.kind === 'vehicle' ? before.sheet.motion : null;
  const options = { steered: !!motion && !planned.coasting, speed: motion?.distance };
  const leg = driveLeg(play, id, planned.steps, passabilityOf(play, before), options, ROAD.chaseRules(play));
  const { driven, halt, rest, pauses } = leg;
  const drive = { ...planned, steps: [...driven.map(({ step }) => step), ...rest] };
  const { sheet, pose } = play.update(id, (unit) => {
    if (unit.sheet.kind === 'figure') return;
    unit.sheet.motion.run = Math.min(MAX_RUN, driven.reduce(runAfter, unit.sheet.motion.run));
  });
  for (const { step } of driven) if (leapOf(step) === 'jump') play.queue({ kind: 'jump', unit: id });
  play.queue(...leg.shots);

  if (pauses) play.queue({ kind: 'travel-on', drive: { ...drive, steps: rest } });
  if (!halt || halt.why === 'water') return;
  if (halt.why === 'border') {
    if (!drive.wild || drive.coasting) waitForTile(play, drive, halt, stridesOver(play, play.unit(id), rest));
    return;
  }
  // Someone on foot just stops.
  if (sheet.kind === 'figure') return;
  if (halt.why === 'terrain') play.queue({ kind: 'hit-terrain', drive });
  // A flight that would land on something comes down short of it, and drives on into it.
  else if (rest[0] && leapOf(rest[0]))
    play.queue({ kind: 'travel', drive: { ...drive, steps: rest.map((step) => (leapOf(step) ? FORWARD : step)) } });
  else play.queue({ kind: 'react', drive: { ...drive, steps: rest }, from: pose, target: halt.obstacle });
}

/** The rest of a move, unless what it paused for has stopped the vehicle. */
export function travelOn(play: BandPlay, { drive }: TaskOf<'travel-on'>): void {
  const unit = play.update(drive.unit, slowToWhatItCanHold);
  if (unit.sheet.kind === 'figure' || isUnderWay(unit)) travel(play, { drive });
}

/** After the tile, a coast goes on by itself, and anything else goes back to its driver. */
function waitForTile(play: BandPlay, { unit: id, coasting, test }: Drive, border: Border, rest: Stride[]): void {
  const left = distanceOf(rest);
  play.update(id, ({ sheet }) => {
    if (sheet.kind === 'vehicle') sheet.turn.rest = { driven: Math.max(0, sheet.motion.distance - left), left, test };
  });
  play.queue(tileTask(id, border, `${left} ${play.scene.scale}`));
  if (coasting) play.queue({ kind: 'coast', unit: id });
}

export function coast(play: BandPlay, { unit: id }: TaskOf<'coast'>): void {
  const unit = play.unit(id);
  if (unit.sheet.kind === 'figure' || !unit.present) return;
  const steps = coastOf(play, { ...unit, sheet: unit.sheet });
  play.update(id, 'vehicle', ({ sheet }) => Object.assign(sheet.turn, { moved: true, rest: null }));
  if (steps.length === 0) return;
  const distance = `${distanceAlong(play, unit, steps)} ${play.scene.scale}`;
  const how = unit.sheet.turn.rest ? `the last ${distance}` : `${distance} at ${BAND_LABEL[unit.sheet.motion.band]}`;
  logMove(play, unit, steps, `coasts ${how}`);
  // What is left of a move that waited for a tile strikes as that move would have.
  const test = unit.sheet.turn.rest?.test === 'failed' ? 'failed' : 'none';
  const wild = unit.sheet.harm.control === 'careering';
  play.queue({ kind: 'travel', drive: { unit: id, steps, test, coasting: true, ...(wild && { wild }) } });
}
