import { moveAlong, revealStruck, trace } from '../../engine/contract/travel';
import { stridesFrom } from '../../engine/space/move';
import { PLAIN_PASSABILITY } from '../../engine/space/move-input';
import type { MoveChoice } from '../../engine/store/choice';
import { nameOf } from '../../engine/store/log';
import { distanceOf, type Step } from '../../movement/step';
import type { Unit } from '../../world/unit';
import { logMove } from '../kit/move-log';
import { meetCliff } from './cliff';
import { rollTest } from './d20';
import { atSpeedOf, coastOf, cornerOf } from './motion';
import { isOut } from './public-sheet';
import type { Sheet, Vehicle } from './sheet';
import { slowingOf } from './speed';
import type { Journey, TrackPlay } from './task';

const distanceInWords = ({ scene }: TrackPlay, unit: Unit, steps: Step[]): string =>
  `${distanceOf(stridesFrom(scene, unit, steps))} ${scene.scale}`;

export function move(play: TrackPlay, id: string, { gait, steps }: MoveChoice): void {
  const unit = play.update<Sheet>(id, (mover) => {
    const { sheet } = mover;
    sheet.turn.moved = true;
    sheet.turn.attacked ||= gait === 'run';
    if (sheet.kind === 'figure') sheet.moving = steps.some(({ kind }) => kind === 'forward');
    else mover.sheet = atSpeedOf(play.scene, { ...mover, sheet }, steps);
  });
  const { sheet } = unit;
  const far = distanceInWords(play, unit, steps);
  if (sheet.kind === 'figure') logMove(play, unit, steps, `${gait}s ${far}`);
  else if (sheet.speed === 0) play.log({ says: [nameOf(unit), ' brakes to a stop'] });
  else logMove(play, unit, steps, `${sheet.reversing ? 'reverses' : 'drives'} ${far} at ${sheet.speed} km/h`);
  play.queue({ kind: 'corner', unit: id, steps });
}

export function corner(play: TrackPlay, { unit: id, steps }: Journey): void {
  const unit = play.unit<Sheet>(id);
  const check = unit.sheet.kind === 'vehicle' && cornerOf(play.scene, { ...unit, sheet: unit.sheet }, steps);
  if (!check) {
    travel(play, { unit: id, steps });
    return;
  }
  const { passed, shown } = rollTest(play, unit, 'cornering', check.test, ['Holds the line', 'Goes straight on']);
  play.log({ says: [nameOf(unit), ' corners above its safe speed'], ...shown });
  play.queue({ kind: 'travel', unit: id, steps: passed ? steps : check.failed });
}

/** Goes along a path until it ends or something is in the way. Someone on foot then just stops. */
export function travel(play: TrackPlay, { unit: id, steps }: Journey): void {
  const unit = play.unit<Sheet>(id);
  if (isOut(unit) || !unit.present) return;
  const { driven, halt } = trace(play, unit, steps, PLAIN_PASSABILITY);
  moveAlong(play, id, driven);
  if (halt?.why === 'terrain' && unit.sheet.kind === 'vehicle') meetCliff(play, id, steps.slice(driven.length));
  if (halt?.why !== 'contact') return;
  revealStruck(play, halt.obstacle, id);
  if (unit.sheet.kind === 'vehicle') play.queue({ kind: 'crash', unit: id, steps: steps.slice(driven.length) });
}

/** A vehicle that coasts keeps its speed, unless a lost system slows it or it is too slow to leave its cell. */
export function coastingSheet({ scene }: Pick<TrackPlay, 'scene'>, unit: Unit<Vehicle>, steps: Step[]): Vehicle {
  return slowingOf(scene, unit.sheet) > 0 || steps.length === 0 ? atSpeedOf(scene, unit, steps) : unit.sheet;
}

export function coast(play: TrackPlay, id: string): void {
  const { sheet, ...rest } = play.unit<Sheet>(id);
  if (sheet.kind === 'figure' || sheet.turn.moved || sheet.speed === 0 || !rest.present) return;
  const steps = coastOf(play.scene, { ...rest, sheet });
  const unit = play.update<Vehicle>(id, (mover) => {
    mover.sheet = coastingSheet(play, mover, steps);
    mover.sheet.turn.moved = true;
  });
  const how = steps.length > 0 ? `${distanceInWords(play, unit, steps)} at ${unit.sheet.speed} km/h` : 'to a stop';
  logMove(play, unit, steps, `coasts ${how}`);
  play.queue({ kind: 'travel', unit: id, steps });
}
