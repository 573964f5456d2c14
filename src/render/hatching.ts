import { between, type Point } from '../geometry/point';

/** The diagonal stripes inside an outline, as far as they cross a screen of this size. All lengths are in pixels. */
export function stripesIn(
  outline: readonly Point[],
  gap: number,
  { width, height }: { width: number; height: number },
): [Point, Point][] {
  // A stripe is the points whose x and y have one sum.
  const sums = outline.map(({ x, y }) => x + y);
  const [min, max] = [Math.min(...sums), Math.min(width + height, Math.max(...sums))];
  const stripes: [Point, Point][] = [];
  for (let sum = min < 0 ? min % gap : min; sum < max; sum += gap) {
    const crossings = outline
      .flatMap((from, i) => {
        const to = outline[(i + 1) % outline.length] as Point;
        const [before, after] = [from.x + from.y - sum, to.x + to.y - sum];
        return before < 0 === after < 0 ? [] : between(from, to, before / (before - after));
      })
      .sort((a, b) => a.x - b.x);
    for (let i = 1; i < crossings.length; i += 2) stripes.push([crossings[i - 1] as Point, crossings[i] as Point]);
  }
  return stripes;
}
