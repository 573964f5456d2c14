import type { Chance } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { light, shade, translucent } from '../palette';

// Flames and smoke in Canvas 2D, for the ground's tiles and for sprites alike.

type Context = CanvasRenderingContext2D;

/** The bearing that smoke drifts towards, on every map. */
export const WIND = 328;

export const FIRELIGHT = '#FF7008';
export const EMBER = '#FFC247';

export interface Flame {
  foot: Point;
  height: number;
  /** How far its tip is blown aside, as a share of its height. */
  lean: number;
  /** From -1 to 1: how it snakes, and which side its lesser tip is on. */
  curl: number;
}

/** The shapes that a flame's sprite comes in. */
export const CURLS = [0.9, -0.5, 0.3, -1];

/** A flame's coats, from the outermost. Neighbours run together into one blaze if they are painted coat by coat. */
// biome-ignore format: a table
export const COATS = [
  { share: 1,    foot: '#E2480CC0', tip: '#C92C12D8' },
  { share: 0.82, foot: '#FF8A14',   tip: '#F85E10' },
  { share: 0.6,  foot: '#FFD04A',   tip: '#FFA428' },
  { share: 0.37, foot: '#FFFBE6',   tip: '#FFE88A' },
] as const;
export type Coat = (typeof COATS)[number];

export function paintFlame(context: Context, { foot, height, lean, curl }: Flame, coat: Coat): void {
  const [tall, side] = [height * coat.share, curl < 0 ? -1 : 1];
  const at = (across: number, up: number): [number, number] => [
    foot.x + (side * across + lean * up * up + 0.07 * curl * Math.sin(up * 7)) * tall,
    foot.y - up * tall - (1 - coat.share) * height * 0.09,
  ];
  const lick = 0.52 + 0.2 * Math.abs(curl);
  context.beginPath();
  context.moveTo(...at(0, 0));
  context.bezierCurveTo(...at(-0.25, 0), ...at(-0.29, 0.24), ...at(-0.2, 0.5));
  context.quadraticCurveTo(...at(-0.16, 0.42), ...at(-0.11, 0.4));
  context.bezierCurveTo(...at(-0.14, 0.62), ...at(0.03, 0.76), ...at(-0.02, 1));
  context.bezierCurveTo(...at(0.13, 0.82), ...at(0.11, 0.62), ...at(0.11, 0.46));
  context.quadraticCurveTo(...at(0.19, 0.5), ...at(0.21, lick));
  context.bezierCurveTo(...at(0.31, 0.3), ...at(0.25, 0), ...at(0, 0));
  const paint = context.createLinearGradient(...at(0, 0.1), ...at(0, 0.9));
  paint.addColorStop(0, coat.foot);
  paint.addColorStop(1, coat.tip);
  context.fillStyle = paint;
  context.fill();
}

/** A disc that is solid out to `core`, as a share of its radius, and fades from there. */
export function paintGlow(context: Context, colour: string, alpha: number, at: Point, radius: number, core = 0): void {
  const paint = context.createRadialGradient(at.x, at.y, radius * core, at.x, at.y, radius);
  paint.addColorStop(0, translucent(colour, alpha));
  paint.addColorStop(0.5, translucent(colour, alpha * 0.4));
  paint.addColorStop(1, translucent(colour, 0));
  context.fillStyle = paint;
  context.fillRect(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
}

export const SMOKE = { lit: '#9A4E22', black: '#2A282E', dark: '#4A4850', grey: '#7C7D86', pale: '#B9BBC2' } as const;
export type SmokeTone = keyof typeof SMOKE;

/** A billow of several lumps, each lit from the upper left. It keeps within its radius. */
export function paintPuff(context: Context, tone: SmokeTone, at: Point, radius: number, chance: Chance): void {
  const colour = SMOKE[tone];
  paintGlow(context, shade(colour, 0.15), 0.75, at, radius, 0.35);
  for (let i = 0; i < 7; i++) {
    const [way, far, size] = [i * 2.4 + chance(), radius * chance(0.25, 0.52), radius * chance(0.3, 0.44)];
    const [x, y] = [at.x + far * Math.cos(way), at.y + far * Math.sin(way)];
    paintGlow(context, shade(colour, 0.12), 0.6, { x, y }, size, 0.6);
    paintGlow(context, light(colour, 0.13), 0.6, { x: x - size * 0.2, y: y - size * 0.24 }, size * 0.72, 0.3);
  }
}
