import { terrainOf } from '../../../chase/passability';
import { type Passing, posesAlong, shotsAlong } from '../../../chase/roadside';
import type { ChaseRules } from '../../../chase/rules';
import { type LegOptions, nextLeg } from '../../../engine/contract/hazards/leg';
import { type Border, moveAlong, revealStruck, type Trace, trace } from '../../../engine/contract/travel';
import { posesOf } from '../../../engine/space/move';
import type { Passability } from '../../../engine/space/move-input';
import { nameOf } from '../../../engine/store/log';
import type { Reader } from '../../../engine/store/state';
import type { Step } from '../../../movement/step';
import type { Unit } from '../../../world/unit';
import type { KitTask, Play } from '../play';
import { stopAtWater } from '../water';

/** Barriers, cliffs and ramps, for a unit on the ground that passes through nobody. */
export const passabilityFor = (view: Reader, onFoot: boolean): Passability => ({
  through: [],
  terrain: terrainOf(view, onFoot ? 'walking' : 'driving'),
});

/** A unit as it would stand at the end of a path. */
export const movedAlong = <Mover extends Unit>({ scene }: Reader, unit: Mover, steps: readonly Step[]): Mover => ({
  ...unit,
  pose: posesOf(scene, unit, steps).at(-1) ?? unit.pose,
});

export interface Leg extends Trace {
  /** The steps that were not driven. */
  rest: Step[];
  /** Nothing halted it, and the rest is to be queued behind whatever the ground does. */
  pauses: boolean;
  /** From the roadside. They are to be queued ahead of the rest. */
  shots: KitTask[];
}

export const shotTasks = (unit: string, passings: readonly Passing[]): KitTask[] =>
  passings.map(({ shooter, pose }) => ({ kind: 'roadside-shot', unit, shooter: shooter.id, pose }));

/** A new tile would give a hidden unit away, so its move ends at the border. This tells the GM when one does. */
export function endsUnseen<Sheet, House, Task>(
  play: Play<Sheet, House, Task>,
  unit: Unit,
  halt: Trace['halt'],
): boolean {
  if (halt?.why !== 'border' || !unit.hidden) return false;
  play.log({ says: [nameOf(unit), ' is hidden, and stops where the road ends'], secret: true });
  return true;
}

/**
 * Drives a path as far as its next pause or halt. It stops at deep water, and reveals whatever it touches.
 * With the rules of a `chase`, it pauses where a roadside enemy fires.
 */
export function driveLeg<Sheet, House, Task>(
  play: Play<Sheet, House, Task>,
  id: string,
  path: readonly Step[],
  passability: Passability,
  options: LegOptions,
  chase?: ChaseRules,
): Leg {
  const unit = play.unit(id);
  const shotsOn = (steps: readonly Step[]): Passing[] =>
    chase && play.scene.route
      ? shotsAlong(play, unit, posesAlong(trace(play, unit, steps, passability).driven), chase)
      : [];
  const pausesAfter = (steps: readonly Step[]): number | undefined => shotsOn(steps).map(({ index }) => index + 1)[0];
  const [now, later] = nextLeg(play, id, path, { ...options, pausesAfter });
  const steps = [...now, ...later];
  const passings = shotsOn(steps);
  const { driven, halt } = trace(play, play.unit(id), now, passability);
  moveAlong(play, id, driven);
  if (halt?.why === 'water') stopAtWater(play, id, halt.water, options.speed !== undefined);
  if (halt?.why === 'contact') revealStruck(play, halt.obstacle, id);
  const shots = shotTasks(
    id,
    passings.filter(({ index }) => index < driven.length),
  );
  if (endsUnseen(play, unit, halt)) return { driven, halt: null, shots, rest: [], pauses: false };
  return { driven, halt, shots, rest: steps.slice(driven.length), pauses: !halt && later.length > 0 };
}

/** Rolls for the tile that a move has halted at. `left` is the rest of the move, in words. */
export const tileTask = (unit: string, { from, edge }: Border, left: string): KitTask => ({
  kind: 'roll-tile',
  unit,
  border: { from, edge },
  left,
});
