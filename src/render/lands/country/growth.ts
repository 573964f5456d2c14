import { within } from '../../../geometry/carve';
import { chanceOf } from '../../../geometry/chance';
import { add, between, distance, type Point } from '../../../geometry/point';
import { boxAround, holds, type Polygon, sidesOf } from '../../../geometry/polygon';
import { outlineOf } from '../../../world/feature';
import type { Mass } from '../../../world/lands/mass';
import { mix, shade } from '../../palette';
import { type Brush, type Disc, fill, shows, spread, traceDisc } from '../../terrain/brush';
import { scatter } from '../../terrain/noise';
import { fall, SHADOW_PAINT } from '../../terrain/shadows';
import { paintTree } from '../../terrain/trees';

const FLOOR = '#2C4229';
const HEDGE = '#47683C';
const SUNLIT_LEAF = '#B9C878';

/** Crowns of about one radius that fill an outline: a row round its edge, and others inside. */
function crownsOn(brush: Brush, outline: Polygon, radius: number, variant: number): Disc[] {
  const chance = chanceOf(brush.seed, variant);
  const inner = within(outline, outline, radius * 0.45);
  const crowns: Disc[] = [];
  const plant = (at: Point, size: number): void => {
    if (crowns.every((other) => distance(other, at) > radius * 0.85)) crowns.push({ ...at, radius: radius * size });
  };
  for (const [from, to] of sidesOf(inner.length > 2 ? inner : outline))
    for (const share of spread(1, Math.ceil(distance(from, to) / (radius * 1.1))))
      plant(between(from, to, share + 0.5), chance(0.85, 1.15));
  if (inner.length > 2)
    scatter(brush, boxAround(inner), radius * 0.8, (at, own) => holds(inner, at) && plant(at, own(1, 1.3)));
  return crowns;
}

function fillDiscs(brush: Brush, paint: string, discs: readonly Disc[], by: Point, share: number): void {
  brush.context.beginPath();
  for (const disc of discs) traceDisc(brush, { ...add(disc, by), radius: disc.radius * share });
  brush.context.fillStyle = paint;
  brush.context.fill();
}

function paintHedge(brush: Brush, hedge: Mass): void {
  const outline = outlineOf(hedge);
  const lobes = crownsOn(brush, outline, 0.27, hedge.mass.variant);
  fillDiscs(brush, SHADOW_PAINT, lobes, fall(0.17), 1);
  fillDiscs(brush, shade(HEDGE, 0.4), lobes, fall(0), 1);
  fillDiscs(brush, HEDGE, lobes, fall(-0.04), 0.76);
  if (shows(brush, 0.1)) fillDiscs(brush, mix(HEDGE, SUNLIT_LEAF, 0.26), lobes, fall(-0.08), 0.34);
}

export function paintGrowth(brush: Brush, masses: readonly Mass[]): void {
  for (const hedge of masses) if (hedge.mass.form === 'hedge') paintHedge(brush, hedge);
  const copses = masses.filter(({ mass }) => mass.form !== 'hedge');
  const trees = copses.flatMap((copse) => crownsOn(brush, outlineOf(copse), 0.72, copse.mass.variant));
  fillDiscs(brush, SHADOW_PAINT, trees, fall(0.4), 1);
  for (const copse of copses) fill(brush, FLOOR, within(outlineOf(copse), outlineOf(copse), 0.3));
  for (const tree of trees.sort((a, b) => a.radius - b.radius))
    paintTree(brush, chanceOf(brush.seed, Math.round(tree.x * 20), Math.round(tree.y * 20)), tree, tree.radius);
}
