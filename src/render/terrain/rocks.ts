import { bearing, toward } from '../../geometry/angle';
import { between, type Point } from '../../geometry/point';
import { sidesOf } from '../../geometry/polygon';
import { light, shade, TERRAIN, tone } from '../palette';
import { type Brush, edge, fill, sunOn } from './brush';
import { type Chance, lump } from './noise';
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
