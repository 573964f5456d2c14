import { bearing, toward } from '../../geometry/angle';
import { type Chance, lump, pick } from '../../geometry/chance';
import { between, type Point } from '../../geometry/point';
import { sidesOf } from '../../geometry/polygon';
import { light, mix, shade, TERRAIN, tone, translucent } from '../palette';
import { type Brush, edge, fill, sunOn } from './brush';
import { dropShadow } from './shadows';

/** A faceted boulder with its own shadow, which reaches a third of its radius further. */
export function paintRock(
  brush: Brush,
  chance: Chance,
  centre: Point,
  radius: number,
  colour: string = TERRAIN.rock,
): void {
  const foot = lump(chance, centre, radius, 8, 0.14);
  const peak = toward(centre, 320, radius * 0.22);
  const top = foot.map((corner) => between(corner, peak, chance(0.35, 0.58)));
  dropShadow(brush, foot, radius / 3);
  fill(brush, colour, foot);
  for (const [i, [from, to]] of sidesOf(foot).entries()) {
    const facet = [from, to, top[(i + 1) % top.length] as Point, top[i] as Point];
    fill(brush, tone(colour, sunOn(bearing(from, to) - 90) * 0.27 - 0.1), facet);
  }
  fill(brush, light(colour, 0.2), top);
  edge(brush, shade(colour, 0.45), radius * 0.035, foot);
}

const MASONRY = [TERRAIN.rock, '#A8A497', '#B5B1A3', '#A8A497', '#77797A'];

/** Broken masonry, spiralling in from the rim so that the biggest blocks lie on top. */
export function paintHeap(brush: Brush, chance: Chance, centre: Point, radius: number, stone?: string): void {
  for (const reach of [1.45, 1.22]) {
    fill(brush, translucent(TERRAIN.paving, 0.22), lump(chance, centre, radius * reach, 16, 0.2));
  }
  const mound = lump(chance, centre, radius * 0.96, 16, 0.1);
  dropShadow(brush, mound, radius * 0.2);
  fill(brush, shade(stone ?? TERRAIN.rock, 0.5), mound);
  const count = radius > 0.8 * brush.grain ? 20 : 9;
  for (let i = count; i >= 0; i--) {
    const out = Math.sqrt(i / count);
    const size = (radius * chance(0.85, 1.15) * (1.9 - out)) / Math.sqrt(count);
    const at = toward(centre, i * 137.5 + chance(-10, 10), out * (radius - size * 0.7));
    const block = pick(chance, MASONRY);
    paintRock(brush, chance, at, size, mix(block, stone ?? block, 0.8));
  }
}
