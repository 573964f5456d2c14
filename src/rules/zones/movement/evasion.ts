import { nameOf, personAt } from '../../kit';
import { spendAction } from '../attack/resolve';
import { moverOf } from '../crew';
import { reportOf, rollTest, type Test, testOf } from '../d100';
import { type Sheet, SPEEDS, type Speed, type Vehicle } from '../sheet';
import type { ActionOf, TableView, TaskOf, ZonePlay } from '../task';

// Ruling: how fast it is travelling goes by the zones of this turn's Move, so the test waits until that is known.

export function evasiveTest(view: TableView, sheet: Vehicle): Test {
  const { moved, pace } = sheet.turn;
  const speed = SPEEDS[Math.min(moved ? (pace ?? 0) : 0, SPEEDS.length - 1)] as Speed;
  return testOf(sheet, moverOf(sheet) ?? 0, 'pilot', [
    { label: speed, value: view.house.evasive[speed] },
    { label: 'handling', value: sheet.handling },
  ]);
}

export function declareEvasion(play: ZonePlay, { unit: id }: ActionOf<'evade'>): void {
  const unit = play.update(id, 'vehicle', ({ sheet }) => Object.assign(sheet.turn, { willEvade: true }));
  spendAction(play, id, moverOf(unit.sheet) ?? 0);
  if (unit.sheet.turn.moved) evade(play, { unit: id });
  else play.log({ says: [nameOf(unit), ' will evade as it moves'] });
}

/** The vehicle has moved, or its driver has ended the turn where it stands. */
export function isEvasionDue(sheet: Sheet): boolean {
  const driver = moverOf(sheet);
  return sheet.turn.willEvade && driver !== undefined && (sheet.turn.moved || personAt(sheet, driver).done);
}

export function evade(play: ZonePlay, { unit: id }: TaskOf<'evade'>): void {
  const due = isEvasionDue(play.unit(id).sheet);
  const unit = play.update(id, ({ sheet }) => Object.assign(sheet.turn, { willEvade: false }));
  if (!due || unit.sheet.kind !== 'vehicle' || !unit.present) return;
  const result = rollTest(play, id, 'Evasive Manoeuvres', evasiveTest(play, unit.sheet));
  play.update(id, 'vehicle', ({ sheet }) =>
    Object.assign(sheet.turn, { evasion: result.passed ? Math.min(99, result.sl) : 0 }),
  );
  play.log({ says: [nameOf(unit), ' takes Evasive Manoeuvres'], ...reportOf(result) });
}
