import { Container, Graphics, Sprite, Texture } from 'pixi.js';
import { radians, toward } from '../geometry/angle';
import { memo } from '../geometry/memo';
import { between, distance, type Point } from '../geometry/point';
import { toScreen, type Viewport } from '../geometry/viewport';
import { glyphOf } from './glyphs';
import { stripesIn } from './hatching';
import { INKS } from './inks';
import { CHROME, GO_TINT, SIGNAL, SUNLIGHT } from './palette';
import type { Ink, Mark, Stroke } from './picture';
import { Pool } from './pool';

const DASH_PIXELS = 8;
const STRIPE_GAP_PIXELS = 14;
const DOT_GAP_PIXELS = 7.5;
/** A dot's texture is this much finer than the screen. */
const DOT_FINENESS = 2;

/** Points at even gaps along a line, from its start. */
function pointsAlong(points: readonly Point[], gap: number): Point[] {
  const found: Point[] = [];
  let next = 0;
  for (const [i, to] of points.slice(1).entries()) {
    const from = points[i] as Point;
    const length = distance(from, to);
    for (; next < length; next += gap) found.push(between(from, to, next / length));
    next -= length;
  }
  return found;
}

/** Each has a point at its middle, so that it can bend. */
function dashesOf(points: readonly Point[]): Point[][] {
  const halves = [...pointsAlong(points, DASH_PIXELS / 2), ...points.slice(-1)];
  return halves.flatMap((_, i) => (i % 4 === 0 && i < halves.length - 1 ? [halves.slice(i, i + 3)] : []));
}

const dots = memo<Texture>(100);

/** As a sprite, a dot costs two triangles. As a stroke with round ends, it would cost dozens. */
const dotOf = (ink: Ink, width: number): Texture =>
  dots(`${ink} ${width}`, () => {
    const side = (width + 5) * DOT_FINENESS;
    const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    for (const pass of passesOf(ink, width)) {
      Object.assign(context, { fillStyle: pass.color, globalAlpha: pass.alpha });
      context.beginPath();
      context.arc(side / 2, side / 2, ((pass.width + 0.3) * DOT_FINENESS) / 2, 0, 2 * Math.PI);
      context.fill();
    }
    return Texture.from(canvas, true);
  });

/** A dark casing, and then the ink. */
const passesOf = (ink: Ink, width: number): { color: string; width: number; alpha: number }[] => [
  { color: CHROME.ink, width: width + (width > 3 ? 5 : 3), alpha: 0.85 },
  { color: INKS[ink], width, alpha: 1 },
];

function arcOf(at: Point, radius: number, from: number, to: number): Point[] {
  const count = Math.ceil((to - from) / 6);
  return Array.from({ length: count + 1 }, (_, i) => toward(at, from + ((to - from) * i) / count, radius));
}

/** Lines, rings and markers. They are drawn in screen pixels, so they keep their weight at any zoom. */
export class MarkLayer extends Container {
  private readonly strokes = this.addChild(new Graphics());
  private readonly dots = this.addChild(new Pool(() => new Sprite({ anchor: 0.5, scale: 1 / DOT_FINENESS })));
  private readonly glyphs = this.addChild(new Pool(() => new Graphics(glyphOf('bead'))));
  private drawn: [readonly Mark[], Viewport] | null = null;

  draw(marks: readonly Mark[], viewport: Viewport): void {
    if (this.drawn?.[0] === marks && this.drawn[1] === viewport) return;
    this.drawn = [marks, viewport];
    const place = (point: Point): Point => toScreen(viewport, point);
    this.strokes.clear();
    // Unbatched, each picture would be given new buffers on the GPU.
    this.strokes.context.batchMode = 'batch';
    for (const mark of marks) {
      if (mark.kind === 'line') this.line(mark.points.map(place), mark.ink, mark.stroke, mark.bold ? 5 : 3);
      else if (mark.kind === 'ring') this.ring(mark, place(mark.at), viewport);
      else if (mark.kind === 'tint')
        this.strokes.poly(mark.outline.map(place)).fill({ color: GO_TINT, alpha: mark.alpha });
      else if (mark.kind === 'zone') this.zone(mark.outline.map(place));
      else if (mark.kind === 'frame') this.frame(mark.outline.map(place), mark.ink, mark.stroke);
      else if (mark.kind === 'reach') this.reach(mark, place);
      else if (mark.kind === 'fan') this.fan(mark.outline.map(place), mark.strength);
      else if (mark.kind === 'area') this.area(mark.outline.map(place), mark.ink, mark.stroke);
      else if (mark.kind === 'obstacle') this.obstacle(mark.outline.map(place), mark.ink);
      else if (mark.kind === 'facings')
        this.facings(place(mark.at), mark.radius * viewport.zoom, mark.struck + viewport.rotation);
      else {
        const upright = mark.glyph === 'warning' || mark.glyph === 'cursor';
        const rotation = upright ? 0 : radians(mark.degrees + viewport.rotation);
        this.glyphs.show({ context: glyphOf(mark.glyph), ...place(mark.at), rotation });
      }
    }
    this.dots.finish();
    this.glyphs.finish();
  }

