import { toward } from '../../geometry/angle';
import { type Chance, lump, somewhereIn } from '../../geometry/chance';
import { add, between, type Point } from '../../geometry/point';
import { isRolled } from '../../road-tiles/hazards';
import type { FeatureOf } from '../../world/feature';
import { mix, SHADOW, shade, TERRAIN, translucent } from '../palette';
import { type Brush, fill, fillDisc, type Line, spread, stroke, sunOn, trace } from './brush';
import { chanceFor } from './noise';
import { fall } from './shadows';

// Screens are see-through and have no hard outline, so that nobody takes one for a solid.

/** How far a screen's paint reaches from its centre, in radii. */
export const SCREEN_REACH = 1.4;

const FOLIAGE = ['#2F4A38', '#476B42', '#6C8C4C', '#9DB266'];

function leaf(stalk: Point, heading: number, length: number): Line {
  const widest = toward(stalk, heading, length * 0.45);
  const side = (sign: number): Point => toward(widest, heading + 90, sign * length * 0.22);
  return [stalk, side(-1), toward(stalk, heading, length), side(1)];
}

/** Leafy boughs that spray out from a few stems, with gaps between them. */
function paintThicket(brush: Brush, chance: Chance, centre: Point, radius: number): void {
  const size = Math.max(radius * 0.19, Math.min(0.3 * brush.grain, radius * 0.3));
  const boughs: Line[] = [];
  const leaves = FOLIAGE.map((): Line[] => []);
  for (const degrees of spread(360, Math.round((radius / size) * 3.4))) {
    const heading = degrees + chance(-9, 9);
    const root = somewhereIn(chance, centre, radius * 0.3);
    const tip = toward(centre, heading, (radius - size * 0.6) * chance(0.78, 1));
    boughs.push([root, tip]);
    for (const along of spread(1, Math.round((radius / size) * 1.1))) {
      for (const side of [-48, 48, ...(along > 0.3 ? [0] : [])]) {
        const lit = 1.9 + sunOn(heading + side) * 0.9 + chance(-1, 1);
        leaves[Math.floor(lit)]?.push(leaf(between(root, tip, along + 0.56), heading + side + chance(-16, 16), size));
      }
    }
  }
  for (const reach of [1.05, 0.85, 0.55]) {
    const shadow = lump(chance, add(centre, fall(radius * 0.08)), radius * reach, 22, 0.22);
    fill(brush, translucent(mix(SHADOW.colour, TERRAIN.tree, 0.4), 0.17), shadow);
  }
  stroke(brush, shade(TERRAIN.timber, 0.4), size * 0.11, boughs);
  for (const [i, colour] of FOLIAGE.entries()) {
    brush.context.beginPath();
    for (const shape of leaves[i] ?? []) trace(brush, shape);
    brush.context.fillStyle = translucent(colour, 0.92);
    brush.context.fill();
  }
}

function paintSmoke(brush: Brush, chance: Chance, centre: Point, radius: number): void {
  const puffs = Array.from({ length: 18 }, (_, i) => {
    const out = Math.sqrt(1 - i / 18);
    return { at: toward(centre, i * 137.5, out * radius * 0.7), size: radius * chance(0.3, 0.4) * (1.3 - out * 0.35) };
  });
  for (const { at, size } of puffs) fillDisc(brush, translucent(SHADOW.colour, 0.06), add(at, fall(size * 0.5)), size);
  for (const { at, size } of puffs) {
    fillDisc(brush, translucent('#A9AEB3', 0.24), at, size);
    fillDisc(brush, translucent('#E8E6DE', 0.17), add(at, fall(-size * 0.17)), size * 0.72);
  }
}

/** Steam from a burst main. Its manhole shows through, to tell it from smoke, which blocks sight. */
function paintSteam(brush: Brush, chance: Chance, centre: Point, radius: number): void {
  paintSmoke(brush, chance, centre, radius);
  fillDisc(brush, '#5B6068', centre, 0.5);
  fillDisc(brush, '#14171B', centre, 0.4);
}

/** No bush grows on a city's highway, so the cover that a check adds there is shown as steam. */
function isBuiltUp(brush: Brush, at: Point): boolean {
  const land = brush.landAt?.(at);
  return land === 'city' || land === 'docks';
}

export function paintScreen(brush: Brush, { id, style, centre, radius }: FeatureOf<'screen'>): void {
  const paint =
    style === 'smoke' ? paintSmoke : isRolled({ id }) && isBuiltUp(brush, centre) ? paintSteam : paintThicket;
  paint(brush, chanceFor(brush, id), centre, radius);
}
