import type { Reader, Step, Unit } from '../../kit';
import { distanceAlong, driveLeg, logMove, nameOf, PLAIN_PASSABILITY } from '../../kit';

import { rollTest } from '../d20';
import { isOut } from '../public-sheet';
import type { Vehicle } from '../sheet';
import type { ActionOf, SeenUnit, TaskOf, TrackPlay } from '../task';
import { meetCliff } from './cliff';
import { atSpeedOf, coastOf, cornerOf } from './motion';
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
  else logMove(play, unit, steps, `${sheet.reversing ? 'reverses' : 'drives'} ${far} at ${sheet.speed} km/h`);
  play.queue({ kind: 'corner', unit: id, steps });
}

export function corner(play: TrackPlay, { unit: id, steps }: TaskOf<'travel'>): void {
  const unit = play.unit(id);
  const check = unit.sheet.kind === 'vehicle' && cornerOf(play, { ...unit, sheet: unit.sheet }, steps);
  if (!check) {
    travel(play, { unit: id, steps });
    return;
  }
  const { passed, shown } = rollTest(play, unit, 'cornering', check.test, ['Holds the line', 'Goes straight on']);
  play.log({ says: [nameOf(unit), ' corners above its safe speed'], ...shown });
  play.queue({ kind: 'travel', unit: id, steps: passed ? steps : check.failed });
}

/** Goes along a path until it ends or something is in the way. Someone on foot then just stops. */
export function travel(play: TrackPlay, { unit: id, steps: path }: TaskOf<'travel'>): void {
  const unit = play.unit(id);
  if (isOut(unit) || !unit.present) return;
  const options = unit.sheet.kind === 'vehicle' ? { steered: true, speed: unit.sheet.speed } : {};
  const { halt, rest: steps, pauses } = driveLeg(play, id, path, PLAIN_PASSABILITY, options);
  if (pauses) play.queue({ kind: 'travel', unit: id, steps });
  if (unit.sheet.kind === 'figure') return;
  if (halt?.why === 'terrain') meetCliff(play, id, steps);
  if (halt?.why === 'contact') play.queue({ kind: 'crash', unit: id, steps });
}

/** A vehicle that coasts keeps its speed, unless a lost system slows it or it is too slow to leave its cell. */
export function coastingSheet(view: Reader, unit: Unit<Vehicle>, steps: Step[]): Vehicle {
  return slowingOf(view.scene, unit.sheet) > 0 || steps.length === 0 ? atSpeedOf(view, unit, steps) : unit.sheet;
}

export function coast(play: TrackPlay, { unit: id }: TaskOf<'coast'>): void {
  const { sheet, ...rest } = play.unit(id);
  if (sheet.kind === 'figure' || sheet.turn.moved || sheet.speed === 0 || !rest.present) return;
  const steps = coastOf(play, { ...rest, sheet });
  const unit = play.update(id, 'vehicle', (mover) => {
    mover.sheet = coastingSheet(play, mover, steps);
    mover.sheet.turn.moved = true;
  });
  const how = steps.length > 0 ? `${distanceInWords(play, unit, steps)} at ${unit.sheet.speed} km/h` : 'to a stop';
  logMove(play, unit, steps, `coasts ${how}`);
  play.queue({ kind: 'travel', unit: id, steps });
}
