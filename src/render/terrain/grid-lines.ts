import { cellOutline, type Grid } from '../../geometry/grid';
import type { Box } from '../../geometry/polygon';
import { CHROME, translucent } from '../palette';
import { type Brush, fillBlock, type Line, stroke } from './brush';

interface GridInk {
  colour: string;
  alpha: number;
  /** A dark line beside each pale one, for ground of any colour. */
  shadow: boolean;
}

const WHISPER: GridInk = { colour: CHROME.text, alpha: 0.12, shadow: false };
export const OVER_A_PICTURE: GridInk = { ...WHISPER, alpha: 0.26, shadow: true };

/** The dark dims the grid with the ground, so it starts out stronger. */
const IN_THE_DARK = 1.5;

/** The grid fades in between these cell sizes, in pixels. */
const [HIDDEN_BELOW, FULL_FROM] = [7, 20];

/** Square lines are moved onto whole pixels, which keeps them all equally sharp. */
function paintSquares(brush: Brush, paint: string, { left, top, right, bottom }: Box): void {
  const { pixel, view } = brush;
  const snap = (at: number, origin: number): number =>
    origin + (Math.floor((at - origin) / pixel + 1e-6) + 0.5) * pixel;
  for (let x = Math.floor(left); x <= right; x++) {
    fillBlock(brush, paint, snap(x, view.left), (top + bottom) / 2, pixel, bottom - top);
  }
  for (let y = Math.floor(top); y <= bottom; y++) {
    fillBlock(brush, paint, (left + right) / 2, snap(y, view.top), right - left, pixel);
  }
}

/** Each hex draws three of its sides; its neighbours draw the rest. */
function hexSides(grid: Grid, { left, top, right, bottom }: Box): Line[] {
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => grid.cellAt({ x, y })));
  const [qs, rs] = [corners.map(({ q }) => q), corners.map(({ r }) => r)];
  const sides: Line[] = [];
  for (let q = Math.min(...qs) - 1; q <= Math.max(...qs) + 1; q++) {
    for (let r = Math.min(...rs) - 1; r <= Math.max(...rs) + 1; r++) {
      const { x, y } = grid.centre({ q, r });
      if (x < left - 1 || x > right + 1 || y < top - 1 || y > bottom + 1) continue;
      sides.push(cellOutline(grid, { q, r }).slice(0, 4));
    }
  }
  return sides;
}

export function paintGrid(brush: Brush, grid: Grid, box: Box, { colour, alpha, shadow } = WHISPER): void {
  const strength = Math.min(1, (1 / brush.pixel - HIDDEN_BELOW) / (FULL_FROM - HIDDEN_BELOW));
  if (strength <= 0) return;
  const paint = translucent(colour, alpha * strength * (brush.glows ? IN_THE_DARK : 1));
  brush.context.save();
  if (shadow) Object.assign(brush.context, { shadowColor: CHROME.ink, shadowOffsetX: 1, shadowOffsetY: 1 });
  if (grid.kind === 'square') paintSquares(brush, paint, box);
  // Just under a pixel, a canvas draws a hairline, which is several times faster than a stroke.
  else stroke(brush, paint, brush.pixel * 0.99, hexSides(grid, box));
  brush.context.restore();
}