  private line(points: Point[], ink: Ink, stroke: Stroke, width: number): void {
    if (points.length < 2) return;
    if (stroke === 'dotted') {
      const texture = dotOf(ink, width);
      for (const { x, y } of pointsAlong(points, DOT_GAP_PIXELS)) this.dots.show({ texture, x, y });
      return;
    }
    const parts = stroke === 'solid' ? [points] : dashesOf(points);
    for (const pass of passesOf(ink, width)) {
      for (const part of parts) this.strokes.poly(part, false);
      this.strokes.stroke({
        ...pass,
        cap: stroke === 'dashed' ? 'butt' : 'round',
        join: stroke === 'dashed' ? 'bevel' : 'round',
      });
    }
  }

  private ring(mark: Extract<Mark, { kind: 'ring' }>, at: Point, { zoom, rotation }: Viewport): void {
    const { from = 0, to = 360 } = mark;
    const radius = mark.radius * zoom;

    if (mark.shaded) this.strokes.circle(at.x, at.y, radius).fill({ color: CHROME.ink, alpha: 0.35 });
    this.line(arcOf(at, radius, rotation + from, rotation + to), mark.ink, mark.stroke, mark.bold ? 3 : 2);
  }

  private zone(outline: Point[]): void {
    this.strokes.poly(outline).stroke({ color: CHROME.ink, width: 4.5, alpha: 0.45, join: 'round' });
    this.strokes.poly(outline).stroke({ color: CHROME.text, width: 1.5, alpha: 0.7, join: 'round' });
  }

  private frame(outline: Point[], ink: Ink, stroke: Stroke): void {
    this.strokes.poly(outline).fill({ color: INKS[ink], alpha: ink === 'go' ? 0.2 : 0.08 });
    const closed = [...outline, ...outline.slice(0, 1)];
    for (const pass of [
      { color: CHROME.ink, width: 4.5, alpha: 0.4 },
      { color: INKS[ink], width: 2 },
    ]) {
      for (const part of stroke === 'solid' ? [closed] : dashesOf(closed)) this.strokes.poly(part, false);
      this.strokes.stroke({ ...pass, join: 'bevel' });
    }
  }

  private reach(
    { outline, holes, ink, faint }: Extract<Mark, { kind: 'reach' }>,
    place: (point: Point) => Point,
  ): void {
    const tint = ink === 'go' ? { color: GO_TINT, alpha: 0.3 } : { color: INKS[ink], alpha: 0.2 };
    this.strokes.poly(outline.map(place)).fill(faint ? { ...tint, alpha: tint.alpha * 0.4 } : tint);
    for (const hole of holes) this.strokes.poly(hole.map(place));
    if (holes.length > 0) this.strokes.cut();
    this.strokes
      .poly(outline.map(place))
      .stroke({ color: INKS[ink], width: 2, alpha: faint ? 0.6 : 0.9, join: 'round' });
  }

  private fan(outline: Point[], strength: number): void {
    if (outline.length < 3) return;
    this.strokes
      .poly(outline)
      .fill({ color: SUNLIGHT, alpha: 0.3 * strength })
      .stroke({ color: SUNLIGHT, width: 1, alpha: 0.7 * strength, join: 'round' });
  }

  private area(outline: Point[], ink: Ink = 'risk', stroke: Stroke = 'solid'): void {
    this.strokes.poly(outline).fill({ color: INKS[ink], alpha: 0.2 });
    for (const stripe of stripesIn(outline, STRIPE_GAP_PIXELS)) this.strokes.poly(stripe, false);
    this.strokes.stroke({ color: INKS[ink], width: 2, alpha: 0.35 });
    this.line([...outline, ...outline.slice(0, 1)], ink, stroke, 2);
  }

  private obstacle(outline: Point[], ink: Ink): void {
    this.strokes.poly(outline).fill({ color: INKS[ink], alpha: 0.3 });
    this.line([...outline, ...outline.slice(0, 1)], ink, 'solid', 2);
  }

  private facings(at: Point, radius: number, struck: number): void {
    this.strokes.circle(at.x, at.y, radius).fill({ color: CHROME.ink, alpha: 0.35 });
    this.strokes.poly([at, ...arcOf(at, radius, struck - 45, struck + 45)]).fill({ color: SIGNAL.foe, alpha: 0.5 });
    for (const turn of [90, 180, 270, 0]) {
      this.line(arcOf(at, radius, struck + turn - 39, struck + turn + 39), 'foe', 'solid', turn === 0 ? 5 : 2);
    }
  }
}
