import { GRIDS, type GridKind } from '../geometry/grid';
import type { Point } from '../geometry/point';
import type { Box } from '../geometry/polygon';
import { shownBox, toScreen, type Viewport } from '../geometry/viewport';
import { endsOn, type FloorPlan, type Segment } from '../world/pictures/floor-plan';
import type { Pixels } from '../world/pictures/pyramid';
import { CHROME, SIGNAL, TERRAIN } from './palette';
import { paintPicture } from './picture-tiles';
import { type Brush, common, stroke } from './terrain/brush';
import { paintGrid } from './terrain/grid-lines';

// The preview on which a grid is lined up. Its viewport is in pixels of the picture, and so are its marks.

/** Part of the picture, as it was painted for some viewport. */
export interface Sheet {
  canvas: HTMLCanvasElement;
  covers: Box;
}

export interface LineUpView {
  viewport: Viewport;
  pixels: Pixels;
  sheets: readonly Sheet[];
  grid: GridKind;
  /** Where the picture lies in cells, if that is known. */
  box: Box | null;
  plan: FloorPlan | null;
  marks: readonly Point[];
}

const MARK_RADIUS = 11;

const wholeOf = ([right, bottom]: Pixels): Box => ({ left: 0, top: 0, right, bottom });

export async function sheetFor(id: string, pixels: Pixels, viewport: Viewport, sharpness: number): Promise<Sheet> {
  const size = { width: viewport.width * sharpness, height: viewport.height * sharpness };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const covers = shownBox(viewport);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  await paintPicture(context, { id, pixels, box: wholeOf(pixels) }, covers, viewport.zoom * sharpness);
  return { canvas, covers };
}

function paintCells(context: CanvasRenderingContext2D, { viewport, pixels, grid }: LineUpView, box: Box): void {
  const [across, down] = [pixels[0] / (box.right - box.left), pixels[1] / (box.bottom - box.top)];
  const inCells = ({ left, top, right, bottom }: Box): Box => ({
    left: box.left + left / across,
    top: box.top + top / down,
    right: box.left + right / across,
    bottom: box.top + bottom / down,
  });
  const view = inCells(shownBox(viewport));
  context.save();
  context.beginPath();
  context.rect(0, 0, ...pixels);
  context.clip();
  context.transform(across, 0, 0, down, -box.left * across, -box.top * down);
  const brush = { context, view, seed: 0, grain: 1, pixel: 1 / (across * viewport.zoom) };
  paintGrid(brush, GRIDS[grid], common(view, box), { colour: SIGNAL.go, alpha: 0.85, shadow: true });
  context.restore();
}

function paintPlan(brush: Brush, plan: FloorPlan, pixels: Pixels): void {
  const draw = (colour: string, width: number, segments: Segment[]): void =>
    stroke(
      brush,
      colour,
      width * brush.pixel,
      segments.map((segment) => endsOn(plan, wholeOf(pixels), segment)),
    );
  draw(SIGNAL.foe, 2, plan.walls);
  draw(
    SIGNAL.risk,
    5,
    plan.portals.map(({ ends }) => ends),
  );
}

function paintMark({ context, pixel }: Brush, { x, y }: Point): void {
  const [radius, gap] = [MARK_RADIUS * pixel, 3 * pixel];
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  for (const [across, down] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ] as const) {
    context.moveTo(x + across * gap, y + down * gap);
    context.lineTo(x + across * radius, y + down * radius);
  }
  for (const [colour, width] of [
    [CHROME.ink, 4],
    [CHROME.text, 2],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width * pixel;
    context.stroke();
  }
}

export function paintLineUp(context: CanvasRenderingContext2D, view: LineUpView, sharpness: number): void {
  const { viewport, pixels, sheets, box, plan, marks } = view;
  const [origin, zoom] = [toScreen(viewport, { x: 0, y: 0 }), viewport.zoom * sharpness];
  context.setTransform(zoom, 0, 0, zoom, origin.x * sharpness, origin.y * sharpness);
  context.fillStyle = sheets.length > 0 || !plan ? TERRAIN.unexplored : TERRAIN.scrub;
  context.fillRect(0, 0, ...pixels);
  for (const { canvas, covers } of sheets)
    context.drawImage(canvas, covers.left, covers.top, covers.right - covers.left, covers.bottom - covers.top);
  const brush = { context, view: shownBox(viewport), seed: 0, grain: 1, pixel: 1 / viewport.zoom };
  if (box) paintCells(context, view, box);
  if (plan) paintPlan(brush, plan, pixels);
  for (const mark of marks) paintMark(brush, mark);
}
