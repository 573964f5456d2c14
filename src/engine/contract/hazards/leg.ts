import { type Pose, stanceOf } from '../../../geometry/pose';
import { standsOn } from '../../../movement/contact';
import { feelsGround, staysAloft } from '../../../movement/ground';
import { distanceOf, FORWARD, lengthOf, REVERSE, type Step, type Stride } from '../../../movement/step';
import { coversCell, type Hazard, stepCostOf } from '../../../world/hazard';
import { gridOf } from '../../../world/scene';
import type { Going, Unit } from '../../../world/unit';
import { groundNear, slowed, stridesOver, stridesWithin } from '../../space/footing';
import { posesOf, surroundingsOf } from '../../space/move';
import type { Reader } from '../../store/state';
import { isShownToPlanner } from '../../visibility/hidden-hazards';
import { firstAreaEntry } from '../pause';
import type { Play } from '../play';
import { type Advance, advancesOf, advancesThrough, isHarm, type Meeting, meetingsAlong, pauseOf } from './meetings';

// A move is driven in legs. Each ends where a hazard or an area acts, so that what it does comes before the rest.

export interface LegOptions {
  /** Someone drives it. A shove or a coast calls no test, and neither does a walk. */
  steered?: boolean;
  /** Its speed now, in any measure. If that falls during a pause, the rest of the move shrinks in proportion. */
  speed?: number;
  /** A leap may pause in the air, though not over deep water. Without this, it lands first. */
  pausesAloft?: boolean;
  /** It is pushed, so slow ground does not hold it back. */
  shoved?: boolean;
  /** The rest is laid out afresh after a pause, so slow ground that is found takes nothing from it here. */
  recounts?: boolean;
  /** After how many of these steps, at least one, something else is to happen. */
  pausesAfter?(steps: readonly Step[]): number | undefined;
}

export function noteGoing(play: Play, id: string, change: Partial<Going>): void {
  const unit = play.unit(id);
  play.put('unit', { ...unit, going: { ...unit.going, ...change } }, id);
}

/** Makes the rest of a paused move go straight on. False if the unit is not in the middle of one. */
export function goStraightOn(play: Play, id: string): boolean {
  const pause = pauseOf(play.unit(id));
  if (pause) noteGoing(play, id, { pause: { ...pause, straight: true } });
  return pause !== undefined;
}

/** Slow ground that was known was paid for in the plan. Anything else that is entered does something. */
const acts = (view: Reader, unit: Unit, meeting: Meeting): boolean =>
  meeting.by !== 'entering' ||
  isHarm(meeting) ||
  !!meeting.hazard.hidden ||
  !isShownToPlanner(view, unit, meeting.hazard);

function call(play: Play, unit: string, { hazard, at, by }: Meeting, backs = false): void {
  play.ahead.push({ kind: 'hazard', unit, hazard: hazard.id, at, by, ...(backs && { backing: true }) });
}

/** Sets off whatever a unit comes into, from where it stands. */
export function enterHazards(play: Play, unit: Unit, advances: readonly Advance[]): void {
  for (const meeting of meetingsAlong(play, unit, advances))
    if (acts(play, unit, meeting)) call(play, unit.id, meeting, advances[meeting.step]?.backs);
}

/** How many steps come before the next pause. It is 0 if a test is due first, and that is then called. */
function lengthOfLeg(play: Play, unit: Unit, advances: Advance[], poses: readonly Pose[], steered: boolean): number {
  const { braking = false, tested = [] } = unit.going ?? {};
  const meetings = meetingsAlong(play, unit, advances, steered ? { braking, tested } : undefined);
  const first = meetings.find((meeting) => acts(play, unit, meeting));
  const toHazard = first ? first.step + Number(first.by === 'entering') : poses.length;
  if (first && toHazard === 0) {
    call(play, unit.id, first);
    noteGoing(play, unit.id, { tested: [...tested, first.hazard.id] });
  }
  return Math.min(toHazard, firstAreaEntry(play, unit, [unit.pose, ...poses]) ?? poses.length);
}

