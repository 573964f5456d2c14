import { wrap } from '../geometry/angle';
import { type Grid, sameCell } from '../geometry/grid';
import { boxHolds } from '../geometry/polygon';
import { type Pose, poseOf, stanceOf } from '../geometry/pose';
import { faultIn } from '../movement/automaton';
import { contactsAlong, type Surroundings } from '../movement/contact';
import { MOST_CELLS, type Problem } from '../movement/plan';
import { Planner } from '../movement/planner';
import { type Step, type Stride, sideOf, stridesOf } from '../movement/step';
import { hindrancesNear, suits, type Terrain } from '../movement/terrain';
import { obstaclesFor } from '../world/obstacle';
import { boundsOf, gridOf, type Scene } from '../world/scene';
import type { Unit } from '../world/unit';
import type { MoveChoice, MoveInput } from './offer';
import { featuresNear, solidOf } from './scenery';
import type { Reader } from './state';

export function surroundingsOf(view: Reader, unit: Unit, through: readonly string[] = []): Surroundings {
  const units = view.all('unit').filter(({ id }) => !through.includes(id));
  const obstacles = obstaclesFor(unit, featuresNear(view, unit.pose), units);
  return { grid: gridOf(view.scene), footprint: unit.footprint, obstacles };
}

export function problemOf(
  view: Reader,
  unit: Unit,
  { gaits, passing, footing: { through, terrain } }: MoveInput,
): Problem {
  const { grid, footprint, obstacles } = surroundingsOf(view, unit, through);
  const start = stanceOf(grid, unit.pose);
  const furthest = Math.min(MOST_CELLS, Math.max(0, ...gaits.map(({ max }) => max)));
  return {
    grid: grid.kind,
    bounds: view.scene.route ? null : boundsOf(view.scene),
    footprint,
    start,
    obstacles: [...obstacles],
    passing,
    hindrances: terrain ? hindrancesNear(grid, terrain, start, furthest) : [],
    occupied: view.all('unit').flatMap(({ id, pose }) => (through.includes(id) ? grid.cellAt(pose) : [])),
    gaits,
  };
}

export function isHindered(grid: Grid, terrain: Terrain | null, { from, step }: Stride): boolean {
  const way = wrap(from.facing + sideOf(grid, step), grid.directions.length);
  return step.kind !== 'turn' && !suits(step, terrain?.(from, way) ?? null);
}

export function stridesFrom(scene: Scene, unit: Unit, steps: readonly Step[]): Stride[] {
  return stridesOf(gridOf(scene), stanceOf(gridOf(scene), unit.pose), steps);
}

/** Where a unit would be after each step of a path. */
export function posesOf(scene: Scene, unit: Unit, steps: readonly Step[]): Pose[] {
  return stridesFrom(scene, unit, steps).map(({ to }) => poseOf(gridOf(scene), to, unit.pose.altitude));
}

export const leavesMap = (scene: Scene, { to }: Stride): boolean =>
  !boxHolds(boundsOf(scene), gridOf(scene).centre(to));

/** The name of the unit or solid with this id. */
export function obstacleName(view: Reader, id: string): string {
  return (view.get('unit', id) ?? solidOf(view, id))?.name ?? 'something';
}

/** Why a move may not be made, judged by what the seat can see. */
export function faultInMove(view: Reader, unit: Unit, input: MoveInput, move: MoveChoice): string | null {
  const around = surroundingsOf(view, unit, input.footing.through);
  const start = stanceOf(around.grid, unit.pose);
  if (!sameCell(start, move.from) || start.facing !== move.from.facing)
    return `${unit.name} has moved since that plan.`;
  const gait = input.gaits.find(({ id }) => id === move.gait);
  if (!gait) return `${unit.name} cannot move at that speed now.`;
  const fault = faultIn(around.grid, gait, start, move.steps) ?? input.fault?.(move.steps);
  if (fault) return fault;

  const strides = stridesOf(around.grid, start, move.steps);
  const [contact] = contactsAlong(around, strides);
  // Past a contact, a path runs on blindly, and the rules deal with whatever it meets.
  const hindered = strides
    .slice(0, contact && contact.index + 1)
    .findIndex((stride) => isHindered(around.grid, input.footing.terrain, stride));
  if (hindered >= 0) return `Step ${hindered + 1} of that path does not suit the ground there.`;
  if (input.rams) return contact ? null : 'That path hits nothing.';
  if (!contact || !new Planner(problemOf(view, unit, input)).hasSafeMove()) return null;
  return `That path hits ${obstacleName(view, contact.obstacle.id)}, and a safe move exists.`;
}
