import { sameCell } from '../../../geometry/grid';
import { add, between, distance, type Point } from '../../../geometry/point';
import { type Box, boxAround } from '../../../geometry/polygon';
import type { Pose } from '../../../geometry/pose';
import { boundsOf, gridOf, isRollingRoad, type Scene } from '../../../world/scene';
import type { Unit } from '../../../world/unit';
import { restingPose } from '../../space/resting';
import { isOnMap } from '../../space/scenery';
import { type Refusal, refuse } from '../../store/refusal';
import { type Reader, Transaction } from '../../store/state';

// Where several units come to rest when they are put down together.

type Posed = Pick<Unit, 'pose'>;

export const shifted = <Each extends Posed>(units: readonly Each[], by: Point): Each[] =>
  units.map((unit) => ({ ...unit, pose: { ...unit.pose, ...add(unit.pose, by) } }));

export function middleOfGroup(units: readonly Posed[]): Point {
  const { left, top, right, bottom } = boxAround(units.map(({ pose }) => pose));
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** The shift by whole cells that brings a group back over the edge of the map, as far as it fits there. */
export function shiftOntoMap(scene: Scene, units: readonly Posed[]): Point {
  const [grid, map] = [gridOf(scene), boundsOf(scene)];
  const box: Box = boxAround(units.map(({ pose }) => pose));
  const overhang = ({ x, y }: Point): number =>
    Math.hypot(
      Math.max(0, map.left - box.left - x) + Math.max(0, box.right + x - map.right),
      Math.max(0, map.top - box.top - y) + Math.max(0, box.bottom + y - map.bottom),
    );
  let shift = { x: 0, y: 0 };
  for (;;) {
    const steps = grid.sides.map((side) => add(shift, grid.offset(side)));
    const best = steps.reduce((a, b) => (overhang(b) < overhang(a) - 1e-9 ? b : a), shift);
    if (best === shift) return shift;
    shift = best;
  }
}

/** A unit that would stand where no road is laid yet is drawn back towards `home`, until it has a tile under it. */
export function onLaidRoad(view: Reader, unit: Unit, home: Point): Unit {
  if (!isRollingRoad(view.scene)) return unit;
  const grid = gridOf(view.scene);
  const steps = Math.ceil(distance(unit.pose, home));
  for (let step = 0; step <= steps; step++) {
    const point = between(unit.pose, home, step / Math.max(1, steps));
    if (isOnMap(view, grid.cellAt(point))) return { ...unit, pose: { ...unit.pose, ...point } };
  }
  return unit;
}

/** The unit's pose at rest, if it can stand in the very cell that it is in. */
export function poseInPlace(view: Reader, unit: Unit): Pose | null {
  const grid = gridOf(view.scene);
  const pose = restingPose(view, unit);
  return pose && sameCell(grid.cellAt(pose), grid.cellAt(unit.pose)) ? pose : null;
}

/**
 * The units at rest, in the same order. All are lifted before any is put down, so none is in another's way. One that would
 * overlap something steps aside, once the others have their places.
 */
export function landed(view: Reader, wanted: readonly Unit[]): Unit[] | Refusal {
  const table = new Transaction(view);
  for (const { id } of wanted) table.put('unit', null, id);
  const putDown = (unit: Unit, pose: Pose | null): boolean => {
    if (pose) table.put('unit', { ...unit, pose }, unit.id);
    return pose !== null;
  };
  const blocked = wanted.filter((unit) => !putDown(unit, poseInPlace(table, unit)));
  const stuck = blocked.find((unit) => !putDown(unit, restingPose(table, unit)));
  if (stuck) return refuse(`There is no room for ${stuck.name} there.`);
  return wanted.map(({ id }) => table.get('unit', id) as Unit);
}
