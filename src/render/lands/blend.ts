import type { Box } from '../../geometry/polygon';
import { type Legged, spansBetween } from '../../world/lands/land';
import { releaseCanvas } from '../canvas';
import { type Brush, clipped } from '../terrain/brush';
import type { Look } from './look';
import { lookOf } from './looks';

/** A copy of what is on the canvas, fading out from one `x` to another. */
function fadingCopy(
  { context }: Brush,
  from: number,
  to: number,
  { left, top, right, bottom }: Box,
): HTMLCanvasElement {
  const copy = Object.assign(document.createElement('canvas'), {
    width: context.canvas.width,
    height: context.canvas.height,
  });
  const onCopy = copy.getContext('2d') as CanvasRenderingContext2D;
  onCopy.drawImage(context.canvas, 0, 0);
  onCopy.setTransform(context.getTransform());
  const fade = onCopy.createLinearGradient(from, 0, to, 0);
  for (const [index, alpha] of [1, 0.88, 0.5, 0.12, 0].entries()) fade.addColorStop(index / 4, `rgba(0,0,0,${alpha})`);
  Object.assign(onCopy, { globalCompositeOperation: 'destination-in', fillStyle: fade });
  onCopy.fillRect(left, top, right - left, bottom - top);
  return copy;
}

/** Calls `paint`, which must cover the box, for each land in it, and fades each into the next. */
export function paintBlended(brush: Brush, route: Legged, box: Box, paint: (look: Look) => void): void {
  const { context, glows = [] } = brush;
  const spans = spansBetween(route, box.left, box.right);
  for (const [index, { land, from }] of spans.entries()) {
    const before = index > 0 && fadingCopy(brush, from - route.pitch / 2, from + route.pitch / 2, box);
    const glowing = glows.length;
    paint(lookOf(land));
    if (spans.length > 1) {
      // What glows is painted later, so it changes over at a line.
      const [left, right] = [Math.max(from, box.left), spans[index + 1]?.from ?? box.right];
      const side = [
        { x: left, y: box.top },
        { x: right, y: box.top },
        { x: right, y: box.bottom },
        { x: left, y: box.bottom },
      ];
      const own = glows.splice(glowing);
      if (left < right) glows.push(...own.map((glow) => () => clipped(brush, side, glow)));
    }
    if (!before) continue;
    context.save();
    context.resetTransform();
    context.drawImage(before, 0, 0);
    context.restore();
    releaseCanvas(before);
  }
}
