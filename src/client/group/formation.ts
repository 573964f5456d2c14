import { middleOfGroup, shifted, shiftOntoMap } from '../../engine/commands/group/landing';
import { wrap } from '../../geometry/angle';
import { notch, subtractCells } from '../../geometry/grid';
import { add, type Point, subtract } from '../../geometry/point';
import { rotate } from '../../geometry/viewport';
import { gridOf, type Scene } from '../../world/scene';
import type { Unit } from '../../world/unit';

/**
 * A group as it stood when it was picked up, and how far it has been moved and turned since. Each turn starts again from
 * those poses, because a turn of 45° does not fit squares, and rounding it again and again would scatter the group.
 */
export interface Formation {
  members: readonly Pick<Unit, 'id' | 'pose'>[];
  /** A point in the cell that the group's middle is taken to. */
  at: Point;
  notches: number;
}

export function formationOf(scene: Scene, units: readonly Unit[]): Formation {
  const grid = gridOf(scene);
  return { members: units, at: grid.centre(grid.cellAt(middleOfGroup(units))), notches: 0 };
}

/** Where each member should stand, whatever is in the way. */
export function placesIn(scene: Scene, { members, at, notches }: Formation): Formation['members'] {
  const grid = gridOf(scene);
  const middle = grid.cellAt(middleOfGroup(members));
  const [pivot, degrees] = [grid.centre(middle), notches * notch(grid)];
  const turned = members.map(({ id, pose }) => {
    const cell = grid.cellAt(add(pivot, rotate(subtract(pose, pivot), degrees)));
    return { id, pose: { ...pose, ...grid.centre(cell), heading: wrap(pose.heading + degrees, 360) } };
  });
  return shifted(turned, grid.offset(subtractCells(grid.cellAt(at), middle)));
}

/** The formation, held back at the edge of the map. */
export const keptOnMap = (scene: Scene, formation: Formation): Formation => ({
  ...formation,
  at: add(formation.at, shiftOntoMap(scene, placesIn(scene, formation))),
});
