import { wrap } from '../../geometry/angle';
import { type Grid, sameCell } from '../../geometry/grid';
import { boxHolds } from '../../geometry/polygon';
import { type Pose, poseOf, stanceOf } from '../../geometry/pose';
import { errorIn, type Gait } from '../../movement/automaton';
import { contactsAlong } from '../../movement/contact';
import { waterAgainst } from '../../movement/ground';
import { MAX_CELLS, type Problem } from '../../movement/plan';
import { Planner } from '../../movement/planner';
import { type Step, type Stride, sideOf, stridesOf } from '../../movement/step';
import { hindrancesNear, suits, type Terrain } from '../../movement/terrain';
import { withWayOut } from '../../movement/way-out';
import { distancesOn } from '../../world/distances';
import { boundsOf, gridOf, isRollingRoad, type Scene } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { MoveChoice } from '../store/choice';
import type { Reader } from '../store/state';
import { groundNear, patchesNear } from './footing';
import type { MoveInput, Passability } from './move-input';
import { sheerCliffs } from './relief';
import { featureOf, solidOf } from './scenery';
import { Vicinity } from './vicinity';

/** In cells: how much further than its range a move that slow ground has wedged can get. */
const OVERSHOOT = 6;

/** The terrain that a unit moves over. */
export const terrainFor = (view: Reader, unit: Unit, { terrain }: Passability): Terrain | null =>
  terrain ?? (unit.pose.altitude === 0 ? sheerCliffs(view) : null);

export const surroundingsOf = (view: Reader, unit: Unit, through: readonly string[] = []): Vicinity =>
  new Vicinity(view, unit, through);

export function problemOf(view: Reader, unit: Unit, { gaits, passing, passability }: MoveInput): Problem {
  const { through } = passability;
  const around = surroundingsOf(view, unit, through);
  const { grid, footprint } = around;
  const terrain = terrainFor(view, unit, passability);
  const start = stanceOf(grid, unit.pose);
  const furthest = Math.min(MAX_CELLS, Math.max(0, ...gaits.map(({ max }) => max)));
  const forcedNext = Math.max(0, ...gaits.map(({ forced }) => forced?.max ?? 0));
  return {
    grid: grid.kind,
    diagonal: view.scene.measure?.diagonal,
    bounds: isRollingRoad(view.scene) ? null : boundsOf(view.scene),
    footprint,
    start,
    obstacles: around.within(furthest + forcedNext),
    passing,
    hindrances: terrain ? hindrancesNear(grid, terrain, start, furthest) : [],
    patches: patchesNear(view, unit, furthest + forcedNext + OVERSHOOT),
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

/** The name of the unit, solid or hazard with this id. */
export function obstacleName(view: Reader, id: string): string {
  const feature = featureOf(view, id);
  if (feature?.kind === 'hazard') return feature.name;
  return (view.get('unit', id) ?? solidOf(view, id))?.name ?? 'something';
}

/** Why a path breaks a gait's rules on the ground that a view holds. Obstacles are not considered. */
export function errorInPath(
  view: Reader,
  unit: Unit,
  input: MoveInput,
  gait: Gait,
  steps: readonly Step[],
): string | null {
  const grid = gridOf(view.scene);
  const ground = groundNear(view, unit, steps.length);
  const words = view.scene.measure && distancesOn(view.scene).words;
  const errorFor = (each: Gait): string | null => errorIn(grid, each, stanceOf(grid, unit.pose), steps, ground, words);
  return errorFor(gait) && errorFor(withWayOut(problemOf(view, unit, input), gait));
}

/** Why a move may not be made, judged by what the seat can see. */
export function errorInMove(view: Reader, unit: Unit, input: MoveInput, move: MoveChoice): string | null {
  const around = surroundingsOf(view, unit, input.passability.through);
  const start = stanceOf(around.grid, unit.pose);
  if (!sameCell(start, move.from) || start.facing !== move.from.facing)
    return `${unit.name} has moved since that plan.`;
  const gait = input.gaits.find(({ id }) => id === move.gait);
  if (!gait) return `${unit.name} cannot move at that speed now.`;
  const error = errorInPath(view, unit, input, gait, move.steps) ?? input.error?.(move.steps);
  if (error) return error;

  const strides = stridesOf(around.grid, start, move.steps);
  const [contact] = contactsAlong(around, strides);
  const terrain = terrainFor(view, unit, input.passability);
  // Past a contact, a path runs on blindly, and the rules deal with whatever it meets.
  const steered = strides.slice(0, contact && contact.index + 1);
  const ground = groundNear(view, unit, steered.length);
  const [water] = steered.flatMap((stride) => waterAgainst(ground, stride) ?? []);
  if (water) return `${obstacleName(view, water.id)} is in the way.`;
  const hindered = steered.findIndex((stride) => isHindered(around.grid, terrain, stride));
  if (hindered >= 0) return `Step ${hindered + 1} of that path does not suit the ground there.`;
  if (input.rams) return contact ? null : 'That path hits nothing.';
  if (!contact || !new Planner(problemOf(view, unit, input)).hasSafeMove()) return null;
  return `That path hits ${obstacleName(view, contact.obstacle.id)}, and a safe move exists.`;
}
