import type { MovePreview } from '../../../engine/contract/card';
import type { ImpactPreview } from '../../../engine/contract/offer';
import type { Play } from '../../../engine/contract/play';
import { trace } from '../../../engine/contract/travel';
import { stridesFrom, surroundingsOf } from '../../../engine/space/move';
import type { Passability } from '../../../engine/space/move-input';
import { isUnit, solidOf } from '../../../engine/space/scenery';
import type { Reader } from '../../../engine/store/state';
import { isUnseen } from '../../../engine/visibility/watch';
import { bearing, radians, toward } from '../../../geometry/angle';
import { notch } from '../../../geometry/grid';
import { distance, type Point } from '../../../geometry/point';
import { outlineAt, poseOf } from '../../../geometry/pose';
import { nearestOnRing } from '../../../geometry/ring';
import { contactsAlong } from '../../../movement/contact';
import { type Step, type Stride, sideOf } from '../../../movement/step';
import { type Facing, facingsToward } from '../../../world/facing';
import { outlineOf, type Solid } from '../../../world/feature';
import { gridOf, type Scene } from '../../../world/scene';
import type { Unit } from '../../../world/unit';

export type Impact = Pick<ImpactPreview, 'title' | 'lines' | 'worth'> & { stops: boolean };

/** What a path would hit, up to the first thing that stops it. `judge` is given the mover as it stands on touching each. */
export function impactsAlong<Sheet, Mover extends Unit>(
  view: Reader<Sheet>,
  unit: Mover,
  steps: readonly Step[],
  judge: (mover: Mover, target: Unit<Sheet> | Solid, step: Step) => Impact,
): Pick<MovePreview, 'impacts' | 'cutShort'> {
  const strides = stridesFrom(view.scene, unit, steps);
  const impacts: ImpactPreview[] = [];
  for (const { obstacle, index } of contactsAlong(surroundingsOf(view, unit), strides)) {
    const { from, step } = strides[index] as Stride;
    const target = view.get('unit', obstacle.id) ?? (solidOf(view, obstacle.id) as Solid);
    const mover = { ...unit, pose: poseOf(gridOf(view.scene), from, unit.pose.altitude) };
    const { stops, ...shown } = judge(mover, target, step);
    impacts.push({ step: index, obstacle: obstacle.id, ...shown });
    if (stops) return { impacts, cutShort: index };
  }
  return { impacts, cutShort: null };
}

/** What the first step of a path touches. There is nothing if the GM has cleared the way, or taken the mover out of the scene. */
export function struckAtOnce<Sheet>(
  view: Reader<Sheet>,
  mover: Unit,
  steps: readonly Step[],
  passability: Passability,
): Unit<Sheet> | Solid | 'terrain' | undefined {
  const { driven, halt } = trace(view, mover, steps, passability);
  if (driven.length > 0 || !mover.present) return undefined;
  if (halt?.why === 'contact') return solidOf(view, halt.obstacle) ?? view.get('unit', halt.obstacle);
  return halt?.why === 'terrain' ? 'terrain' : undefined;
}

/** The side of a unit's outline that a point is furthest beyond, so that a blow near the tail of a long vehicle is still on its flank. */
function sideToward({ pose, footprint }: Unit, point: Point): Facing {
  const [angle, away] = [radians(bearing(pose, point) - pose.heading), distance(pose, point)];
  const [along, across] = [away * Math.cos(angle), away * Math.sin(angle)];
  if (Math.abs(along) - footprint.length / 2 >= Math.abs(across) - footprint.width / 2)
    return along < 0 ? 'rear' : 'front';
  return across < 0 ? 'left' : 'right';
}

/** The side of a unit that faces its attacker. There is none if that would point the players to someone unseen. */
export const sideStruck = (view: Reader, unit: Unit, attacker: Unit): Facing | undefined =>
  isUnseen(view, attacker) ? undefined : sideToward(unit, attacker.pose);

function pointOfContact({ footprint, pose }: Unit, met: Unit | Solid | Point): Point {
  const own = outlineAt(footprint, pose);
  if (!('id' in met)) return nearestOnRing(own, met);
  const other = isUnit(met) ? outlineAt(met.footprint, met.pose) : outlineOf(met);
  return nearestOnRing(other, nearestOnRing(own, nearestOnRing(other, pose)));
}

/** Shows a crash where the two touch. Terrain is met in a compass direction. `force` is 1 for the hardest of crashes. */
export function showImpact(play: Play, mover: Unit, met: Unit | Solid | number, force?: number): void {
  const { x, y } = pointOfContact(
    mover,
    typeof met === 'number' ? toward(mover.pose, met, mover.footprint.length) : met,
  );
  play.show({
    kind: 'impact',
    unit: mover.id,
    at: { x, y },
    ...(force !== undefined && { force: Math.min(1, force) }),
    ...(typeof met !== 'number' && isUnit(met) && !isUnseen(play, play.unit(met.id)) && { rams: true }),
  });
}

export interface Contact {
  /** The mover's speed, less `away`. */
  closing: number;
  /** How fast the target is going along the mover's course, to the nearest half. It is negative if they meet head on. */
  away: number;
  own: Facing;
  struck: Facing;
}

/** How a step meets a target, from where the mover stands. The speeds are in cells. With no target, it meets terrain. */
export function contactOf(
  scene: Scene,
  mover: Unit,
  target: Unit | Solid | null,
  step: Step,
  [speed, targetSpeed]: [number, number],
): Contact {
  const [grid, { heading }] = [gridOf(scene), mover.pose];
  const other = target && isUnit(target) ? target : null;
  const course = step.kind === 'turn' ? heading : heading + sideOf(grid, step) * notch(grid);
  const away = Math.round(2 * targetSpeed * Math.cos(radians((other?.pose.heading ?? 0) - course))) / 2;
  // A turn swings whichever side is nearest into it.
  const swung =
    step.kind === 'turn' && target && (isUnit(target) ? outlineAt(target.footprint, target.pose) : outlineOf(target));
  const own = swung ? sideToward(mover, nearestOnRing(swung, mover.pose)) : facingsToward(heading, course)[0];
  const struck = other ? sideToward(other, mover.pose) : 'front';
  return { closing: Math.max(0, speed - away), away, own: own ?? 'front', struck };
}
