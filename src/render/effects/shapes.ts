import { toward } from '../../geometry/angle';
import { chanceOf, lump } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { CHROME, translucent } from '../palette';
import { paintGlow } from '../units/fire-art';
import type { Shape } from './particle';

// Each shape is painted from -1 to 1 both ways, with its front at the top.

type Context = CanvasRenderingContext2D;
type Painter = (context: Context) => void;

const MIDDLE = { x: 0, y: 0 };
const WHITE_HOT = '#FFFBE6';
const YELLOW = '#FFD04A';
const ORANGE = '#FF8A14';
const BLUE = '#3DB4FF';

function fill(context: Context, paint: string | CanvasGradient, corners: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of corners) context.lineTo(x, y);
  context.fillStyle = paint;
  context.fill();
}

function stops(paint: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [i, colour] of colours.entries()) paint.addColorStop(i / (colours.length - 1), colour);
  return paint;
}

/** A shape that is the same on both sides, from its right half as x and y in turn. */
function mirrored(half: readonly number[], scale = 1, shift = 0): Point[] {
  const right = half.flatMap((x, i) => (i % 2 ? [] : { x: x * scale, y: (half[i + 1] as number) * scale + shift }));
  return [...right, ...right.toReversed().map(({ x, y }) => ({ x: -x, y }))];
}

/** Round lumps, each lit from its middle. */
const billow =
  (inner: string, outer: string): Painter =>
  (context) => {
    const chance = chanceOf(4);
    for (let i = 0; i < 9; i++) {
      const [{ x, y }, radius] =
        i < 8 ? [toward(MIDDLE, i * 137, chance(0.42, 0.58)), chance(0.3, 0.42)] : [MIDDLE, 0.6];
      const paint = context.createRadialGradient(x * 0.8, y * 0.8, 0, x, y, radius);
      context.fillStyle = stops(paint, inner, inner, inner, outer, translucent(outer, 0.85), translucent(outer, 0));
      context.fillRect(-1, -1, 2, 2);
    }
  };

/** A band from end to end, with these colours from its edge to its middle. */
const band =
  (...colours: string[]): Painter =>
  (context) => {
    context.fillStyle = stops(context.createLinearGradient(-1, 0, 1, 0), ...colours, ...colours.toReversed().slice(1));
    context.fillRect(-1, -1, 2, 2);
  };

const spark =
  (head: string, tail: string): Painter =>
  (context) =>
    fill(
      context,
      stops(context.createLinearGradient(0, -1, 0, 1), head, tail, translucent(tail, 0.5)),
      mirrored([0, -1, 0.75, -0.8, 0.25, 1]),
    );

const MUZZLE = [0, -1, 0.2, -0.1, 0.42, -0.25, 0.3, 0.25, 0.95, 0.2, 0.32, 0.65, 0, 0.9];
const TRACER = [0, -1, 0.6, -0.86, 0.7, -0.65, 0, 1];

export const PAINTERS: Record<Shape, Painter> = {
  glow: (context) => paintGlow(context, '#FF9A2E', 0.75, MIDDLE, 1),
  halo(context) {
    paintGlow(context, BLUE, 0.8, MIDDLE, 1);
    paintGlow(context, '#F2FCFF', 1, MIDDLE, 0.4, 0.5);
  },
  star(context) {
    const chance = chanceOf(2);
    const rays = Array.from({ length: 22 }, (_, i) => (i % 2 ? 0.26 : i % 4 ? chance(0.55, 0.7) : chance(0.85, 1)));
    for (const [colour, scale] of [
      [ORANGE, 1],
      [YELLOW, 0.8],
      [WHITE_HOT, 0.66],
    ] as const)
      fill(
        context,
        colour,
        rays.map((ray, i) => toward(MIDDLE, (i * 360) / rays.length, ray * scale)),
      );
  },
  muzzle(context) {
    for (const [colour, scale] of [
      [ORANGE, 1],
      [YELLOW, 0.78],
      [WHITE_HOT, 0.58],
    ] as const)
      fill(context, colour, mirrored(MUZZLE, scale, (1 - scale) * 0.55));
  },
  ring(context) {
    const pale = [0, 0.06, 0.16, 0.35, 0.8, 0].map((alpha) => translucent('#FFF1D6', alpha));
    context.fillStyle = stops(context.createRadialGradient(0, 0, 0.76, 0, 0, 1), ...pale);
    context.fillRect(-1, -1, 2, 2);
  },
  hot: billow(WHITE_HOT, '#FFDE6A'),
  fire: billow('#FFB830', '#FF7A10'),
  embers: billow('#E2500E', '#8E2410'),
  dust(context) {
    for (const at of lump(chanceOf(3), MIDDLE, 0.45, 6, 0.5)) {
      paintGlow(context, '#8C7A5C', 0.55, at, 0.55, 0.4);
      paintGlow(context, '#E2D2AE', 0.8, { x: at.x - 0.07, y: at.y - 0.08 }, 0.44, 0.35);
    }
  },
  tracer(context) {
    const along = (...colours: string[]): CanvasGradient =>
      stops(context.createLinearGradient(0, -1, 0, 1), ...colours);
    fill(context, along(ORANGE, translucent(ORANGE, 0.8), translucent(ORANGE, 0.2)), mirrored(TRACER));
    fill(context, along(WHITE_HOT, WHITE_HOT, YELLOW), mirrored(TRACER, 0.6, -0.34));
  },
  thread: band(translucent(ORANGE, 0), translucent(ORANGE, 0.35), '#FFB040'),
  spark: spark(WHITE_HOT, '#FFE9A8'),
  cinder: spark(YELLOW, ORANGE),
  ion: spark('#F2FCFF', '#7FD4FF'),
  bit(context) {
    const corners = lump(chanceOf(5), MIDDLE, 1, 5, 0.4);
    fill(context, CHROME.ink, corners);
    // A lit facet, by which it shows on dark ground.
    fill(context, '#8B8F98', [MIDDLE, ...corners.slice(0, 2)]);
  },
  rocket(context) {
    fill(context, CHROME.ink, mirrored([0, -1, 0.55, -0.55, 0.55, 0.35, 1, 0.7, 1, 1]));
    fill(context, CHROME.text, mirrored([0.33, -0.5, 0.33, 0.45, 0.75, 0.78, 0.75, 0.9]));
    fill(context, '#E2480C', mirrored([0, -0.88, 0.33, -0.5]));
  },
  beam: band(translucent(BLUE, 0), translucent(BLUE, 0.15), translucent(BLUE, 0.5), '#6FD0FF'),
  core: band('#BFEFFF', '#FFFFFF', '#FFFFFF'),
  slash(context) {
    const arc = (radius: (share: number) => number): Point[] =>
      Array.from({ length: 25 }, (_, i) => toward(MIDDLE, -85 + (i * 150) / 24, radius(i / 24)));
    for (const [colour, depth] of [
      ['#9FC4E0', 0.36],
      ['#FFFFFF', 0.17],
    ] as const) {
      const paint = stops(
        context.createLinearGradient(-1, 0, 0.6, 0),
        translucent(colour, 0),
        translucent(colour, 0.8),
        colour,
      );
      const inner = arc((share) => 0.97 - depth * Math.sin(Math.PI * share ** 2));
      fill(context, paint, [...arc(() => 0.97), ...inner.toReversed()]);
    }
  },
};
