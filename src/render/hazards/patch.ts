import { bearing, toward } from '../../geometry/angle';
import { type Chance, chanceOf } from '../../geometry/chance';
import type { Cell, Grid } from '../../geometry/grid';
import { bordersOf } from '../../geometry/outline';
import { between, distance, type Point, subtract } from '../../geometry/point';
import { type Box, boxAround, boxHolds, extentAlong, grow, sidesOf } from '../../geometry/polygon';
import { cellsIn, heartOf, roundedRing } from '../../geometry/ring';
import type { Hazard } from '../../world/hazard';
import { type Brush, common, type Line, ORIGIN, type Paint, shows, trace } from '../terrain/brush';
import { wander } from '../terrain/noise';

/** A hazard's shape, worked out once for all the tiles that it is painted on. */
export interface Patch {
  hazard: Hazard;
  grid: Grid;
  cells: (Cell & Point)[];
  /** Round the cells that count. Where the map shows no cells, it is the hazard's own outline. */
  border: Line[];
  /** The natural edge of its paint, which keeps close to the border. */
  shore: Line[];
  box: Box;
  heart: Point;
  /** From the heart to the furthest corner. */
  radius: number;
  /** The way that it is longest, in degrees. */
  along: number;
  /** The unit of its pattern, in cells. */
  unit: number;
}

export type Painter = (brush: Brush, patch: Patch) => void;

/** A pattern is larger on a map of metres, though not so large that a small patch would hold none of it. */
const MAX_UNIT = 1.9;

/** Through the middles of the sides, a staircase of cells becomes a slope. A block of cells keeps its corners. */
const unstepped = (ring: Line): Line => (ring.length <= 8 ? ring : sidesOf(ring).map((side) => between(...side, 0.5)));

const divided = (ring: Line, gap: number): Line =>
  sidesOf(ring).flatMap(([from, to]) => {
    const count = Math.ceil(distance(from, to) / gap);
    return Array.from({ length: count }, (_, i) => between(from, to, i / count));
  });

function longestWay(outline: Line): number {
  const far = (from: Point): Point => outline.reduce((a, b) => (distance(from, b) > distance(from, a) ? b : a));
  const end = far(outline[0] as Point);
  return bearing(end, far(end));
}

export function patchOf(brush: Brush, hazard: Hazard, grid: Grid, gridded: boolean): Patch {
  const { outline, style } = hazard;
  const cells = cellsIn(grid, outline).map((cell) => ({ ...cell, ...grid.centre(cell) }));
  const unit = Math.min(brush.grain, MAX_UNIT);
  const isLaid = style === 'spikes' || style === 'mines';
  const worn = (): Line =>
    roundedRing(divided(outline, unit), 2).map((point) => wander(brush, point, 2 * unit, 0.1 * unit));
  const border = gridded ? bordersOf(grid, cells) : [isLaid ? outline : worn()];
  const shore = border.map((ring) =>
    (gridded ? roundedRing(unstepped(ring), 2) : ring).map((point) => wander(brush, point, 1.1, 0.07)),
  );
  const heart = heartOf(outline);
  const radius = Math.max(0.6, ...outline.map((corner) => distance(heart, corner)));
  const box = boxAround(border.flat());
  return { hazard, grid, cells, border, shore, box, heart, radius, along: longestWay(outline), unit };
}

export function traceRings(brush: Brush, rings: readonly Line[]): void {
  brush.context.beginPath();
  for (const ring of rings) trace(brush, ring);
}

export function fillRings(brush: Brush, paint: Paint, rings: readonly Line[]): void {
  traceRings(brush, rings);
  brush.context.fillStyle = paint;
  brush.context.fill('evenodd');
}

export function edgeRings(brush: Brush, paint: Paint, width: number, rings: readonly Line[]): void {
  traceRings(brush, rings);
  Object.assign(brush.context, { strokeStyle: paint, lineWidth: width });
  brush.context.stroke();
}

/** Fills the rings, and keeps whatever else is painted inside them. */
export function flooded(brush: Brush, paint: Paint, rings: readonly Line[], inside: () => void): void {
  fillRings(brush, paint, rings);
  brush.context.save();
  brush.context.clip('evenodd');
  inside();
  brush.context.restore();
}

/** Whether a pattern with marks of this size, in its units, would be more than a blur. */
export const reads = (brush: Brush, { unit }: Patch, size: number): boolean => shows(brush, size * unit);

export const partInView = ({ view, pixel }: Brush, { box }: Patch): Box => common(grow(view, pixel), box);

/** Calls `mark` for each cell within `reach` of the view, from north to south, with a series of its own. */
export function eachCell(
  { view, seed }: Brush,
  { cells }: Patch,
  reach: number,
  mark: (cell: Cell & Point, chance: Chance) => void,
): void {
  const near = grow(view, reach);
  for (const cell of cells.filter((each) => boxHolds(near, each)).sort((a, b) => a.y - b.y))
    mark(cell, chanceOf(seed, cell.q, cell.r));
}

/** Calls `mark` at points just outside the shore, about `gap` apart, for splashes and stones. */
export function alongShore(
  { view, seed }: Brush,
  { shore }: Patch,
  gap: number,
  mark: (point: Point, chance: Chance) => void,
): void {
  const near = grow(view, 1);
  for (const [from, to] of shore.flatMap(sidesOf)) {
    if (!boxHolds(near, from)) continue;
    const chance = chanceOf(seed, Math.round(from.x * 50), Math.round(from.y * 50));
    if (chance() < distance(from, to) / gap) mark(toward(from, chance(0, 360), chance(0.05, 0.3)), chance);
  }
}

/** Wavy lines `spacing` apart that cover the patch, as far as they are in view. `sway` gives each point's offset. */
export function waves(
  brush: Brush,
  patch: Patch,
  degrees: number,
  [spacing, step]: [number, number],
  sway: (along: number, row: number) => number,
): Line[] {
  const { heart } = patch;
  const { left, top, right, bottom } = grow(partInView(brush, patch), 2 * spacing + 2 * step);
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => subtract({ x, y }, heart)));
  const counts = (way: number, gap: number): number[] => {
    const [low, high] = extentAlong(corners, toward(ORIGIN, way, 1)).map((end) => Math.round(end / gap)) as [
      number,
      number,
    ];
    return Array.from({ length: high - low + 1 }, (_, i) => low + i);
  };
  const steps = counts(degrees, step);
  return counts(degrees + 90, spacing).map((row) =>
    steps.map((i) => toward(toward(heart, degrees, i * step), degrees + 90, row * spacing + sway(i * step, row))),
  );
}
