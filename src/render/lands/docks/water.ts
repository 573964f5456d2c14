import { bearing, toward } from '../../../geometry/angle';
import { between, distance, dot, type Point, scale, subtract } from '../../../geometry/point';
import { boxAround, boxHolds, convexHull, grow, middle, shift, sidesOf } from '../../../geometry/polygon';
import { distanceToRing, encloses } from '../../../geometry/ring';
import { HEXES, tileAt, tileOutline } from '../../../road-tiles/lattice';
import type { Hazard } from '../../../world/hazard';
import { afterDark } from '../../light/glow';
import { coat } from '../../light/weather';
import { light, SHADE, SUNLIGHT, shade, TERRAIN, translucent } from '../../palette';
import { type Brush, common, fillDisc, type Line, shows, stroke, trace } from '../../terrain/brush';
import { type Mottle, mottled } from '../../terrain/mottle';
import { scatter, swell } from '../../terrain/noise';
import { fall } from '../../terrain/shadows';

const WATER = '#3A666C';
const SWELL: Mottle = { low: '#1E4250', high: '#5A8C88', alpha: 0.42, span: 31 };
const COPING = '#CFCBBC';
const IRON = '#2F363E';
/** In grains. */
const STRIPE = 0.6;
const FENDERS_APART = 4;

/** One stripe's length of a quay. */
interface Stone {
  from: Point;
  to: Point;
  /** The way to the water. */
  degrees: number;
  /** Counted along the map and not along its side, so that the pattern runs on from one piece of water to the next. */
  nth: number;
}

/** On a road, water runs on over a tile's border, whether or not the next tile is laid. */
function shoresOf(outline: Line, pitch: number | undefined): [Point, Point][] {
  const tile = pitch && tileOutline(tileAt(HEXES.cellAt(middle(outline)), pitch), pitch);
  return sidesOf(outline).filter((side) => !tile || distanceToRing(tile, between(...side, 0.5)) > 0.02);
}

/** The sides of the water that have land beyond them, where they are in view. */
function quaysOf({ grain, view, pitch }: Brush, basins: readonly Hazard[]): Stone[] {
  const step = STRIPE * grain;
  const isWet = (point: Point): boolean => basins.some(({ outline }) => encloses(outline, point));
  return basins.flatMap(({ outline }) =>
    shoresOf(outline, pitch).flatMap(([start, end]) => {
      const [length, heading] = [distance(start, end), bearing(start, end)];
      const degrees = heading + (encloses(outline, toward(between(start, end, 0.5), heading + 90, 0.01)) ? 90 : -90);
      const offset = dot(start, scale(subtract(end, start), 1 / (length || 1)));
      const stones: Stone[] = [];
      for (let nth = Math.floor(offset / step); nth * step < offset + length - 0.01; nth++) {
        const [from, to] = [nth, nth + 1].map((i) =>
          toward(start, heading, Math.min(length, Math.max(0, i * step - offset))),
        ) as [Point, Point];
        const beyond = toward(between(from, to, 0.5), degrees, -0.08);
        if (boxHolds(grow(view, 1.5 * grain), beyond) && !isWet(beyond)) stones.push({ from, to, degrees, nth });
      }
      return stones;
    }),
  );
}

function paintRipples(brush: Brush, basins: readonly Hazard[]): void {
  const { grain, view } = brush;
  const ripples: Line[] = [];
  if (!shows(brush, 0.09 * grain)) return;
  const box = common(view, boxAround(basins.flatMap(({ outline }) => outline)));
  scatter(brush, box, 0.7 * grain, (at, chance) => {
    if (swell(brush, at, 4 * grain) > chance(-0.5, 0.8)) ripples.push([at, toward(at, 90, chance(0.2, 0.65) * grain)]);
  });
  stroke(brush, translucent(SUNLIGHT, brush.glows ? 0.4 : 0.2), brush.pixel * 0.99, ripples);
}

/** A pair of rails on their bed, with their middle along a line. */
export function paintRails(brush: Brush, from: Point, to: Point): void {
  const { grain } = brush;
  const beside = (out: number): Line => [from, to].map((end) => toward(end, bearing(from, to) + 90, out * grain));
  stroke(brush, translucent(SHADE, 0.14), 0.95 * grain, [beside(0)]);
  stroke(brush, IRON, 0.11 * grain, [-0.33, 0.33].map(beside));
  stroke(brush, light(TERRAIN.metal, 0.4), 0.04 * grain, [-0.34, 0.32].map(beside));
}

function paintQuays(brush: Brush, stones: Stone[]): void {
  const { grain } = brush;
  const along = ({ from, to, degrees }: Stone, share: number): Line =>
    [from, between(from, to, share)].map((end) => toward(end, degrees, -0.1 * grain));
  const edges = stones.map((stone) => along(stone, 1));
  stroke(brush, COPING, 0.22 * grain, edges);
  // Where the water begins must be plain in the dark too.
  afterDark(brush, () => stroke(brush, translucent(COPING, 0.13), 0.22 * grain, edges));
  if (!shows(brush, 0.12 * grain)) return;
  stroke(
    brush,
    IRON,
    0.13 * grain,
    stones.map((stone) => along(stone, 0.45)),
  );
  for (const { from, to, degrees, nth } of stones) {
    if (distance(from, to) < 0.6 * STRIPE * grain) continue;
    if (nth % FENDERS_APART === 0) {
      const tyre = toward(from, degrees, 0.2 * grain);
      fillDisc(brush, shade(TERRAIN.rubber, 0.3), tyre, 0.22 * grain);
      fillDisc(brush, WATER, tyre, 0.09 * grain);
    } else if (nth % 2 === 0) {
      const bollard = toward(from, degrees, -0.16 * grain);
      fillDisc(brush, IRON, bollard, 0.15 * grain);
      fillDisc(brush, TERRAIN.metal, toward(bollard, 325, 0.03 * grain), 0.07 * grain);
    }
  }
}

/** Pieces of water that touch are one basin, with no quay between them. */
export function paintBasins(brush: Brush, basins: readonly Hazard[]): void {
  const { context, grain, view, pixel } = brush;
  const stones = quaysOf(brush, basins);
  for (const { quay, outline } of basins) {
    const [from, to] = outline as [Point, Point];
    const inland = (end: Point): Point => toward(end, bearing(from, to) - 90, 0.75 * grain ** 1.25);
    if (quay === 'rails') paintRails(brush, inland(from), inland(to));
  }
  context.save();
  context.beginPath();
  for (const { outline } of basins) trace(brush, outline);
  Object.assign(context, { fillStyle: WATER, strokeStyle: WATER, lineWidth: pixel * 1.5 });
  context.fill();
  context.stroke();
  context.clip();
  coat(brush, mottled(brush, SWELL), common(grow(view, pixel), boxAround(basins.flatMap(({ outline }) => outline))));
  paintRipples(brush, basins);
  context.beginPath();
  for (const { from, to } of stones) trace(brush, convexHull([from, to, ...shift([from, to], fall(0.5 * grain))]));
  context.fillStyle = translucent(SHADE, 0.36);
  context.fill();
  context.restore();
  paintQuays(brush, stones);
}
