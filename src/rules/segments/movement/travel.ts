import type { Reader, Step, Term, Unit } from '../../kit';
import {
  areEnemies,
  distanceOf,
  inHexes,
  isUnseen,
  logMove,
  moveAlong,
  nameOf,
  nextLeg,
  PLAIN_PASSABILITY,
  revealStruck,
  standsOn,
  stopAtWater,
  stridesFrom,
  surroundingsOf,
  trace,
} from '../../kit';
import { winsOpposed } from '../close';
import { FULL, spend, TACTICAL } from '../crew';
import { useUp } from '../equipment';
import { passesPiloting } from '../pool';
import { isAloft, isOut } from '../public-sheet';
import type { Sheet } from '../sheet';
import { moveNow, working } from '../sheet/design';
import type { PublicSheet } from '../sheet/public';
import type { ActionOf, SeenUnit, SegmentPlay, TaskOf } from '../task';
import { setFlight } from './flight';

export const VAULT: Term[] = [{ label: 'vault', value: 3 }];

/** Ruling: there are no collisions. A unit stops short of whatever it had not seen. */
function drive(play: SegmentPlay, id: string, steps: Step[], verb: string, takesOff = false): void {
  const unit = play.unit(id);
  const run = trace(play, unit, steps, PLAIN_PASSABILITY);
  const hexes = distanceOf(run.driven);
  logMove(play, unit, steps.slice(0, run.driven.length), hexes > 0 || run.halt ? `${verb} ${inHexes(hexes)}` : 'turns');
  follow(play, { unit: id, steps, takesOff });
  for (const other of play.units()) {
    const watches = areEnemies(play, unit, other) && other.sheet.weapons.some(({ reflex }) => reflex);
    if (watches && hexes > 0) play.queue({ kind: 'reflex', unit: other.id, target: id });
  }
}

/** Goes as far as the first hazard or area that does something, and queues the rest. */
function follow(play: SegmentPlay, { unit: id, steps, takesOff }: TaskOf<'travel'>): void {
  const unit = play.unit(id);
  const [now, later] = nextLeg(play, id, steps, {
    steered: unit.sheet.kind === 'vehicle',
    speed: moveNow(unit.sheet),
    pausesAloft: true,
  });
  const { driven, halt } = trace(play, unit, now, PLAIN_PASSABILITY);
  moveAlong(play, id, driven);
  if (halt?.why === 'contact') revealStruck(play, halt.obstacle, id);
  if (halt?.why === 'water') stopAtWater(play, id, halt.water, false);
  if (halt) return;
  if (later.length > 0) play.queue({ kind: 'travel', unit: id, steps: later, takesOff });
  else if (takesOff) liftOff(play, id);
}

/** The rest of a move, unless what it paused for has stopped the unit. */
export function travelOn(play: SegmentPlay, task: TaskOf<'travel'>): void {
  const unit = play.unit(task.unit);
  const { sheet } = unit;
  const { prone, slowedTo } = sheet.state;
  const hasNoDrive =
    sheet.kind === 'vehicle' && !isAloft(sheet.state) && working(sheet, 'drive', 'engine').length === 0;
  if (unit.present && !isOut(unit) && !prone && slowedTo !== 0 && !hasNoDrive) follow(play, task);
}

function markMoved(play: SegmentPlay, id: string): void {
  play.update(id, ({ sheet }) => {
    useUp(sheet, 'drive', 'engine');
    Object.assign(sheet.turn, { moved: true, ran: isAloft(sheet.state) });
  });
}

export function move(play: SegmentPlay, { unit: id, steps }: ActionOf<'move'>): void {
  spend(play, id, TACTICAL);
  markMoved(play, id);
  drive(play, id, steps, isAloft(play.unit(id).sheet.state) ? 'flies' : 'moves');
}

/** The enemy that a vault passes over, if it is in a state to object. */
export function vaultedEnemy<Known extends Sheet | PublicSheet>(
  view: Reader<Known>,
  unit: SeenUnit,
  steps: Step[],
): Unit<Known> | undefined {
  const around = surroundingsOf(view, unit);
  return stridesFrom(view.scene, unit, steps.slice(0, -1))
    .flatMap(({ to }) => view.get('unit', standsOn(around, to)?.id ?? '') ?? [])
    .find((other) => areEnemies(view, unit, other) && !isOut(other) && !isUnseen(view, other));
}

/** Ruling: it is opposed by an enemy in the way, or else a Piloting test. A failure leaves the unit prone where it was. */
export function vault(play: SegmentPlay, { unit: id, steps }: ActionOf<'vault'>): void {
  spend(play, id, TACTICAL);
  const unit = play.update(id, ({ sheet }) => useUp(sheet, 'jump'));
  const enemy = vaultedEnemy(play, unit, steps);
  if (
    enemy
      ? winsOpposed(play, unit, enemy, 'vault', 'Over')
      : passesPiloting(play, unit, VAULT, 'vault', ' tries a vault')
  ) {
    drive(play, id, steps, 'vaults');
    return;
  }
  play.update(id, ({ sheet }) => Object.assign(sheet.state, { prone: true }));
  play.log({ says: [nameOf(unit), ' falls short'], verdict: { text: 'Prone', tone: 'risk' } });
}

/** With no steps, it uses its landing gear and stays in its hex. */
function payToUseRunway(play: SegmentPlay, id: string, steps?: Step[]): void {
  spend(play, id, steps ? FULL : TACTICAL);
  if (steps) markMoved(play, id);
  else play.update(id, ({ sheet }) => useUp(sheet, 'landing'));
}

export function land(play: SegmentPlay, { unit: id, steps }: ActionOf<'land'>): void {
  payToUseRunway(play, id, steps);
  const approach = (steps ?? []).findIndex(({ kind }) => kind === 'forward') + 1;
  if (steps) moveAlong(play, id, trace(play, play.unit(id), steps.slice(0, approach), PLAIN_PASSABILITY).driven);
  const unit = play.unit(id);
  play.log({ says: [nameOf(unit), ' lands'] });
  setFlight(play, id, 'landed');
  if (steps) drive(play, id, steps.slice(approach), 'rolls on for');
}

export function takeOff(play: SegmentPlay, { unit: id, steps }: ActionOf<'take-off'>): void {
  payToUseRunway(play, id, steps);
  if (steps) drive(play, id, steps, 'runs up for', true);
  else liftOff(play, id);
}

/** Ruling: taking off counts as that turn's straight run. */
function liftOff(play: SegmentPlay, id: string): void {
  setFlight(play, id, 'flying');
  const unit = play.update(id, ({ sheet }) => Object.assign(sheet.turn, { ran: true }));
  play.log({ says: [nameOf(unit), ' takes off'] });
}

export function switchJet(play: SegmentPlay, { unit: id }: ActionOf<'jet'>): void {
  spend(play, id, TACTICAL);
  const unit = play.update(id, ({ sheet: { state } }) => Object.assign(state, { jet: !state.jet }));
  play.log({ says: [nameOf(unit), ` ${unit.sheet.state.jet ? 'enters' : 'leaves'} jet mode`] });
}