/** What is left of a move, after whatever happened in its pause. */
function resumed(view: Reader, unit: Unit, steps: readonly Step[], speed: number | undefined): Step[] {
  const pause = pauseOf(unit);
  if (!pause) return [...steps];
  const strides = stridesOver(view, unit, steps);
  const share = speed !== undefined && pause.speed ? Math.min(1, speed / pause.speed) : 1;
  const left = share * distanceOf(strides);
  if (!pause.straight || left === 0) return share === 0 ? [] : steps.slice(0, stridesWithin(strides, left));
  const step = steps.some(({ kind }) => kind === 'reverse') ? REVERSE : FORWARD;
  const grid = gridOf(view.scene);
  const length = Math.round(left / lengthOf(grid, stanceOf(grid, unit.pose).facing, step));
  return slowed(
    view,
    unit,
    Array.from({ length }, () => step),
  );
}

/** A path that was planned without knowing of some slow ground, cut to what its length pays for there. */
function paidFor(view: Reader, unit: Unit, steps: Step[], { hazard, step }: { hazard: Hazard; step: number }): Step[] {
  const slow = { id: hazard.id, cost: stepCostOf(hazard) };
  const planned = stridesOver(view, unit, steps);
  const isSlowed = (stride: Stride): boolean =>
    feelsGround(stride.step) &&
    slow.cost > (stride.slow?.cost ?? 1) &&
    coversCell(hazard, gridOf(view.scene), stride.to);
  const found = planned.map((stride) => (isSlowed(stride) ? { ...stride, slow } : stride));
  return steps.slice(0, Math.max(step + 1, stridesWithin(found, distanceOf(planned))));
}

/**
 * A path, cut where something acts on the unit. A ruleset drives the first part, which may be empty, and queues the
 * second. Together they are less than the path, or other than it, if the last pause slowed the unit or made it skid.
 */
export function nextLeg(play: Play, id: string, path: readonly Step[], options: LegOptions = {}): [Step[], Step[]] {
  const { steered = false, speed, pausesAloft = false, shoved = false, recounts = false } = options;
  const unit = play.unit(id);
  let steps = resumed(play, unit, path, speed);
  const advances = advancesOf(play, unit, steps);
  const poses = posesOf(play.scene, unit, steps);
  const skids = pauseOf(unit)?.straight === true;
  let length = lengthOfLeg(play, unit, advances, poses, steered && !skids);
  length = Math.min(length, options.pausesAfter?.(steps) ?? length);
  if (length > 0 && length < steps.length) {
    const around = surroundingsOf(play, unit);
    const ground = groundNear(play, unit, steps.length, true);
    const mayHang = (index: number): boolean => pausesAloft && !ground.deepAt(around.grid.cellAt(poses[index] as Pose));
    const mayPause = (index: number): boolean =>
      (mayHang(index) || !staysAloft(steps[index] as Step)) &&
      !standsOn(around, stanceOf(around.grid, poses[index] as Pose));
    while (length < steps.length && !mayPause(length - 1)) length++;
    for (const meeting of meetingsAlong(play, unit, advances.slice(0, length)))
      if (!shoved && !recounts && meeting.hazard.hidden && stepCostOf(meeting.hazard) > 1)
        steps = paidFor(play, unit, steps, meeting);
  }
  const { x, y } = poses[length - 1] ?? unit.pose;
  const pause = length < steps.length ? { x, y, speed, ...(skids && { straight: true }) } : undefined;
  if (pause || unit.going?.pause) noteGoing(play, id, { pause });
  return [steps.slice(0, length), steps.slice(length)];
}

/** The same for a move without cells: how many of its poses come before the next pause. It also enters their hazards. */
export function nextFreeLeg(play: Play, id: string, poses: readonly Pose[], steered: boolean): number {
  const unit = play.unit(id);
  const advances = advancesThrough(unit.pose, poses);
  const length = lengthOfLeg(play, unit, advances, poses, steered);
  enterHazards(play, unit, advances.slice(0, length));
  return length;
}
