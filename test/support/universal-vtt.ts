import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A line from pairs of coordinates. */
export const line = (...numbers) => numbers.flatMap((x, i) => (i % 2 === 0 ? { x, y: numbers[i + 1] } : []));

/** A Universal VTT file of 10 by 8 cells, with no picture unless it is given one. */
export function universalVtt({ origin = { x: 0, y: 0 }, size = { x: 10, y: 8 }, picture, ...fields } = {}) {
  const resolution = { map_origin: origin, map_size: size, pixels_per_grid: 20 };
  const file = {
    format: 0.3,
    resolution,
    line_of_sight: [],
    portals: [],
    image: picture?.toString('base64'),
    ...fields,
  };
  return Buffer.from(JSON.stringify(file, null, 1));
}

/** A map of 1,000 by 1,000 cells with this many short walls, each in a cell of its own. */
export const walled = (count) =>
  universalVtt({
    size: { x: 1000, y: 1000 },
    line_of_sight: Array.from({ length: count }, (_, i) => {
      const [x, y] = [(i % 250) * 4, Math.floor(i / 250) * 4];
      return line(x + 0.125, y + 0.25, x + 0.875, y + 0.75);
    }),
  });

/**
 * The same map with walls of any angle and length up to 4 cells, to six decimals as Dungeondraft writes them.
 * They are joined in lines of `run` walls, and each line starts anywhere.
 */
export function irregular(count, { run = 1, seed = 1 } = {}) {
  const random = xoroshiro128plus(seed);
  random.jump();
  const between = (low, high) => uniformInt(random, low * 1e6, high * 1e6) / 1e6;
  const lineOf = () => {
    let [x, y] = [between(4 * run, 1000 - 4 * run), between(4 * run, 1000 - 4 * run)];
    return Array.from({ length: run + 1 }, () => {
      const point = { x: Number(x.toFixed(6)), y: Number(y.toFixed(6)) };
      const [angle, length] = [between(0, 360) * (Math.PI / 180), between(0.25, 4)];
      [x, y] = [x + length * Math.cos(angle), y + length * Math.sin(angle)];
      return point;
    });
  };
  return universalVtt({ size: { x: 1000, y: 1000 }, line_of_sight: Array.from({ length: count / run }, lineOf) });
}

export const lengthOf = (walls) => walls.reduce((sum, [x1, y1, x2, y2]) => sum + Math.hypot(x2 - x1, y2 - y1), 0);
