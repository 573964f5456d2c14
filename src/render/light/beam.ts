import type { Point } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';

/** A light that goes with a unit, and so is not baked into the ground. */
export interface Beam {
  id: string;
  pose: Point & { heading: number };
  /** All that it paints, in cells from its pose, with its heading straight up. */
  box: Box;
  /** The same for as long as its id is. */
  texels: { width: number; height: number };
  /** How strongly it brightens the ground, and how thickly it then lies over it. Each is from 0 to 1. */
  gain: number;
  haze: number;
  /** The same function for as long as it would paint the same. */
  paint(context: CanvasRenderingContext2D): void;
}

/** Fills a canvas of its `texels` with a beam. */
export function paintOnSheet(context: CanvasRenderingContext2D, { box, texels, paint }: Beam): void {
  context.clearRect(0, 0, texels.width, texels.height);
  context.save();
  context.scale(texels.width / (box.right - box.left), texels.height / (box.bottom - box.top));
  context.translate(-box.left, -box.top);
  paint(context);
  context.restore();
}
