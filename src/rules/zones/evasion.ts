import { nameOf } from '../../engine/log';
import type { Reader } from '../../engine/state';
import { spendAction } from './attack';
import { moverOf } from './crew';
import { reportOf, rollTest, type Test, testOf } from './d100';
import { houseOf } from './house';
import { SPEEDS, type Speed, type Vehicle } from './sheet';
import type { ZonePlay } from './task';

/** Ruling: how fast it is travelling goes by the zones of its latest move. */
export function evasiveTest(view: Reader, sheet: Vehicle): Test {
  const speed = SPEEDS[Math.min(sheet.turn.pace ?? 0, SPEEDS.length - 1)] as Speed;
  return testOf(sheet, moverOf(sheet) ?? 0, 'pilot', [
    { label: speed, value: houseOf(view).evasive[speed] },
    { label: 'handling', value: sheet.handling },
  ]);
}

export function evade(play: ZonePlay, id: string): void {
  const unit = play.unit<Vehicle>(id);
  if (moverOf(unit.sheet) === undefined) return;
  const test = evasiveTest(play, unit.sheet);
  const result = rollTest(play, id, 'Evasive Manoeuvres', test);
  spendAction(play, id, test.member);
  play.update<Vehicle>(id, ({ sheet }) =>
    Object.assign(sheet.turn, { evasion: result.passed ? Math.min(99, result.sl) : 0 }),
  );
  play.log({ says: [nameOf(unit), ' takes Evasive Manoeuvres'], ...reportOf(result) });
}
