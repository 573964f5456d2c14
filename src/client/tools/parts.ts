import type { Ruleset } from '../../engine/contract/ruleset';
import { featuresNear } from '../../engine/space/scenery';
import { toward } from '../../geometry/angle';
import { sameCell } from '../../geometry/grid';
import { add, distance, dot, type Point, scale, subtract } from '../../geometry/point';
import { holds } from '../../geometry/polygon';
import type { Pose } from '../../geometry/pose';
import { rotate } from '../../geometry/viewport';
import { type Body, HANDLE_PIXELS, handleRadius, unitNear } from '../../world/drawn/token';
import { isDoor, isSolid, outlineOf, type Solid } from '../../world/feature';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Camera } from '../camera/camera';
import type { TableLink } from '../connection/session';
import { drawnSizes, type SizeOf, unitUnder } from '../drawn-sizes';
import type { Selection } from '../selection';

/** What every tool works with. */
export interface Parts {
  link: TableLink;
  ruleset: Ruleset;
  camera: Camera;
  selection: Selection;
}

const FINGER_PIXELS = 14;

/** In cells: how far off a press may land and still count. */
export const pressSlack = ({ camera }: Parts): number => Math.max(0.5, FINGER_PIXELS / camera.viewport.peek().zoom);

export const sizesOn = ({ link, camera }: Pick<Parts, 'link' | 'camera'>, ghost?: Unit | null): SizeOf =>
  drawnSizes(link.view, camera.viewport.peek().zoom, ghost);

/** The selected unit can be taken hold of even with an aircraft over it. */
export function unitPressed(parts: Parts, point: Point, ghost?: Unit | null): Unit | undefined {
  const [selected, sizeOf] = [parts.selection.unit.peek(), sizesOn(parts, ghost)];
  return (
    unitNear(selected ? [selected] : [], point, 0, sizeOf) ??
    unitUnder(parts.link.view.all('unit'), point, pressSlack(parts), sizeOf)
  );
}

export const onGhost = (parts: Parts, ghost: Unit, point: Point): boolean =>
  unitUnder([ghost], point, pressSlack(parts), sizesOn(parts, ghost)) !== undefined;

/** A thin wall can be picked from a little to its side. A door comes before the wall that it is in. */
export function solidPressed(
  { link, camera }: Parts,
  point: Point,
  counts: (solid: Solid) => boolean = isSolid,
  thickness = 0,
): Solid | undefined {
  const least = Math.max(thickness, FINGER_PIXELS / camera.viewport.peek().zoom);
  const widened = (solid: Solid): Solid =>
    solid.kind === 'wall' ? { ...solid, thickness: Math.max(solid.thickness, least) } : solid;
  return featuresNear(link.view, point, least)
    .filter(isSolid)
    .filter((solid) => counts(solid) && holds(outlineOf(widened(solid)), point))
    .sort((a, b) => Number(isDoor(b)) - Number(isDoor(a)))[0];
}

/** Whether a press is on the knob that turns a unit or its ghost. */
export function onHandle({ camera }: Parts, body: Body, pose: Pose, point: Point): boolean {
  const { zoom } = camera.viewport.peek();
  return distance(point, toward(pose, pose.heading, handleRadius(body, zoom))) <= (HANDLE_PIXELS + 4) / zoom;
}

/**
 * A point in the next cell in a direction on the screen. It keeps its place across that direction, so that
 * going sideways over hexes zigzags along a row and does not wander off it.
 */
export function nextCellOver({ link, camera }: Parts, from: Point, onScreen: Point): Point {
  const grid = gridOf(link.view.scene);
  const way = rotate(onScreen, -camera.viewport.peek().rotation);
  const start = grid.cellAt(from);
  // Off-centre by a hair, so that a line along a hex border always takes the same side.
  const hair = distance(from, grid.centre(start)) < 1e-9 ? 1e-3 : 0;
  let point = add(from, { x: hair, y: hair });
  while (sameCell(grid.cellAt(point), start)) point = add(point, scale(way, 0.1));
  return add(point, scale(way, dot(subtract(grid.centre(grid.cellAt(point)), point), way)));
}

export type ToolName = 'drive' | 'ruler' | 'sight' | 'ping' | 'annotate' | 'place' | 'add' | 'fog' | 'edit';
