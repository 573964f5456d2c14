import {
  direction,
  type Facing,
  gridOf,
  nameOf,
  sideStruck,
  stanceOf,
  standsOn,
  surroundingsOf,
  type Unit,
} from '../../kit';
import { dangerousDriving, rollCheck } from '../check';
import { type Cost, describeCost, pay, whyNotPay } from '../cost';
import { type Check, poolOf } from '../pool';
import { canAct, publicSheetOf } from '../public-sheet';
import type { Manned, Mounted } from '../sheet';
import { hasVehicle, isMounted, unitIs } from '../sheet';
import type { TableView, TaskOf } from '../task';
import { HEXES_A_BAND, type RoadPlay, type Task } from '../task';
import { CRASH, facingWorth } from '../worth';
import { harmRider } from './damage';

/** What Speed adds to a collision's critical. */
export const collisionBonus = (speed: number): number => (speed >= 5 ? 40 : speed >= 3 ? 20 : 0);

export const crashCritical = (unit: string, speed: number, cause = 'the collision', facing?: Facing): Task => ({
  kind: 'critical',
  unit,
  bonus: collisionBonus(speed),
  cause,
  byAttack: false,
  ...(facing && { facing }),
});

/** Dangerous Driving is an action and a manoeuvre. An Advance is that manoeuvre, and the mandatory move is not. */
const rideOutCost = ({ turn }: Manned): Cost => ({ action: true, manoeuvre: !turn.advanced });

/** What Dangerous Driving would roll against a collision at `speed`, if the driver can still try it. */
export function rideOutCheck(view: TableView, sheet: Mounted, speed: number): Check | null {
  const able = view.house.collisionCheck && speed > 0 && !whyNotPay(sheet, rideOutCost(sheet));
  return able ? dangerousDriving(sheet, 'collision', speed) : null;
}

/** A solid collision: a critical for each vehicle, 1 off the Speed, and a new facing. */
export function collide(play: RoadPlay, { unit: id, target, into }: TaskOf<'collide'>): void {
  const before = play.unit(id, hasVehicle);
  const { speed } = before.sheet.vehicle;
  const slower = Math.min(speed, Math.max(1, speed - 1));
  play.update(id, hasVehicle, ({ sheet }) => {
    sheet.vehicle.speed = slower;
  });
  play.log({ says: [nameOf(before), ` crashes ${into}`], verdict: { text: `Speed ${slower}`, tone: 'harm' } });

  play.queue({ kind: 'ride-out', unit: id, speed });
  const struck = target === null ? undefined : play.get('unit', target);
  if (struck && publicSheetOf(struck).vehicle)
    play.queue(crashCritical(struck.id, speed, undefined, sideStruck(play, struck, before)));
  // Ruling: someone on foot takes a point for each hex of the vehicle's mandatory move.
  else if (struck)
    harmRider(play, struck.id, [{ label: 'speed', value: speed * HEXES_A_BAND }], [nameOf(struck), ' is run over']);
  play.queue({ kind: 'face', unit: id });
}

/** To the autopilot, an action that is kept is worth about a fair shot. */
const ACTION_WORTH = 0.15;

/** Ruling: a pass spares the driver's own vehicle its critical, and changes nothing else. */
export function rideOut(play: RoadPlay, { unit: id, speed }: TaskOf<'ride-out'>): void {
  const unit = play.unit(id);
  const check = unitIs(unit, isMounted) && canAct(unit) && rideOutCheck(play, unit.sheet, speed);
  if (check && wantsToTry(play, unit, check)) {
    pay(play, id, rideOutCost(unit.sheet));
    const { passed, shown } = rollCheck(play, unit, 'Dangerous Driving', check);
    play.log({ says: [nameOf(unit), ' tries to ride out the crash'], ...shown });
    if (passed) return;
  }
  play.queue(crashCritical(id, speed, undefined, 'front'));
}

function wantsToTry(play: RoadPlay, { id, name, sheet }: Unit<Mounted>, check: Check): boolean {
  const { chance } = poolOf(check);
  const note = `${chance}% · ${describeCost(sheet, rideOutCost(sheet))}`;
  const choice = play.choose({
    key: 'ride out',
    unit: id,
    title: `${name}, ride out the crash?`,
    detail: 'A pass spares the vehicle its critical.',
    options: [
      { id: 'try', label: 'Dangerous Driving', note, worth: (CRASH * chance) / 100 },
      { id: 'take', label: 'Take the critical', note: 'Keeps the action', worth: ACTION_WORTH },
    ],
  });
  return choice === 'try';
}

const FACINGS = ['Straight on', 'Right', 'Hard right', 'About turn', 'Hard left', 'Left'];

export function takeAnyFacing(play: RoadPlay, { unit: id }: TaskOf<'face'>): void {
  const unit = play.unit(id, isMounted);
  if (unit.sheet.vehicle.speed === 0 || !canAct(unit)) return;
  const grid = gridOf(play.scene);
  const stance = stanceOf(grid, unit.pose);
  const { facing } = stance;
  const around = surroundingsOf(play, unit);
  const options = [4, 5, 0, 1, 2, 3]
    .filter((by) => by === 0 || !standsOn(around, { ...stance, facing: facing + by }))
    .map((by) => {
      const { degrees } = direction(grid, facing + by);
      const turned = { ...unit, pose: { ...unit.pose, heading: degrees } };
      return { id: `${by}`, label: FACINGS[by] as string, note: '', degrees, worth: facingWorth(play, turned) };
    });
  const title = `${unit.name}, take any facing`;
  const choice = play.choose({ key: 'facing', unit: id, title, detail: 'The crash has ended the move.', options });
  const chosen = options.find((option) => option.id === choice);
  const pose = { ...unit.pose, heading: chosen?.degrees ?? unit.pose.heading };
  play.put('unit', { ...unit, pose }, id);
  if (pose.heading !== unit.pose.heading) play.show({ kind: 'move', unit: id, poses: [unit.pose, pose], shoved: true });
}
