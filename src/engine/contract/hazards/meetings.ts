import { turnBetween } from '../../../geometry/angle';
import { cellKey } from '../../../geometry/grid';
import { distance, type Point } from '../../../geometry/point';
import { boxAround, grow } from '../../../geometry/polygon';
import type { Pose } from '../../../geometry/pose';
import { pointsAlong } from '../../../geometry/ring';
import { staysAloft } from '../../../movement/ground';
import { leapOf, type Step } from '../../../movement/step';
import { coversCell, effectOf, type Hazard } from '../../../world/hazard';
import { gridOf } from '../../../world/scene';
import type { Going, Unit } from '../../../world/unit';
import { actsOn, hazardsInBox } from '../../space/hazards';
import { posesOf } from '../../space/move';
import type { JobOf } from '../../store/job';
import type { Reader } from '../../store/state';
import { isShownToPlanner } from '../../visibility/hidden-hazards';

// Where a path meets hazards. The card and the move itself both ask this, so they agree.

/** One step of a path, along cells or not. */
export interface Advance {
  /** The points that it comes to, ending with its own end. Those in the air are left out. */
  touches: Point[];
  /** It begins in the air. */
  flying: boolean;
  turns: boolean;
  backs?: boolean;
}

export function advancesOf(view: Reader, unit: Unit, steps: readonly Step[]): Advance[] {
  return posesOf(view.scene, unit, steps).map((pose, index) => {
    const step = steps[index] as Step;
    const flying = leapOf(step) === 'air' || leapOf(step) === 'landing';
    return {
      touches: staysAloft(step) ? [] : [pose],
      flying,
      turns: step.kind === 'turn' || step.kind === 'drift',
      backs: step.kind === 'reverse',
    };
  });
}

/** In degrees. A free path bends by less than this where it only wavers. */
const GENTLEST_TURN = 30;
/** In cells. No cell that a free path crosses squarely is missed. */
const PROBE_GAP = 0.5;

export const advancesThrough = (start: Pose, poses: readonly Pose[]): Advance[] =>
  poses.map((pose, index) => {
    const from = poses[index - 1] ?? start;
    const turns = Math.abs(turnBetween(from.heading, pose.heading)) >= GENTLEST_TURN;
    return { touches: [...pointsAlong(from, pose, PROBE_GAP), pose], flying: false, turns };
  });

/** A test comes before its step, and an entry after it. */
export interface Meeting {
  step: number;
  hazard: Hazard;
  /** The centre of the cell. */
  at: Point;
  by: JobOf<'hazard'>['by'];
}

/** Without it, the unit is carried along, and only enters things. */
export interface Driving {
  braking: boolean;
  /** The ids of the hazards that have had their test in this move. */
  tested: readonly string[];
}

/** The pause that a unit is waiting in. A move that was halted short of it has none. */
export function pauseOf({ going, pose }: Unit): Going['pause'] {
  return going?.pause && distance(going.pause, pose) < 1e-6 ? going.pause : undefined;
}

export function meetingsAlong(view: Reader, unit: Unit, advances: readonly Advance[], driving?: Driving): Meeting[] {
  const grid = gridOf(view.scene);
  const box = grow(boxAround([unit.pose, ...advances.flatMap(({ touches }) => touches)]), 1);
  const hazards = hazardsInBox(view, box).filter((hazard) => actsOn(hazard, unit));
  if (hazards.length === 0) return [];

  const meetings: Meeting[] = [];
  const done = new Set(driving?.tested);
  let cell = grid.cellAt(unit.pose);
  // Hidden slow ground that a move begins in is found at its first step, since no plan has paid for it.
  const isYetToFind = (hazard: Hazard): boolean => !!hazard.hidden && effectOf(hazard) === 'slow' && !pauseOf(unit);
  let under = hazards.filter((hazard) => coversCell(hazard, grid, cell) && !isYetToFind(hazard));
  const meet = (step: number, hazard: Hazard, by: Meeting['by'], onceFor?: string): void => {
    if (onceFor === undefined || !done.has(onceFor)) meetings.push({ step, hazard, at: grid.centre(cell), by });
    if (onceFor !== undefined) done.add(onceFor);
  };
  for (const [step, { touches, flying, turns }] of advances.entries()) {
    if (flying) under = [];
    for (const hazard of driving && (turns || driving.braking) ? under : [])
      if (effectOf(hazard) === 'slippery') meet(step, hazard, turns ? 'turning' : 'braking', hazard.id);
    for (const point of touches) {
      const [before, last] = [under, cellKey(cell)];
      cell = grid.cellAt(point);
      if (cellKey(cell) === last && !flying) continue;
      under = hazards.filter((hazard) => coversCell(hazard, grid, cell));
      for (const hazard of under) {
        if (hazard.style === 'mines') meet(step, hazard, 'entering', `${hazard.id} ${cellKey(cell)}`);
        else if (effectOf(hazard) !== 'slippery' && !before.includes(hazard)) meet(step, hazard, 'entering');
      }
    }
  }
  return meetings;
}

export const isHarm = ({ hazard }: Pick<Meeting, 'hazard'>): boolean => effectOf(hazard) === 'harmful';

/** The first harmful hazard, of those that its planner is shown, that a run from where a unit stands would enter. */
export const harmAlong = (view: Reader, unit: Unit, steps: readonly Step[]): Hazard | undefined =>
  meetingsAlong(view, unit, advancesOf(view, unit, steps)).find(
    (meeting) => isHarm(meeting) && isShownToPlanner(view, unit, meeting.hazard),
  )?.hazard;
