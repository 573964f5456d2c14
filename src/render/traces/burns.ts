import { toward } from '../../geometry/angle';
import { type Chance, chanceOf, lump } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { roundedRing } from '../../geometry/ring';
import type { Burn } from '../../world/traces/trace';
import { SHADE, SUNLIGHT, TERRAIN, translucent } from '../palette';

/** A burn's picture reaches this many times its radius. */
export const BURN_REACH = 1.6;
const PIXELS = 192;
const MIDDLE: Point = { x: 0, y: 0 };

function fill(context: CanvasRenderingContext2D, paint: string | CanvasGradient, shape: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of shape) context.lineTo(x, y);
  context.fillStyle = paint;
  context.fill();
}

/** Soot, thrown outwards in streaks. */
function paintScorch(context: CanvasRenderingContext2D, chance: Chance): void {
  const soot = context.createRadialGradient(0, 0, 0.2, 0, 0, BURN_REACH * 0.95);
  soot.addColorStop(0, translucent(TERRAIN.soot, 0.2));
  soot.addColorStop(1, translucent(TERRAIN.soot, 0));
  for (let streak = 0; streak < 34; streak++) {
    const [degrees, half] = [chance(0, 360), chance(6, 16)];
    const tip = toward(MIDDLE, degrees, chance(0.8, BURN_REACH));
    fill(context, soot, [MIDDLE, toward(MIDDLE, degrees - half, 0.6), tip, toward(MIDDLE, degrees + half, 0.6)]);
  }
  for (const radius of [1.15, 0.85, 0.55]) fill(context, soot, roundedRing(lump(chance, MIDDLE, radius, 11), 2));
  for (let fleck = 0; fleck < 22; fleck++) {
    const at = toward(MIDDLE, chance(0, 360), chance(0.6, BURN_REACH * 0.9));
    fill(context, translucent(TERRAIN.soot, chance(0.25, 0.6)), lump(chance, at, chance(0.02, 0.05), 4));
  }
}

/** The sun is at the upper left, so it lights the far wall of the pit. */
function paintCrater(context: CanvasRenderingContext2D, chance: Chance): void {
  paintScorch(context, chance);
  const rim = lump(chance, MIDDLE, 1, 13, 0.18);
  const inside = (share: number, shift: number): Point[] =>
    rim.map(({ x, y }) => ({ x: x * share + shift, y: y * share + shift }));
  fill(context, translucent(SHADE, 0.3), inside(1, 0.09));
  fill(context, translucent(TERRAIN.soil, 0.6), rim);
  fill(context, translucent(SUNLIGHT, 0.1), inside(0.92, -0.05));
  fill(context, translucent(TERRAIN.soot, 0.55), inside(0.76, 0));
  fill(context, translucent(SHADE, 0.65), inside(0.6, -0.11));
  for (let clod = 0; clod < 12; clod++) {
    const at = toward(MIDDLE, chance(0, 360), chance(1, 1.45));
    fill(context, translucent(TERRAIN.soil, 0.7), lump(chance, at, chance(0.05, 0.11), 5));
  }
}

/** It is translucent, so that it suits any ground and any light. */
export function burnPicture(kind: Burn['kind'], variant: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const radius = PIXELS / 2 / BURN_REACH;
  context.setTransform(radius, 0, 0, radius, PIXELS / 2, PIXELS / 2);
  (kind === 'crater' ? paintCrater : paintScorch)(context, chanceOf(variant));
  return canvas;
}
