import { bearing, toward } from '../../geometry/angle';
import { type Chance, pick, somewhereIn } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { mix, shade, TERRAIN } from '../palette';
import { type Brush, type Disc, fillDisc, shows, sunOn } from './brush';

const LEAVES = [TERRAIN.tree, TERRAIN.tree, TERRAIN.tree, '#44654D', '#587446', '#587446', '#7B7F40'];
const SUNLIT_LEAF = '#B9C878';
const SUNWARD = 320;

function ring(chance: Chance, centre: Point, out: number, radius: number, count: number): Disc[] {
  const start = chance(0, 360);
  return Array.from({ length: count }, (_, i) => ({
    ...toward(centre, start + ((i + chance(-0.2, 0.2)) * 360) / count, out * chance(0.9, 1.05)),
    radius: radius * chance(0.85, 1.12),
  }));
}

/** The discs that make a tree's silhouette. They come first in its series, so that its shadow can match. */
export function crownOf(chance: Chance, centre: Point, radius: number): Disc[] {
  return [{ ...centre, radius: radius * 0.75 }, ...ring(chance, centre, radius * 0.66, radius * 0.34, 9)];
}

export function paintTree(brush: Brush, chance: Chance, centre: Point, radius: number): void {
  const crown = crownOf(chance, centre, radius);
  const leaf = pick(chance, LEAVES);
  const lit = (share: number): string => mix(leaf, SUNLIT_LEAF, share);
  const tier = (colour: string, discs: Disc[]): void => {
    for (const disc of discs) fillDisc(brush, colour, disc, disc.radius);
  };

  tier(shade(leaf, 0.42), crown);
  for (const lobe of crown) {
    const colour = shade(leaf, 0.17 - 0.13 * sunOn(bearing(centre, lobe)));
    fillDisc(brush, colour, toward(lobe, SUNWARD, radius * 0.045), lobe.radius * 0.84);
  }
  const middle = toward(centre, SUNWARD, radius * 0.16);
  tier(lit(0.06), [{ ...middle, radius: radius * 0.4 }, ...ring(chance, middle, radius * 0.38, radius * 0.26, 6)]);
  tier(lit(0.24), ring(chance, toward(centre, SUNWARD, radius * 0.3), radius * 0.19, radius * 0.2, 4));
  if (!shows(brush, radius * 0.12)) return;
  for (let i = 0; i < 7; i++) {
    const position = somewhereIn(chance, toward(centre, SUNWARD, radius * 0.3), radius * 0.48);
    fillDisc(brush, lit(0.36), position, radius * chance(0.035, 0.07));
  }
}
