import { bearing, toward, wrap } from '../../../geometry/angle';
import { between, distance, dot, type Point, subtract } from '../../../geometry/point';
import { rectangle, sidesOf } from '../../../geometry/polygon';
import type { Footprint } from '../../../geometry/pose';
import { type Feature, type FeatureOf, isRound } from '../../../world/feature';
import type { Drawn } from './drawn';

/** A knob on the selected thing. */
export interface Handle<Shape = Drawn> {
  at: Point;
  /** A `split` adds a corner. */
  role: 'corner' | 'split' | 'size' | 'turn';
  draggedTo(point: Point): Shape;
  /** The shape without this corner, if it can spare it. */
  without?: Shape;
}

/** Every direction of every grid is a multiple of it. */
export const TURN_DEGREES = 15;
const TURN_HANDLE_PIXELS = 30;
const MIN_SIDE = 0.2;
const ORIGIN = { x: 0, y: 0 };

function cornerHandles(corners: readonly Point[], closed: boolean, remade: (corners: Point[]) => Drawn): Handle[] {
  const spare = corners.length > (closed ? 3 : 2);
  const sides = sidesOf(corners).slice(0, closed ? undefined : -1);
  return [
    ...corners.map(
      (at, i): Handle => ({
        at,
        role: 'corner',
        draggedTo: (point) => remade(corners.with(i, point)),
        ...(spare && { without: remade(corners.toSpliced(i, 1)) }),
      }),
    ),
    ...sides.map(
      (side, i): Handle => ({
        at: between(...side, 0.5),
        role: 'split',
        draggedTo: (point) => remade(corners.toSpliced(i + 1, 0, point)),
      }),
    ),
  ];
}

/** Dragging a corner leaves the opposite one where it is. */
export function sizeHandles<Block extends Footprint & { centre: Point; heading: number }>(
  block: Block,
): Handle<Block>[] {
  const { centre, heading, length, width } = block;
  const corners = rectangle(centre, length, width, heading);
  return corners.map((at, i) => {
    const fixed = corners[(i + 2) % 4] as Point;
    const reach = (point: Point, way: number): number =>
      Math.max(MIN_SIDE, Math.abs(dot(subtract(point, fixed), toward(ORIGIN, way, 1))));
    return {
      at,
      role: 'corner',
      draggedTo: (point) => ({
        ...block,
        centre: between(fixed, point, 0.5),
        length: reach(point, heading),
        width: reach(point, heading + 90),
      }),
    };
  });
}

function blockHandles(block: FeatureOf<'building' | 'prop' | 'ramp'>, zoom: number, snaps: boolean): Handle[] {
  const { centre, heading, length } = block;
  const step = snaps ? TURN_DEGREES : 1;
  const draggedTo = (point: Point): Feature => ({
    ...block,
    heading: wrap(Math.round(bearing(centre, point) / step) * step, 360),
  });
  return [
    ...sizeHandles(block),
    { at: toward(centre, heading, length / 2 + TURN_HANDLE_PIXELS / zoom), role: 'turn', draggedTo },
  ];
}

function radiusHandle(centre: Point, radius: number, remade: (radius: number) => Feature): Handle[] {
  const draggedTo = (point: Point): Feature => remade(Math.max(MIN_SIDE, distance(centre, point)));
  return [{ at: toward(centre, 90, radius), role: 'size', draggedTo }];
}

export function handlesOf(shape: Drawn, zoom: number, snaps: boolean): Handle[] {
  if ('outline' in shape) return cornerHandles(shape.outline, true, (outline) => ({ ...shape, outline }));
  if ('line' in shape) return cornerHandles(shape.line, false, (line) => ({ ...shape, line }));
  if (shape.kind === 'wall')
    return (['from', 'to'] as const).map((end) => ({
      at: shape[end],
      role: 'corner',
      draggedTo: (point) => ({ ...shape, [end]: point }),
    }));
  if ('radius' in shape) return radiusHandle(shape.centre, shape.radius, (radius) => ({ ...shape, radius }));
  if (!isRound(shape)) return blockHandles(shape, zoom, snaps);
  return radiusHandle(shape.centre, shape.width / 2, (radius) => ({ ...shape, width: 2 * radius, length: 2 * radius }));
}
