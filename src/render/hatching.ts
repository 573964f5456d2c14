import { between, type Point } from '../geometry/point';

/** A larger outline has wider gaps. */
const MAX_STRIPES = 300;

/** The diagonal stripes inside an outline, on the screen or off it, since a pan slides them in. Lengths are in pixels. */
export function stripesIn(outline: readonly Point[], leastGap: number): [Point, Point][] {
  // A stripe is the points whose x and y have one sum.
  const sums = outline.map(({ x, y }) => x + y);
  const [min, max] = [Math.min(...sums), Math.max(...sums)];
  const gap = Math.max(leastGap, (max - min) / MAX_STRIPES);
  const stripes: [Point, Point][] = [];
  for (let sum = min; sum < max; sum += gap) {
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
