import { leapOf, type MovePreview, nameOf, type Step, totalOf, type Unit } from '../../kit';
import { chanceOf, driveTest, rollTest, type Test } from '../d20';
import { describeBoxes, forecastOf } from '../harm/scale';
import { bodyOf, isOut } from '../public-sheet';
import type { Vehicle } from '../sheet';
import type { TaskOf, TrackPlay } from '../task';
import { fallOf } from './cliff';

// Ruling: on the rolling road, going over a barrier or down a cliff is a Drive test. A failure is a fall, and the move goes on.

const JUMP_TARGET = 20;

const jumpTest = (sheet: Vehicle): Test => driveTest(sheet, [{ label: 'jump', value: JUMP_TARGET }]);

export function previewJump({ sheet }: Unit<Vehicle>, steps: readonly Step[]): Pick<MovePreview, 'hazards' | 'worth'> {
  const step = steps.findIndex((each) => leapOf(each) === 'jump');
  if (step < 0) return {};
  const [test, taken] = [jumpTest(sheet), forecastOf(fallOf(sheet), bodyOf(sheet))];
  const chance = chanceOf(test);
  const detail = `Drive ${totalOf(test.terms)} + d20 against ${JUMP_TARGET}. Fail, and it takes ${describeBoxes(taken)}.`;
  return { hazards: [{ step, title: 'Jump', detail, chance }], worth: -(1 - chance / 100) * taken.worth };
}

export function jump(play: TrackPlay, { unit: id }: TaskOf<'jump'>): void {
  const unit = play.unit(id, 'vehicle');
  if (isOut(unit)) return;
  const { passed, shown } = rollTest(play, unit, 'jump', jumpTest(unit.sheet), ['Lands well', 'Lands badly']);
  play.log({ says: [nameOf(unit), ' jumps'], ...shown });
  if (passed) return;
  play.queue({
    kind: 'hit',
    unit: id,
    by: id,
    post: 'driver',
    from: 'the landing',
    blow: fallOf(unit.sheet),
    facing: 'front',
  });
}
