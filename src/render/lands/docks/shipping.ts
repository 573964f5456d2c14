import { within } from '../../../geometry/carve';
import { type Chance, pick } from '../../../geometry/chance';
import type { Point } from '../../../geometry/point';
import type { Polygon } from '../../../geometry/polygon';
import { rotate } from '../../../geometry/viewport';
import { afterDark, paintHalo } from '../../light/glow';
import { light, SHADE, shade, translucent } from '../../palette';
import { type Brush, edge, fill, fillBlock, fillDisc, shows, spread, stroke, turned } from '../../terrain/brush';
import { SHADOW_PAINT } from '../../terrain/shadows';
import { type Piece, type PiecePainter, paintSignal, paintStack } from './cargo';

const WHITE = '#DAD6C8';
const IRON = '#39424D';
const CRANE = '#C49A4C';
const DECK_LIGHT = '#FFE2A8';

/** The cabins and the bridge, near the stern. */
function paintCastle(brush: Brush, { width, cast, powered }: Piece, y: number, funnel: string): void {
  const deck = (paint: string, at: number, across: number, down: number, height: number): void => {
    fillBlock(brush, SHADOW_PAINT, cast.x * height * width, at + cast.y * height * width, across * width, down * width);
    fillBlock(brush, shade(paint, 0.45), 0, at, (across + 0.02) * width, (down + 0.02) * width);
    fillBlock(brush, paint, 0, at, across * width, down * width);
  };
  deck(shade(WHITE, 0.14), y, 0.68, 0.56, 0.08);
  const bridge = y - width * 0.16;
  deck(WHITE, bridge, 0.88, 0.22, 0.05);
  const windows = (paint: string): void => {
    for (const x of spread(width * 0.8, 8))
      fillBlock(brush, paint, x, bridge - width * 0.065, width * 0.08, width * 0.055);
  };
  windows('#2C3E50');
  for (const [paint, radius] of [
    [IRON, 0.125],
    [funnel, 0.11],
    ['#22232A', 0.065],
  ] as const)
    fillDisc(brush, paint, { x: 0, y: y + width * 0.12 }, radius * width);
  for (const side of [-1, 1])
    fillBlock(brush, '#C4784A', side * width * 0.27, y + width * 0.12, width * 0.07, width * 0.22);
  if (!powered) return;
  afterDark(brush, () => {
    paintHalo(brush.context, DECK_LIGHT, { x: 0, y: bridge }, width * 0.75, 0.3);
    windows(DECK_LIGHT);
  });
  paintSignal(brush, '#FF4A4A', { x: -width * 0.42, y: bridge });
  paintSignal(brush, '#4AE08A', { x: width * 0.42, y: bridge });
}

/** Its bow is up. */
export function paintShip(brush: Brush, chance: Chance, piece: Piece, hull: Polygon): void {
  const { width, length, cast, powered } = piece;
  const deck = pick(chance, ['#8C5846', '#8C5846', '#5C7868', '#66747E']);
  fill(brush, '#2A3038', hull);
  fill(brush, WHITE, within(hull, hull, width * 0.022));
  fill(brush, shade(deck, 0.35), within(hull, hull, width * 0.045));
  fill(brush, deck, within(hull, hull, width * 0.075));
  const [fore, aft] = [width * 0.85 - length / 2, length / 2 - width * 0.98];
  const holds = aft > fore ? Math.max(1, Math.round((aft - fore) / (width * 0.78))) : 0;
  for (const y of spread(aft - fore, holds)) {
    const [along, across] = [(aft - fore) / holds - width * 0.05, width * 0.76];
    turned(brush, { x: 0, y: (fore + aft) / 2 + y }, 90, () => {
      const own = rotate(cast, -90);
      fillBlock(brush, SHADOW_PAINT, own.x * width * 0.05, own.y * width * 0.05, along, across);
      paintStack(brush, chance, { width: along, length: across, cast: own, powered }, 0.75);
    });
    for (const side of powered ? [-1, 1] : [])
      paintSignal(brush, DECK_LIGHT, { x: side * width * 0.43, y: (fore + aft) / 2 + y - along / 2 }, 0.75);
  }
  for (const side of [-1, 1]) {
    const winch = { x: side * width * 0.14, y: width * 0.58 - length / 2 };
    stroke(brush, IRON, width * 0.02, [[winch, { x: side * width * 0.09, y: width * 0.25 - length / 2 }]]);
    fillDisc(brush, IRON, winch, width * 0.075);
    fillDisc(brush, '#6B7A88', winch, width * 0.045);
  }
  if (powered) paintSignal(brush, DECK_LIGHT, { x: 0, y: width * 0.22 - length / 2 }, 0.8);
  paintCastle(brush, piece, length / 2 - width * 0.58, pick(chance, ['#A85F4C', '#5B7F9C', CRANE]));
}

