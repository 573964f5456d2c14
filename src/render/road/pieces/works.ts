import { bearing, toward } from '../../../geometry/angle';
import type { Chance } from '../../../geometry/chance';
import { between, distance, type Point } from '../../../geometry/point';
import { rectangle } from '../../../geometry/polygon';
import { afterDark, paintHalo } from '../../light/glow';
import { CHROME, light, shade, tone, translucent } from '../../palette';
import { type Brush, clipped, edge, fill, fillDisc, type Line, stroke, sunOn } from '../../terrain/brush';
import { dropShadow } from '../../terrain/shadows';
import { stepsFrom } from './site';

// Things that several set pieces are built of.

export function paintBlock(brush: Brush, colour: string, shape: Line, height: number): void {
  dropShadow(brush, shape, height);
  fill(brush, colour, shape);
  clipped(brush, shape, () => edge(brush, light(colour, 0.3), 0.2, shape));
  edge(brush, shade(colour, 0.6), 0.05, shape);
}

/** A bar with slanted stripes. It is reflective, so it shows after dark. */
export function paintStripes(
  brush: Brush,
  [ground, stripe]: [string, string],
  from: Point,
  to: Point,
  width: number,
): void {
  const way = bearing(from, to);
  const bar = rectangle(between(from, to, 0.5), distance(from, to), width, way);
  const slants = stepsFrom(0, distance(from, to), 0.62).map((along) =>
    [-1, 1].map((end) => toward(toward(from, way, along), way + 50, end * width)),
  );
  const paint = (dim: number): void => {
    fill(brush, shade(ground, dim), bar);
    clipped(brush, bar, () => stroke(brush, shade(stripe, dim), 0.24, slants));
    edge(brush, CHROME.ink, 0.04, bar);
  };
  paint(0);
  afterDark(brush, () => paint(0.2));
}

/** A lamp that is lit by day as well. */
export function paintBeacon(brush: Brush, colour: string, at: Point, radius: number): void {
  const paint = (strength: number): void => {
    paintHalo(brush.context, colour, at, radius * 6, strength);
    fillDisc(brush, colour, at, radius);
    fillDisc(brush, light(colour, 0.75), at, radius * 0.5);
  };
  paint(0.55);
  afterDark(brush, () => paint(0.75));
}

/** A rock face between two lines with as many points, in facets that catch the sun. `down` is the way that each one faces. */
export function paintFace(brush: Brush, chance: Chance, rock: string, upper: Line, lower: Line, rough = 1): void {
  fill(brush, shade(rock, 0.12), [...upper, ...lower.toReversed()]);
  for (let i = 1; i < upper.length; i++) {
    const [a, b, c, d] = [upper[i - 1], upper[i], lower[i], lower[i - 1]] as [Point, Point, Point, Point];
    const lit = 0.2 * sunOn(bearing(between(a, b, 0.5), between(c, d, 0.5))) + rough * chance(-0.09, 0.05) - 0.04;
    fill(brush, tone(rock, lit), [a, b, c, d]);
    fill(brush, tone(rock, lit - 0.1 * rough), [between(a, b, chance()), c, between(c, d, chance(0.4, 1))]);
  }
  stroke(brush, translucent(shade(rock, 0.7), 0.55), 0.05, [lower]);
  stroke(brush, translucent(light(rock, 0.6), 0.6), 0.06, [upper]);
}
