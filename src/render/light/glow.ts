import type { Point } from '../../geometry/point';
import { light, translucent } from '../palette';
import { type Brush, fill, type Line, type Paint } from '../terrain/brush';

// How a terrain painter says what shines. It paints a thing as it looks by day, and then calls one of these.

/** Paints over the dark, at dusk and at night, with the canvas turned as it is now. By day it is never called. */
export function afterDark({ context, glows }: Brush, paint: () => void): void {
  if (!glows) return;
  const transform = context.getTransform();
  glows.push(() => {
    context.save();
    context.setTransform(transform);
    paint();
    context.restore();
  });
}

/** A round paint that fades from its middle. `stops` are its strengths, evenly spaced out to its rim. */
export function fading(
  context: CanvasRenderingContext2D,
  colour: string,
  { x, y }: Point,
  radius: number,
  stops: readonly number[],
): Paint {
  const paint = context.createRadialGradient(x, y, 0, x, y, radius);
  for (const [i, alpha] of stops.entries()) paint.addColorStop(i / (stops.length - 1), translucent(colour, alpha));
  return paint;
}

/** The brightness in the air round something that shines. */
export function paintHalo(
  context: CanvasRenderingContext2D,
  colour: string,
  at: Point,
  radius: number,
  strength: number,
): void {
  const stops = [1, 0.5, 0.22, 0.07, 0].map((share) => share * strength);
  context.save();
  context.globalCompositeOperation = 'lighter';
  context.fillStyle = fading(context, colour, at, radius, stops);
  context.fillRect(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
  context.restore();
}

/** A window, a sign or a tube that keeps its own colour in the dark. Its halo, in cells, must lie in its feature's painted box. */
export function shine(brush: Brush, colour: string, shape: Line, halo: number): void {
  afterDark(brush, () => {
    const mean = (axis: 'x' | 'y'): number => shape.reduce((sum, point) => sum + point[axis], 0) / shape.length;
    paintHalo(brush.context, colour, { x: mean('x'), y: mean('y') }, halo, 0.4);
    fill(brush, light(colour, 0.25), shape);
  });
}
