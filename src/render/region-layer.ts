import { Container, Graphics } from 'pixi.js';
import { type Cell, cellOutline, type Grid } from '../geometry/grid';
import { bordersOf, stripsOf } from '../geometry/outline';
import { between, type Point, scale } from '../geometry/point';
import { extentAlong, sidesOf } from '../geometry/polygon';
import { CHROME, GO_TINT, SIGNAL } from './palette';
import type { Region } from './picture';

/** Pixi's line joins misbehave on very small numbers, so regions are drawn this much larger and scaled back. */
const MAGNIFY = 64;

// biome-ignore format: a table
const STYLES = {
  go:              { fill: GO_TINT,    alpha: 0.42, stripes: 0,    line: SIGNAL.go,   lineAlpha: 1,    width: 2 },
  other:           { fill: SIGNAL.go,  alpha: 0.22, stripes: 0,    line: SIGNAL.go,   lineAlpha: 0.7,  width: 1 },
  risky:           { fill: SIGNAL.risk, alpha: 0.16, stripes: 0,   line: SIGNAL.risk, lineAlpha: 0.8,  width: 1 },
  faint:           { fill: GO_TINT,    alpha: 0.08, stripes: 0,    line: SIGNAL.go,   lineAlpha: 0,    width: 0 },
  hatched:         { fill: CHROME.ink, alpha: 0.35, stripes: 0.75, line: SIGNAL.risk, lineAlpha: 0.9,  width: 1.5 },
  'other-hatched': { fill: CHROME.ink, alpha: 0.12, stripes: 0.28, line: SIGNAL.risk, lineAlpha: 0,    width: 0 },
} satisfies Record<Region['style'], unknown>;

const HATCH_GAP_PIXELS = 13;

const magnified = (points: readonly Point[]): Point[] => points.map((point) => scale(point, MAGNIFY));

/** A closed shape without the points along its straight sides, each of which would cost triangles. */
const cornersOf = (ring: readonly Point[]): Point[] =>
  ring.filter(({ x, y }, i) => {
    const [before, after] = [ring.at(i - 1) as Point, ring[(i + 1) % ring.length] as Point];
    return Math.abs((x - before.x) * (after.y - y) - (y - before.y) * (after.x - x)) > 1e-6;
  });

/** Where a vehicle may stop. It is redrawn only when the regions or the zoom change. */
export class RegionLayer extends Container {
  private readonly graphics = this.addChild(new Graphics({ scale: 1 / MAGNIFY }));
  private readonly shapes = new WeakMap<readonly Cell[], { strips: Point[][]; borders: Point[][] }>();
  private drawn: { regions: readonly Region[]; zoom: number } | null = null;

  draw(grid: Grid, regions: readonly Region[], zoom: number): void {
    if (this.drawn?.regions === regions && Math.abs(Math.log(zoom / this.drawn.zoom)) < 0.15) return;
    this.drawn = { regions, zoom };
    const { graphics } = this;
    const pixel = MAGNIFY / zoom;
    graphics.clear();
    for (const { cells, style } of regions) {
      if (cells.length === 0) continue;
      const { fill, alpha, stripes, line, lineAlpha, width } = STYLES[style];
      const { strips, borders } = this.shapeOf(grid, cells);
      for (const strip of strips) graphics.poly(strip);
      graphics.fill({ color: fill, alpha });
      if (stripes > 0) {
        const gap = 1 / Math.max(1, Math.round(zoom / HATCH_GAP_PIXELS));
        for (const cell of cells)
          for (const stripe of stripesIn(grid, cell, gap)) graphics.poly(magnified(stripe), false);
        graphics.stroke({ color: SIGNAL.risk, width: 1.75 * pixel, alpha: stripes });
      }
      if (width === 0) continue;
      for (const border of borders) graphics.poly(border);
      graphics.stroke({ color: line, alpha: lineAlpha, width: width * pixel, join: 'bevel' });
    }
  }

  private shapeOf(grid: Grid, cells: readonly Cell[]): { strips: Point[][]; borders: Point[][] } {
    const shape = this.shapes.get(cells) ?? {
      strips: stripsOf(grid, cells).map(cornersOf).map(magnified),
      borders: bordersOf(grid, cells).map(cornersOf).map(magnified),
    };
    this.shapes.set(cells, shape);
    return shape;
  }
}

/** The parts of the lines x + y = n × gap that cross a cell, so that stripes run on from one cell to the next. */
function stripesIn(grid: Grid, cell: Cell, gap: number): Point[][] {
  const outline = cellOutline(grid, cell);
  const [low, high] = extentAlong(outline, { x: 1, y: 1 });
  const stripes: Point[][] = [];
  for (let level = (Math.ceil(low / gap - 0.37) + 0.37) * gap; level < high; level += gap) {
    const crossings = sidesOf(outline).flatMap(([from, to]) => {
      const share = (level - from.x - from.y) / (to.x + to.y - from.x - from.y);
      return share >= 0 && share < 1 ? between(from, to, share) : [];
    });
    if (crossings.length === 2) stripes.push(crossings);
  }
  return stripes;
}
