import type { Reader, Step, Unit } from '../../kit';
import { distanceAlong, driveLeg, leapOf, logMove, nameOf, tileTask } from '../../kit';

import { rollTest } from '../d20';
import { isOut } from '../public-sheet';
import { ROAD } from '../road';
import type { Vehicle } from '../sheet';
import type { ActionOf, SeenUnit, TaskOf, TrackPlay } from '../task';
import { meetCliff } from './cliff';
import { atSpeedOf, coastOf, cornerOf, passabilityOf } from './motion';
import { slowingOf } from './speed';

const distanceInWords = (play: TrackPlay, unit: SeenUnit, steps: Step[]): string =>
  `${distanceAlong(play, unit, steps)} ${play.scene.scale}`;

export function move(play: TrackPlay, { unit: id, gait, steps }: ActionOf<'drive'>): void {
  const unit = play.update(id, (mover) => {
    const { sheet } = mover;
    sheet.turn.moved = true;
    sheet.turn.attacked ||= gait === 'run';
    if (sheet.kind === 'figure') sheet.moving = steps.some(({ kind }) => kind === 'forward');
    else mover.sheet = atSpeedOf(play, { ...mover, sheet }, steps);
  });
  const { sheet } = unit;
  const far = distanceInWords(play, unit, steps);
  if (sheet.kind === 'figure') logMove(play, unit, steps, `${gait}s ${far}`);
  else if (sheet.speed === 0) play.log({ says: [nameOf(unit), ' brakes to a stop'] });
  else {
    const how = `${sheet.reversing ? 'reverses' : 'drives'} ${sheet.turn.paused ? 'the last ' : ''}`;
    logMove(play, unit, steps, `${how}${far} at ${sheet.speed} km/h`);
  }
  play.queue({ kind: 'corner', unit: id, steps });
}

export function corner(play: TrackPlay, { unit: id, steps }: TaskOf<'travel'>): void {
  const unit = play.unit(id);
  const check = unit.sheet.kind === 'vehicle' && cornerOf(play, { ...unit, sheet: unit.sheet }, steps);
  resume(play, id);
  if (!check) {
    travel(play, { unit: id, steps, held: unit.sheet.turn.paused?.held });
    return;
  }
  const { passed, shown } = rollTest(play, unit, 'cornering', check.test, ['Holds the line', 'Goes straight on']);
  play.log({ says: [nameOf(unit), ' corners above its safe speed'], ...shown });
  play.queue({ kind: 'travel', unit: id, ...(passed ? { steps, held: true } : { steps: check.failed, adrift: true }) });
}

function resume(play: TrackPlay, id: string): void {
  play.update(id, ({ sheet }) => delete sheet.turn.paused);
}

/** Goes along a path until it ends or something is in the way. Someone on foot then just stops. */
export function travel(play: TrackPlay, journey: TaskOf<'travel'>): void {
  const { unit: id, adrift, held = false } = journey;
  const unit = play.unit(id);
  if (isOut(unit) || !unit.present) return;
  const options = unit.sheet.kind === 'vehicle' ? { steered: true, speed: unit.sheet.speed } : {};
  const leg = driveLeg(play, id, journey.steps, passabilityOf(play, unit), options, ROAD.chaseRules(play));
  const { driven, halt, rest: steps } = leg;
  for (const { step } of driven) if (leapOf(step) === 'jump') play.queue({ kind: 'jump', unit: id });
  play.queue(...leg.shots);
  const [onFoot, waits] = [unit.sheet.kind === 'figure', halt?.why === 'border'];
  if (halt?.why === 'border') play.queue(tileTask(id, halt, distanceInWords(play, play.unit(id), steps)));
  if (leg.pauses || (waits && onFoot)) play.queue({ ...journey, kind: 'travel', steps });
  if (onFoot) return;
  if (waits) {
    // After the tile, the rest goes back to the driver, if there is one steering.
    const left = distanceAlong(play, play.unit(id), steps);
    const paused = { left, held, turned: driven.at(-1)?.step.kind === 'turn' };
    play.update(id, ({ sheet }) => Object.assign(sheet.turn, { paused }));
    if (adrift) play.queue({ kind: 'coast', unit: id });
  }
  if (halt?.why === 'terrain') meetCliff(play, id, steps);
  if (halt?.why === 'contact') play.queue({ ...journey, kind: 'crash', steps });
}

/** A vehicle that coasts keeps its speed, unless a lost system slows it or it is too slow to leave its cell. */
export function coastingSheet(view: Reader, unit: Unit<Vehicle>, steps: Step[]): Vehicle {
  return slowingOf(view.scene, unit.sheet) > 0 || steps.length === 0 ? atSpeedOf(view, unit, steps) : unit.sheet;
}

export function coast(play: TrackPlay, { unit: id }: TaskOf<'coast'>): void {
  const { sheet, ...rest } = play.unit(id);
  if (sheet.kind === 'figure' || (sheet.turn.moved && !sheet.turn.paused) || sheet.speed === 0 || !rest.present) return;
  const steps = coastOf(play, { ...rest, sheet });
  const unit = play.update(id, 'vehicle', (mover) => {
    mover.sheet = coastingSheet(play, mover, steps);
    mover.sheet.turn.moved = true;
  });
  const how = steps.length > 0 ? `${distanceInWords(play, unit, steps)} at ${unit.sheet.speed} km/h` : 'to a stop';
  logMove(play, unit, steps, `coasts ${how}`);
  resume(play, id);
  play.queue({ kind: 'travel', unit: id, steps, adrift: true });
}
