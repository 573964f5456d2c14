import type { Reader, Step, Term, Trace, Unit } from '../kit';
import {
  areEnemies,
  distanceOf,
  inHexes,
  isUnseen,
  logMove,
  moveAlong,
  nameOf,
  PLAIN_PASSABILITY,
  passOrFail,
  revealStruck,
  standsOn,
  stridesFrom,
  surroundingsOf,
  trace,
} from '../kit';
import { winsOpposed } from './close';
import { FULL, type Hand, pay, TACTICAL } from './crew';
import { useUp } from './equipment';
import { setFlight } from './flight';
import { difficultyOf, needed, rollTest } from './pool';
import { isAloft, isOut } from './public-sheet';
import type { Sheet } from './sheet';
import type { SegmentPlay } from './task';

export const VAULT: Term[] = [{ label: 'vault', value: 3 }];

/** Ruling: there are no collisions. A unit stops short of whatever it had not seen. */
function drive(play: SegmentPlay, id: string, steps: Step[], verb: string): Trace {
  const unit = play.unit(id);
  const run = trace(play, unit, steps, PLAIN_PASSABILITY);
  const hexes = distanceOf(run.driven);
  logMove(play, unit, steps.slice(0, run.driven.length), hexes > 0 || run.halt ? `${verb} ${inHexes(hexes)}` : 'turns');
  moveAlong(play, id, run.driven);
  if (run.halt?.why === 'contact') revealStruck(play, run.halt.obstacle, id);
  for (const other of play.all('unit') as Unit<Sheet>[]) {
    const watches = areEnemies(unit, other) && other.sheet.weapons.some(({ reflex }) => reflex);
    if (watches && hexes > 0) play.queue({ kind: 'reflex', unit: other.id, target: id });
  }
  return run;
}

function markMoved(play: SegmentPlay, id: string): void {
  play.update(id, ({ sheet }) => {
    useUp(sheet, 'drive', 'engine');
    Object.assign(sheet.turn, { moved: true, ran: isAloft(sheet.state) });
  });
}

export function move(play: SegmentPlay, id: string, pilot: Hand, steps: Step[]): void {
  pay(play, id, pilot.member, TACTICAL);
  markMoved(play, id);
  drive(play, id, steps, isAloft(play.unit(id).sheet.state) ? 'flies' : 'moves');
}

/** The enemy that a vault passes over, if it is in a state to object. */
export function vaultedEnemy(view: Reader, unit: Unit, steps: Step[]): Unit | undefined {
  const around = surroundingsOf(view, unit);
  return stridesFrom(view.scene, unit, steps.slice(0, -1))
    .flatMap(({ to }) => view.get('unit', standsOn(around, to)?.id ?? '') ?? [])
    .find((other) => areEnemies(unit, other) && !isOut(other) && !isUnseen(view, other));
}

/** Ruling: it is opposed by an enemy in the way, or else a Piloting test. A failure leaves the unit prone where it was. */
export function vault(play: SegmentPlay, id: string, { member }: Hand, steps: Step[]): void {
  pay(play, id, member, TACTICAL);
  const unit = play.update(id, ({ sheet }) => useUp(sheet, 'jump'));
  const enemy = vaultedEnemy(play, unit, steps) as Unit<Sheet> | undefined;
  if (enemy ? winsOpposed(play, unit, enemy, 'vault', 'Over') : clearsVault(play, unit, member)) {
    drive(play, id, steps, 'vaults');
    return;
  }
  play.update(id, ({ sheet }) => Object.assign(sheet.state, { prone: true }));
  play.log({ says: [nameOf(unit), ' falls short'], verdict: { text: 'Prone', tone: 'risk' } });
}

function clearsVault(play: SegmentPlay, unit: Unit, member: number): boolean {
  const against = `It needs ${difficultyOf(VAULT)}.`;
  const { successes, sums } = rollTest(play, { unit: unit.id, member, skill: 'piloting', title: 'vault', against });
  const passed = successes >= difficultyOf(VAULT);
  play.log({ says: [nameOf(unit), ' tries a vault'], verdict: passOrFail(passed), sums: [...sums, needed(VAULT)] });
  return passed;
}

/** With no steps, on the spot. */
function payToUseRunway(play: SegmentPlay, id: string, { member }: Hand, steps: Step[] | null): void {
  pay(play, id, member, steps ? FULL : TACTICAL);
  if (steps) markMoved(play, id);
  else play.update(id, ({ sheet }) => useUp(sheet, 'landing'));
}

export function land(play: SegmentPlay, id: string, pilot: Hand, steps: Step[] | null): void {
  payToUseRunway(play, id, pilot, steps);
  const approach = (steps ?? []).findIndex(({ kind }) => kind === 'forward') + 1;
  if (steps) moveAlong(play, id, trace(play, play.unit(id), steps.slice(0, approach), PLAIN_PASSABILITY).driven);
  const unit = play.unit(id);
  play.log({ says: [nameOf(unit), ' lands'] });
  setFlight(play, id, 'landed');
  if (steps) drive(play, id, steps.slice(approach), 'rolls on for');
}

/** Ruling: taking off counts as that turn's straight run. */
export function takeOff(play: SegmentPlay, id: string, pilot: Hand, steps: Step[] | null): void {
  payToUseRunway(play, id, pilot, steps);
  if (steps && drive(play, id, steps, 'runs up for').halt) return;
  setFlight(play, id, 'flying');
  const unit = play.update(id, ({ sheet }) => Object.assign(sheet.turn, { ran: true }));
  play.log({ says: [nameOf(unit), ' takes off'] });
}
