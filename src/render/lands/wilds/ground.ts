import { bearing, toward } from '../../../geometry/angle';
import type { Point } from '../../../geometry/point';
import type { Box } from '../../../geometry/polygon';
import type { Brush, Line } from '../../terrain/brush';
import { type Mottle, mottled } from '../../terrain/mottle';
import { swell } from '../../terrain/noise';

export function paintBase(brush: Brush, { left, top, right, bottom }: Box, colour: string, mottle: Mottle): void {
  for (const paint of [colour, mottled(brush, mottle)]) {
    brush.context.fillStyle = paint;
    brush.context.fillRect(left, top, right - left, bottom - top);
  }
}

/** The ground within about `reach` of a watercourse's middle. It widens and narrows as it goes. */
export function bedOf(brush: Brush, course: Line, reach: number): Line {
  const bank = (side: number): Point[] =>
    course.slice(1).map((to, i) => {
      const swelling = 1 + 0.24 * swell(brush, { x: to.x + side, y: to.y }, 2.6);
      return toward(to, bearing(course[i] as Point, to) + side, reach * swelling);
    });
  return [...bank(-90), ...bank(90).toReversed()];
}

/** A line that the wind has drawn, `length` long, with its middle at `at`. */
export const windLine = (brush: Brush, at: Point, length: number, degrees: number): Point[] =>
  [-0.5, -0.33, -0.17, 0, 0.17, 0.33, 0.5].map((share) => {
    const point = toward(at, degrees, share * length);
    return toward(point, degrees + 90, 0.13 * length * swell(brush, point, length * 1.1));
  });
