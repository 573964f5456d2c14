import { GraphicsContext } from 'pixi.js';
import { toward } from '../geometry/angle';
import type { Point } from '../geometry/point';
import { HANDLE_PIXELS } from '../world/drawn/token';
import { CHROME, SIGNAL } from './palette';
import type { Glyph } from './picture';

// The markers on a path, in pixels, pointing up.

const ORIGIN = { x: 0, y: 0 };
const pen = (color: string, width = 2): object => ({ color, width, cap: 'round', join: 'round' });
const CASING = pen(CHROME.ink, 2.5);

function star(at: Point, points: number, outer: number, inner: number): Point[] {
  return Array.from({ length: points * 2 }, (_, i) => toward(at, (i * 180) / points, i % 2 ? inner : outer));
}

const disc = (radius: number): GraphicsContext =>
  new GraphicsContext().circle(0, 0, radius).fill(CHROME.text).stroke(CASING);

const chevron = (context: GraphicsContext, y: number, rise = 4): GraphicsContext =>
  context.poly([-4, y, 0, y - rise, 4, y], false);

const turn = (side: number): GraphicsContext =>
  disc(12)
    .moveTo(-3.5 * side, 6)
    .lineTo(-3.5 * side, 2)
    .quadraticCurveTo(-3.5 * side, -2.5, side, -2.5)
    .lineTo(5 * side, -2.5)
    .poly([2 * side, -6, 5.5 * side, -2.5, 2 * side, 1], false)
    .stroke(pen(CHROME.ink));

const DRAWINGS: Record<Glyph, () => GraphicsContext> = {
  bead: () => new GraphicsContext().circle(0, 0, 4).fill(CHROME.text).stroke(pen(CHROME.ink, 1.5)),
  knob: () => new GraphicsContext().rect(-5.5, -5.5, 11, 11).fill(CHROME.text).stroke(CASING),
  arrowhead: () => new GraphicsContext().poly([0, -17, 15, 10, -15, 10]).fill(CHROME.text).stroke(CASING),
  left: () => turn(-1),
  right: () => turn(1),
  drift: () => {
    const diamond = new GraphicsContext()
      .poly(star(ORIGIN, 2, 14, 14))
      .fill(CHROME.text)
      .stroke(CASING);
    return chevron(chevron(diamond, -0.5), 4.5).stroke(pen(CHROME.ink));
  },
  handle: () =>
    disc(HANDLE_PIXELS).poly([-3, -4, -7, 0, -3, 4], false).poly([3, -4, 7, 0, 3, 4], false).stroke(pen(CHROME.ink)),
  onward: () => {
    const ring = new GraphicsContext().circle(0, 0, 11).fill(CHROME.ink).stroke(pen(SIGNAL.go));
    return chevron(ring, 2).stroke(pen(SIGNAL.go));
  },
  warning: () =>
    new GraphicsContext()
      .poly([0, -14, 14, 11, -14, 11])
      .fill(SIGNAL.risk)
      .stroke(CASING)
      .poly([0, -4.5, 0, 2], false)
      .stroke(pen(CHROME.ink, 2.5))
      .circle(0, 6.5, 1.6)
      .fill(CHROME.ink),
  impact: () =>
    new GraphicsContext()
      .poly(star(ORIGIN, 8, 16, 8.5))
      .fill(SIGNAL.foe)
      .stroke(pen(CHROME.ink))
      .poly(star(ORIGIN, 8, 7, 3.5))
      .fill(CHROME.text),
  waypoint: () =>
    new GraphicsContext().circle(0, 0, 10).fill(SIGNAL.go).stroke(CASING).circle(0, 0, 3.5).fill(CHROME.ink),
  cursor: () => {
    const cross = (context: GraphicsContext): GraphicsContext =>
      context.poly([-6, -6, 6, 6], false).poly([-6, 6, 6, -6], false);
    return cross(cross(new GraphicsContext()).stroke(pen(CHROME.ink, 6))).stroke(pen(SIGNAL.risk, 2.5));
  },
};

const drawn = new Map<Glyph, GraphicsContext>();

export function glyphOf(glyph: Glyph): GraphicsContext {
  const context = drawn.get(glyph) ?? DRAWINGS[glyph]();
  drawn.set(glyph, context);
  return context;
}
