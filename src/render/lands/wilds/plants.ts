import { toward } from '../../../geometry/angle';
import { type Chance, lump } from '../../../geometry/chance';
import { add, between, type Point } from '../../../geometry/point';
import { light, shade } from '../../palette';
import { coat } from '../../road/carriageways';
import { type Brush, fill, shows } from '../../terrain/brush';
import { fall, SHADOW_PAINT } from '../../terrain/shadows';

// Small things that lie about on the ground and on top of rocks.

/** The size of their detail, in grains. Where that is too small to see, they are left out. */
export const FINE = 0.075;

/** A yucca or a fern: blades from one root. */
export function paintRosette(brush: Brush, chance: Chance, root: Point, radius: number, leaf: string): void {
  if (!shows(brush, radius / 2)) return;
  const blades = (centre: Point, reach: number, count: number): Point[][] => {
    const start = chance(0, 360);
    return Array.from({ length: count }, (_, i) => {
      const way = start + (360 * i) / count + chance(-10, 10);
      const tip = toward(centre, way, reach * chance(0.75, 1.1));
      return [centre, toward(centre, way - 17, reach * 0.5), tip, toward(centre, way + 17, reach * 0.5)];
    });
  };
  coat(brush, SHADOW_PAINT, blades(add(root, fall(radius * 0.25)), radius, 8));
  coat(brush, shade(leaf, 0.22), blades(root, radius, 9));
  coat(brush, light(leaf, 0.2), blades(add(root, fall(-radius * 0.08)), radius * 0.7, 7));
}

/** A two-tone stone. Its `cap` is its lit top, or the snow on it. */
export function paintStone(brush: Brush, chance: Chance, at: Point, radius: number, rock: string, cap: string): void {
  if (!shows(brush, radius)) return;
  const foot = lump(chance, at, radius, 6, 0.25);
  const peak = add(at, fall(-radius * 0.55));
  fill(
    brush,
    SHADOW_PAINT,
    foot.map((corner) => add(corner, fall(radius * 0.4))),
  );
  fill(brush, rock, foot);
  fill(
    brush,
    cap,
    foot.map((corner) => between(corner, peak, 0.36)),
  );
}
