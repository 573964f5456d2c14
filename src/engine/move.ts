import { sameCell } from '../geometry/grid';
import { boxHolds } from '../geometry/polygon';
import { stanceOf } from '../geometry/pose';
import { faultIn } from '../movement/automaton';
import { contactsAlong, type Surroundings } from '../movement/contact';
import type { Problem } from '../movement/plan';
import { Planner } from '../movement/planner';
import { type Step, type Stride, stridesOf } from '../movement/step';
import { obstaclesFor } from '../world/obstacle';
import { boundsOf, gridOf, type Scene } from '../world/scene';
import type { Unit } from '../world/unit';
import type { MoveChoice, MoveInput } from './offer';
import type { Reader } from './state';

export function surroundingsOf(view: Reader, unit: Unit): Surroundings {
  const obstacles = obstaclesFor(unit, view.all('feature'), view.all('unit'));
  return { grid: gridOf(view.scene), footprint: unit.footprint, obstacles };
}

export function problemOf(view: Reader, unit: Unit, { gaits, passing }: MoveInput): Problem {
  const { grid, footprint, obstacles } = surroundingsOf(view, unit);
  const start = stanceOf(grid, unit.pose);
  return { grid: grid.kind, bounds: boundsOf(view.scene), footprint, start, obstacles: [...obstacles], passing, gaits };
}

export function stridesFrom(scene: Scene, unit: Unit, steps: readonly Step[]): Stride[] {
  return stridesOf(gridOf(scene), stanceOf(gridOf(scene), unit.pose), steps);
}

export const leavesMap = (scene: Scene, { to }: Stride): boolean =>
  !boxHolds(boundsOf(scene), gridOf(scene).centre(to));

/** The name of the unit or solid with this id. */
export function obstacleName(view: Reader, id: string): string {
  const thing = view.get('unit', id) ?? view.get('feature', id);
  return thing && 'name' in thing ? thing.name : 'something';
}

/** Why a move may not be made, judged by what the seat can see. */
export function faultInMove(view: Reader, unit: Unit, input: MoveInput, move: MoveChoice): string | null {
  const around = surroundingsOf(view, unit);
  const start = stanceOf(around.grid, unit.pose);
  if (!sameCell(start, move.from) || start.facing !== move.from.facing)
    return `${unit.name} has moved since that plan.`;
  const gait = input.gaits.find(({ id }) => id === move.gait);
  if (!gait) return `${unit.name} cannot move at that speed now.`;
  const fault = faultIn(around.grid, gait, start, move.steps);
  if (fault) return fault;

  const [contact] = contactsAlong(around, stridesOf(around.grid, start, move.steps));
  if (input.rams) return contact ? null : 'That path hits nothing.';
  if (!contact || !new Planner(problemOf(view, unit, input)).hasSafeMove()) return null;
  return `That path hits ${obstacleName(view, contact.obstacle.id)}, and a safe move exists.`;
}
