import { radians } from '../../geometry/angle';
import type { Point } from '../../geometry/point';
import { type Box, boxAround, boxesMeet, grow } from '../../geometry/polygon';
import { type Land, landAt } from '../../world/lands/land';
import type { Scene } from '../../world/scene';
import { enlargementOf } from '../../world/scenery';
import type { Sky } from '../../world/sky';

/** A canvas that is drawn on in cells, and what every painter needs to know about it. */
export interface Brush {
  context: CanvasRenderingContext2D;
  view: Box;
  seed: number;
  /** The width of one pixel, in cells. */
  pixel: number;
  /** The unit of decoration, in cells. Tufts, kerbs and shadows are measured in grains, so they suit either scale. */
  grain: number;
  /** That of a rolling road. */
  pitch?: number | undefined;
  /** The land at a point, on a map that has one. */
  landAt?(point: Point): Land | undefined;
  /** At dusk and at night, what is still to be painted over the dark. */
  glows?: (() => void)[];
  /** The sky, whenever there are `glows`. */
  sky?: Sky | undefined;
}

export interface Disc extends Point {
  radius: number;
}

export type Line = readonly Point[];
export type Paint = string | CanvasPattern | CanvasGradient;

export const grainOf = (scene: Scene): number => 1 + 0.7 * (enlargementOf(scene) - 1);
export const ORIGIN: Point = { x: 0, y: 0 };

const SUN_BEARING = 325;

/** How squarely a slope that falls towards a compass direction faces the sun, from -1 to 1. */
export const sunOn = (degrees: number): number => Math.cos(radians(degrees - SUN_BEARING));

/** Whether a detail of this size is big enough to be worth painting. */
export const shows = (brush: Brush, size: number): boolean => size >= brush.pixel * 1.5;

export function common(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function brushFor(context: CanvasRenderingContext2D, scene: Scene, view: Box, pixelsPerCell: number): Brush {
  return {
    context,
    view,
    seed: scene.seed,
    pixel: 1 / pixelsPerCell,
    grain: grainOf(scene),
    pitch: scene.route?.pitch,
    landAt: (point) => (scene.route ? landAt(scene.route, point) : scene.land),
  };
}

/** Sets the canvas up to paint one part of the view. `paint` is given a box that is sure to cover that part. */
export function paintWithin({ context, view, pixel }: Brush, box: Box, paint: (covered: Box) => void): void {
  context.save();
  // A clip on whole pixels is far cheaper than a soft-edged one, and leaves no seam between views.
  context.resetTransform();
  const pixels = (cells: number): number => Math.round(cells / pixel);
  const [left, top] = [pixels(box.left - view.left), pixels(box.top - view.top)];
  context.beginPath();
  context.rect(left, top, pixels(box.right - view.left) - left, pixels(box.bottom - view.top) - top);
  context.clip();
  context.setTransform(1 / pixel, 0, 0, 1 / pixel, -view.left / pixel, -view.top / pixel);
  context.lineJoin = 'round';
  paint(grow(box, pixel));
  context.restore();
}

/** Adds a closed shape to the current path. */
export function trace({ context }: Brush, shape: Line): void {
  for (const [i, { x, y }] of shape.entries()) context[i ? 'lineTo' : 'moveTo'](x, y);
  context.closePath();
}

export function traceDisc({ context }: Brush, { x, y, radius }: Disc): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fill(brush: Brush, paint: Paint, shape: Line): void {
  brush.context.beginPath();
  trace(brush, shape);
  brush.context.fillStyle = paint;
  brush.context.fill();
}

export function fillDisc(brush: Brush, paint: Paint, { x, y }: Point, radius: number): void {
  brush.context.beginPath();
  brush.context.arc(x, y, radius, 0, 2 * Math.PI);
  brush.context.fillStyle = paint;
  brush.context.fill();
}

/** Fills an upright rectangle, given by its centre. */
export function fillBlock({ context }: Brush, paint: Paint, x: number, y: number, across: number, down: number): void {
  context.fillStyle = paint;
  context.fillRect(x - across / 2, y - down / 2, across, down);
}

export function stroke(brush: Brush, paint: Paint, width: number, lines: readonly Line[]): void {
  const { context } = brush;
  context.beginPath();
  for (const line of lines) for (const [i, { x, y }] of line.entries()) context[i ? 'lineTo' : 'moveTo'](x, y);
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.stroke();
}

export function edge(brush: Brush, paint: Paint, width: number, shape: Line): void {
  stroke(brush, paint, width, [[...shape, ...shape.slice(0, 1)]]);
}

/** The stretches of a long line that come within `reach` of the view. */
export function inView({ view }: Brush, line: Line, reach: number): Line[] {
  const near = grow(view, reach);
  const stretches: Point[][] = [];
  for (const [i, to] of line.slice(1).entries()) {
    const from = line[i] as Point;
    if (!boxesMeet(near, boxAround([from, to]))) continue;
    const last = stretches.at(-1);
    if (last?.at(-1) === from) last.push(to);
    else stretches.push([from, to]);
  }
  return stretches;
}

/** Paints with the origin at `centre` and `heading` straight up. */
export function turned({ context }: Brush, centre: Point, heading: number, paint: () => void): void {
  context.save();
  context.translate(centre.x, centre.y);
  context.rotate(radians(heading));
  paint();
  context.restore();
}

export function clipped(brush: Brush, shape: Line, paint: () => void): void {
  brush.context.save();
  brush.context.beginPath();
  trace(brush, shape);
  brush.context.clip();
  paint();
  brush.context.restore();
}

/** The middles of `count` equal parts of a length that is centred on zero. */
export function spread(length: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => ((i + 0.5) / count - 0.5) * length);
}
