import { compute } from 'visibility-polygon';
import { toward } from '../../src/geometry/angle';
import { indexByBox } from '../../src/geometry/box-index';
import { boxAround, rectangle, sidesOf } from '../../src/geometry/polygon';
import { visibleArea } from '../../src/geometry/visible-area';
import { areaOf, spread } from '../world/sight-cases';

const [COLUMNS, ROWS, LOT] = [100, 50, 6];
const [WIDTH, HEIGHT] = [COLUMNS * LOT, ROWS * LOT];
const EYES = 8;
/** No two points of the map are this far apart, so the range never cuts the view. */
const ALL_ROUND = { degrees: 0, width: 360, range: WIDTH + HEIGHT };

/** Each wall keeps to a lot of its own, because the baseline needs walls that do not cross. Four more enclose the map. */
function wallsOf(pick) {
  const walls = Array.from({ length: COLUMNS * ROWS }, (_, i) => {
    const [half, degrees] = [pick(0.5, 2), pick(0, 180)];
    const within = (lot: number) => lot * LOT + pick(half, LOT - half);
    const centre = { x: within(i % COLUMNS), y: within(Math.floor(i / COLUMNS)) };
    return [toward(centre, degrees, half), toward(centre, degrees, -half)];
  });
  return [...walls, ...sidesOf(rectangle({ x: WIDTH / 2, y: HEIGHT / 2 }, HEIGHT + 2, WIDTH + 2, 0))];
}

export function sightRows() {
  const pick = spread(2024);
  const walls = wallsOf(pick);
  const eyes = Array.from({ length: EYES }, () => ({ x: pick(0, WIDTH), y: pick(0, HEIGHT) }));
  const index = indexByBox(walls.map((outline) => ({ outline, box: boxAround(outline) })));
  const segments = walls.map((ends) => ends.map(({ x, y }) => [x, y]));
  const ours = () => eyes.map((eye) => visibleArea(eye, ALL_ROUND, index));
  const baseline = () => eyes.map(({ x, y }) => compute([x, y], segments));

  const expected = baseline().map((points) => areaOf(points.map(([x, y]) => ({ x, y }))));
  for (const [i, area] of ours().map(areaOf).entries()) {
    const agrees = Math.abs(area / expected[i] - 1) < 1e-5;
    if (!agrees) throw new Error(`Eye ${i} sees an area of ${area}, and in the baseline ${expected[i]}.`);
  }
  return [{ name: 'sight', target: 0.5, ours: { run: ours, count: EYES }, baseline: { run: baseline, count: EYES } }];
}
