import { toward } from '../../../geometry/angle';
import { type Chance, pick } from '../../../geometry/chance';
import type { Point } from '../../../geometry/point';
import { afterDark, paintHalo } from '../../light/glow';
import { light, mix, SHADE, shade, TERRAIN, tone, translucent } from '../../palette';
import { type Brush, fill, fillBlock, fillDisc, ORIGIN, shows, spread, stroke } from '../../terrain/brush';
import { SHADOW_PAINT } from '../../terrain/shadows';

/** A thing that is painted about the origin with its heading up, in cells. */
export interface Piece {
  width: number;
  length: number;
  /** Where a shadow of length 1 falls, as the canvas is turned. */
  cast: Point;
  /** False once it is damaged. */
  powered: boolean;
}

export type PiecePainter = (brush: Brush, chance: Chance, piece: Piece) => void;

export const CONTAINER_PAINTS = [
  '#A85F4C',
  '#A85F4C',
  '#5B7F9C',
  '#5B7F9C',
  '#B5935A',
  '#74906A',
  '#9A6444',
  '#9CA2A4',
  '#52797E',
];
const RIB = 0.17;

function paintContainer(brush: Brush, colour: string, { x, y }: Point, across: number, down: number): void {
  const { context, grain } = brush;
  fillBlock(brush, shade(colour, 0.55), x, y, across, down);
  const [wide, deep] = [across - 0.07 * grain, down - 0.07 * grain];
  fillBlock(brush, light(colour, 0.2), x, y, wide, deep);
  fillBlock(brush, colour, x + 0.015 * grain, y + 0.02 * grain, wide - 0.04 * grain, deep - 0.05 * grain);
  if (!shows(brush, 0.07 * grain)) return;
  context.fillStyle = shade(colour, 0.2);
  const run = wide - 0.2 * grain;
  for (const along of spread(run, Math.round(run / (RIB * grain))))
    context.fillRect(x + along - 0.025 * grain, y - deep * 0.38, 0.05 * grain, deep * 0.78);
}

/** Rows of containers that lie across it. Those piled higher are paler, and shade the ones beside them. */
export function paintStack(brush: Brush, chance: Chance, { width, length, cast, powered }: Piece, row = 0.95): void {
  const { grain } = brush;
  // Scenery grows a little faster than its grain.
  const unit = grain ** 1.25;
  const rows = Math.max(1, Math.round(length / (row * unit)));
  const columns = Math.max(1, Math.round(width / (2.9 * unit)));
  const [across, down] = [width / columns, length / rows];
  const boxes = spread(length, rows).flatMap((y) =>
    spread(width, columns).flatMap((x) =>
      spread(across, across > 3.3 * down && chance() < 0.45 ? 2 : 1).map((out, _, all) => ({
        x: x + out,
        y,
        wide: across / all.length,
        colour: tone(pick(chance, CONTAINER_PAINTS), chance(-0.06, 0.06)),
        isHigh: chance() < 0.45,
      })),
    ),
  );
  for (const box of boxes) if (!box.isHigh) paintContainer(brush, shade(box.colour, 0.12), box, box.wide, down);
  const high = boxes.filter(({ isHigh }) => isHigh);
  for (const { x, y, wide } of high)
    fillBlock(brush, SHADOW_PAINT, x + cast.x * 0.2 * grain, y + cast.y * 0.2 * grain, wide, down);
  for (const box of high) paintContainer(brush, light(box.colour, 0.04), box, box.wide, down);
  if (!powered) return;
  // Floodlights stand high, so cargo keeps some of its colour at night.
  afterDark(brush, () => {
    for (const { x, y, wide, colour, isHigh } of boxes)
      fillBlock(brush, translucent(colour, isHigh ? 0.36 : 0.2), x, y, wide - 0.1 * grain, down - 0.1 * grain);
  });
}

/** A saw-tooth roof: each tooth is a slope of sheeting, and a steep strip of glass. */
export const paintShed: PiecePainter = (brush, chance, { width, length, powered }) => {
  const { context, grain } = brush;
  const metal = pick(chance, ['#96A0A4', '#9AA198', '#A39A8C']);
  const teeth = Math.max(2, Math.round(width / (1.35 * grain)));
  const [wide, deep] = [(width - 0.1 * grain) / teeth, length - 0.1 * grain];
  fillBlock(brush, shade(metal, 0.55), 0, 0, width, length);
  for (const x of spread(wide * teeth, teeth)) {
    const slope = context.createLinearGradient(x - wide / 2, 0, x + wide * 0.2, 0);
    slope.addColorStop(0, shade(metal, 0.24));
    slope.addColorStop(1, light(metal, 0.24));
    fillBlock(brush, slope, x, 0, wide, deep);
    fillBlock(brush, '#34444F', x + wide * 0.35, 0, wide * 0.3, deep);
    if (shows(brush, 0.08 * grain)) {
      for (const y of spread(deep, Math.round(deep / (0.25 * grain))))
        fillBlock(brush, translucent(SHADE, 0.13), x - wide * 0.15, y, wide * 0.7, 0.03 * grain);
    }
    const count = Math.max(1, Math.round(deep / (0.62 * grain)));
    const glaze = (paint: string, ys: number[]): void => {
      for (const y of ys) fillBlock(brush, paint, x + wide * 0.35, y, wide * 0.17, (deep / count) * 0.72);
    };
    glaze('#7FA6BA', spread(deep, count));
    const lit = spread(deep, count).filter(() => chance() < 0.75);
    if (powered) afterDark(brush, () => glaze(translucent('#FFD68A', 0.78), lit));
  }
};

export const paintTank: PiecePainter = (brush, chance, { width, cast, powered }) => {
  const radius = width * 0.52;
  const colour = pick(chance, ['#C4C1B6', '#C4C1B6', '#A9B4B2', '#B9A68E']);
  fillDisc(brush, shade(colour, 0.6), ORIGIN, radius);
  fillDisc(brush, light(colour, 0.2), ORIGIN, radius * 0.96);
  fillDisc(brush, shade(colour, 0.3), ORIGIN, radius * 0.88);
  const sunward = { x: -cast.x / 1.3, y: -cast.y / 1.3 };
  for (const degrees of spread(360, 16)) {
    const facing = toward(ORIGIN, degrees, 1);
    const panel = [ORIGIN, ...[-10.8, 0, 10.8].map((turn) => toward(ORIGIN, degrees + turn, radius * 0.85))];
    fill(brush, tone(colour, (facing.x * sunward.x + facing.y * sunward.y) * 0.22 - 0.04), panel);
  }
  const way = chance(0, 360);
  stroke(brush, mix(TERRAIN.rust, TERRAIN.metal, 0.3), radius * 0.09, [[ORIGIN, toward(ORIGIN, way, radius * 0.95)]]);
  fillDisc(brush, shade(colour, 0.5), ORIGIN, radius * 0.15);
  fillDisc(brush, colour, ORIGIN, radius * 0.09);
  if (powered) paintSignal(brush, '#FF4A4A', ORIGIN);
};

/** A small light that shows only in the dark. */
export function paintSignal(brush: Brush, colour: string, at: Point, halo = 0.4): void {
  afterDark(brush, () => {
    paintHalo(brush.context, colour, at, halo * brush.grain, 0.55);
    fillDisc(brush, light(colour, 0.55), at, 0.055 * brush.grain);
  });
}
