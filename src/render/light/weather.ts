import { toward } from '../../geometry/angle';
import type { Point } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';
import { translucent } from '../palette';
import { type Brush, type Line, type Paint, shows, stroke } from '../terrain/brush';
import { type Mottle, mottled } from '../terrain/mottle';
import { scatter, swell } from '../terrain/noise';

// Weather is a still picture that is fixed to the map. It is painted before the dark, so lights pick it out.

const SOAKED = '#C6CCD6';
const PUDDLES: Mottle = { low: '#0E1626', high: '#A9BEDC', alpha: 0.2, span: 19 };
const RAIN = { colour: '#DCE8F7', heading: 200 };
const DUST = { cast: '#D9A56B', streak: '#F3D9AE', heading: 72 };
const DRIFTS: Mottle = { low: '#C99A66', high: '#F0CF9C', alpha: 0.2, span: 47 };

export function coat({ context }: Brush, paint: Paint, { left, top, right, bottom }: Box): void {
  context.fillStyle = paint;
  context.fillRect(left, top, right - left, bottom - top);
}

/** Darker ground with a sheen, and rings where the water stands. */
export function paintWetGround(brush: Brush, box: Box): void {
  const { context, grain, pixel } = brush;
  context.save();
  context.globalCompositeOperation = 'multiply';
  coat(brush, SOAKED, box);
  context.restore();
  coat(brush, mottled(brush, PUDDLES), box);
  if (!shows(brush, 0.07 * grain)) return;
  const glints: Line[] = [];
  context.beginPath();
  scatter(brush, box, 0.55 * grain, ({ x, y }, chance) => {
    if (swell(brush, { x, y }, 5 * grain) < chance(0.1, 0.9)) return;
    const size = chance(0.05, 0.15) * grain;
    if (chance() < 0.7) glints.push([-1.4, 1.4].map((way) => ({ x: x + way * size, y })));
    else {
      context.moveTo(x + size, y);
      context.ellipse(x, y, size, size * 0.7, 0, 0, 2 * Math.PI);
    }
  });
  Object.assign(context, { strokeStyle: translucent(RAIN.colour, 0.24), lineWidth: pixel * 0.99 });
  context.stroke();
  stroke(brush, translucent(RAIN.colour, 0.18), pixel * 0.99, glints);
}

/** Thin lines, about `spacing` pixels apart at any zoom, and thicker in gusts. */
function paintStreaks(brush: Brush, box: Box, paint: string, heading: number, spacing: number): void {
  const gap = 2 ** (Math.round(2 * Math.log2(spacing * brush.pixel)) / 2);
  const [heads, wholes]: [Line[], Line[]] = [[], []];
  scatter(brush, box, gap, (from, chance) => {
    if (swell(brush, from, 9 * gap) < chance(-1.6, 0.6)) return;
    const [length, way] = [chance(0.4, 1) * gap, heading + chance(-3, 3)];
    const tip = toward(from, way, length);
    wholes.push([from, tip]);
    heads.push([toward(from, way, length * 0.55), tip]);
  });
  for (const lines of [wholes, heads]) stroke(brush, paint, brush.pixel * 0.99, lines);
}

export function paintRain(brush: Brush, box: Box): void {
  coat(brush, translucent('#6A7C98', 0.13), box);
  paintStreaks(brush, box, translucent(RAIN.colour, 0.24), RAIN.heading, 30);
}

export function paintDust(brush: Brush, box: Box): void {
  coat(brush, translucent(DUST.cast, 0.26), box);
  for (const [span, squash] of [
    [2.6, 0.38],
    [1.3, 0.22],
  ] as const) {
    const drifts = mottled(brush, DRIFTS);
    const stretch = (span * DRIFTS.span * brush.grain) / 256;
    drifts.setTransform(new DOMMatrix().rotate(DUST.heading - 90).scale(stretch, stretch * squash));
    coat(brush, drifts, box);
  }
  paintStreaks(brush, box, translucent(DUST.streak, 0.13), DUST.heading, 52);
}

/** A light as wet ground mirrors it: a column of ripples that fades southwards. */
export function paintReflection(context: CanvasRenderingContext2D, colour: string, from: Point, length: number): void {
  const RIPPLES = 15;
  for (let i = 0; i < RIPPLES; i++) {
    const share = i / RIPPLES;
    const wobble = Math.sin(i * 2.4 + from.x * 7 + from.y * 3);
    const half = length * (0.1 + 0.045 * wobble) * (1 - 0.45 * share);
    context.fillStyle = translucent(colour, 0.5 * (1 - share) ** 1.3);
    context.fillRect(from.x - half + Math.sin(i * 1.7) * half * 0.25, from.y + share * length, 2 * half, length / 26);
  }
}
