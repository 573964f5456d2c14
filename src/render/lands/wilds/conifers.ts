import { toward } from '../../../geometry/angle';
import { type Chance, chanceOf } from '../../../geometry/chance';
import { memo } from '../../../geometry/memo';
import { add, type Point } from '../../../geometry/point';
import { shift } from '../../../geometry/polygon';
import { mix, SHADOW, shade, translucent } from '../../palette';
import { type Brush, type Disc, fill, type Line, ORIGIN, sunOn } from '../../terrain/brush';
import { fall } from '../../terrain/shadows';

// A wood has hundreds of trees in view, so each is a copy of one of a few small pictures.

export interface Conifer extends Disc {
  /** Any whole number, which picks its green and its shape. */
  variety: number;
}

const GREENS = ['#2F5A47', '#3A6647', '#2C5449', '#476F45', '#356049', '#5A7B45', '#3F6A4E', '#4F7646'];
const SUNLIT = '#B5CC8C';
const FIRS = ['#2F5049', '#35584E', '#2B4847', '#3B5C50'];
const SNOW = { lit: '#F6F8FB', shaded: '#A9B9D6' };
/** A picture reaches this many radii from the trunk, to hold the shadow. */
export const CONIFER_REACH = 1.5;
const LARGEST_PICTURE = 512;

/** Tips and notches in turn. */
function starOf(chance: Chance, centre: Point, radius: number, boughs: number, notch: number): Point[] {
  const start = chance(0, 360);
  return Array.from({ length: 2 * boughs }, (_, i) =>
    toward(
      centre,
      start + ((i + chance(-0.25, 0.25)) * 180) / boughs,
      radius * (i % 2 ? notch : 1) * chance(0.86, 1.04),
    ),
  );
}

/** Each bough has a side to the sun and a side away from it. `colourAt` is given how lit it is, from 0 to 1. */
function paintTier(brush: Brush, star: Line, centre: Point, colourAt: (lit: number) => string): void {
  fill(brush, colourAt(0.3), star);
  for (const [i, from] of star.entries()) {
    const to = star[(i + 1) % star.length] as Point;
    const way = (Math.atan2(from.x + to.x - 2 * centre.x, 2 * centre.y - from.y - to.y) * 180) / Math.PI;
    fill(brush, colourAt(0.5 + 0.3 * sunOn(way) + 0.2 * sunOn(way + (i % 2 ? -90 : 90))), [centre, from, to]);
  }
}

/** With a radius of 1, at the origin. */
function paintConifer(brush: Brush, variety: number, snowy: boolean): void {
  const chance = chanceOf(variety, 7);
  const needles = (snowy ? FIRS[variety % FIRS.length] : GREENS[variety]) as string;
  for (const [i, radius] of [1, 0.76, 0.52, 0.28].entries()) {
    const centre = add(ORIGIN, fall(-0.035 * i));
    const star = starOf(chance, centre, radius, [13, 11, 9, 6][i] as number, snowy ? 0.6 : 0.68);
    const [dark, bright] = [shade(needles, 0.5 - 0.14 * i), mix(needles, SUNLIT, 0.13 + 0.14 * i)];
    fill(brush, translucent(SHADOW.colour, snowy ? 0.2 : 0.36), shift(star, fall(0.09)));
    const isWhite = snowy && i > 1;
    paintTier(brush, star, centre, (lit) => (isWhite ? mix(SNOW.shaded, SNOW.lit, lit) : mix(dark, bright, lit)));
    if (!snowy || i > 1) continue;
    const load = star.map(({ x, y }) => ({ x: x * 0.72 - 0.04, y: y * 0.72 - 0.05 }));
    paintTier(brush, load, centre, (lit) => mix(mix(SNOW.shaded, needles, 0.45 - 0.35 * i), SNOW.lit, lit * 0.85));
  }
}

/** Smaller and smaller tiers, each further from the sun, make a spire. */
function paintSpire(brush: Brush, variety: number, snowy: boolean): void {
  const chance = chanceOf(variety, 8);
  const { context } = brush;
  context.beginPath();
  for (const [radius, length] of [
    [0.95, 0.25],
    [0.66, 0.66],
    [0.4, 1],
    [0.18, 1.28],
  ] as const) {
    for (const [i, { x, y }] of starOf(chance, fall(length), radius, 9, 0.7).entries())
      context[i ? 'lineTo' : 'moveTo'](x, y);
  }
  context.fillStyle = snowy ? translucent('#4A5F96', 0.3) : translucent(SHADOW.colour, SHADOW.alpha);
  context.fill();
}

const pictures = memo<OffscreenCanvas>(96);

function stamp(
  brush: Brush,
  trees: readonly Conifer[],
  snowy: boolean,
  paint: typeof paintConifer,
  varieties: number,
): void {
  for (const { x, y, radius, variety } of trees) {
    const reach = radius * (paint === paintSpire ? CONIFER_REACH : 1.15);
    const size = Math.min(LARGEST_PICTURE, 2 ** Math.ceil(Math.log2(Math.max(8, (2 * reach) / brush.pixel))));
    const picture = pictures(`${paint === paintSpire} ${snowy} ${variety % varieties} ${size}`, () => {
      const canvas = new OffscreenCanvas(size, size);
      const context = canvas.getContext('2d') as unknown as CanvasRenderingContext2D;
      const zoom = (size / 2 / reach) * radius;
      context.setTransform(zoom, 0, 0, zoom, size / 2, size / 2);
      paint({ ...brush, context }, variety % varieties, snowy);
      return canvas;
    });
    brush.context.drawImage(picture, x - reach, y - reach, 2 * reach, 2 * reach);
  }
}

export const paintConiferShadows = (brush: Brush, trees: readonly Conifer[], snowy: boolean): void =>
  stamp(brush, trees, snowy, paintSpire, 2);

/** The tallest stand over the rest. */
export const paintConifers = (brush: Brush, trees: readonly Conifer[], snowy: boolean): void =>
  stamp(
    brush,
    trees.toSorted((a, b) => a.radius - b.radius),
    snowy,
    paintConifer,
    GREENS.length,
  );