/** Only its foot is solid. Its jib is high over whatever lies ahead. */
export const paintCrane: PiecePainter = (brush, chance, { width, length, cast, powered }) => {
  const { grain } = brush;
  const [half, tip] = [Math.min(width * 0.15, 0.4 * grain), -length / 2 - 2.75 * grain];
  const bays = spread(-tip, 8).map((y) => y + tip / 2);
  const girders: Point[][] = [-1, 1].map((side) => [0, tip].map((y) => ({ x: side * half, y })));
  const bracing = [
    [{ x: -half, y: tip }, ...bays.map((y, i) => ({ x: i % 2 ? -half : half, y }))],
    [-half, half].map((x) => ({ x, y: tip })),
  ];
  const jib = (paint: string, extra: number): void => {
    stroke(brush, paint, (0.1 + extra) * grain, girders);
    if (shows(brush, 0.07 * grain)) stroke(brush, paint, (0.05 + extra) * grain, bracing);
  };
  turned(brush, { x: cast.x * 0.55 * grain, y: cast.y * 0.55 * grain }, 0, () => jib(SHADOW_PAINT, 0.03));
  const steel = (x: number, y: number, across: number, down: number, paint = CRANE): void => {
    fillBlock(brush, shade(paint, 0.6), x, y, across, down);
    fillBlock(brush, paint, x, y, across - 0.07 * grain, down - 0.07 * grain);
  };
  for (const y of [-0.34, 0.34]) steel(0, y * length, width * 0.94, length * 0.2, shade(CRANE, 0.15));
  for (const x of [-0.42, 0.42]) steel(x * width, 0, width * 0.16, length);
  jib(shade(CRANE, 0.6), 0.05);
  jib(CRANE, 0);
  const trolley = tip * chance(0.5, 0.8);
  steel(0, trolley, half * 2.9, 0.45 * grain, '#56606A');
  steel(0, 0, width * 0.44, length * 0.86, WHITE);
  fillBlock(brush, '#2C3E50', 0, -length * 0.28, width * 0.32, length * 0.13);
  if (!powered) return;
  afterDark(brush, () => {
    paintHalo(brush.context, DECK_LIGHT, { x: 0, y: trolley }, 1.1 * grain, 0.3);
    jib(translucent(light(CRANE, 0.1), 0.55), 0);
    fillBlock(brush, DECK_LIGHT, 0, -length * 0.28, width * 0.32, length * 0.13);
  });
  paintSignal(brush, '#FF4A4A', { x: 0, y: tip });
};

/** A hull on the bottom, seen through the water under its own oil. */
export function paintSunkenShip(brush: Brush, hull: Polygon): void {
  edge(brush, translucent(SHADE, 0.2), 0.9 * brush.grain, hull);
  fill(brush, translucent('#3A302C', 0.6), hull);
  edge(brush, translucent('#9A7660', 0.4), 0.09 * brush.grain, hull);
}
