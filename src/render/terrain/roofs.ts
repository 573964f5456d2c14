import { bearing, toward } from '../../geometry/angle';
import { type Chance, chanceOf } from '../../geometry/chance';
import { between, distance, type Point } from '../../geometry/point';
import { rectangle } from '../../geometry/polygon';
import { light, SHADE, SUNLIGHT, shade, tone, translucent } from '../palette';
import { type Brush, edge, fill, type Line, shows, stroke, sunOn } from './brush';

/** A rectangle whose ridge runs along `heading`. */
export interface Block {
  centre: Point;
  length: number;
  width: number;
  heading: number;
}

/** One face of a roof. Its eave runs clockwise round the building. */
export type Slope = readonly [eaveStart: Point, eaveEnd: Point, ridgeEnd: Point, ridgeStart: Point];

/** Paints the texture of one slope over its flat colour. */
export type Covering = (brush: Brush, slope: Slope, chance: Chance) => void;

export const cornersOf = ({ centre, length, width, heading }: Block): Slope =>
  rectangle(centre, length, width, heading) as Slope;

/** A point of a block, measured from its centre. */
export const pointOnBlock = ({ centre, heading }: Block, right: number, ahead: number): Point =>
  toward(toward(centre, heading, ahead), heading + 90, right);

/** A point of a slope, by its shares of the way along the eave and up to the ridge. */
export function onSlope([a, b, c, d]: Slope, along: number, up: number): Point {
  return between(between(a, b, along), between(d, c, along), up);
}

export function panelOn(slope: Slope, from: number, to: number, low: number, high: number): Line {
  return [onSlope(slope, from, low), onSlope(slope, to, low), onSlope(slope, to, high), onSlope(slope, from, high)];
}

const riseOf = (slope: Slope): number => distance(onSlope(slope, 0.5, 0), onSlope(slope, 0.5, 1));

/** Courses along the eave, with an odd tile lighter or darker than the rest. */
export const tiles: Covering = (brush, slope, chance) => {
  const courses = Math.ceil(riseOf(slope) / (0.16 * brush.grain));
  const lines: Line[] = [];
  for (let course = 0; course < courses; course++) {
    const [start, end] = [onSlope(slope, 0, (course + 0.5) / courses), onSlope(slope, 1, (course + 0.5) / courses)];
    const count = Math.floor(distance(start, end) / (0.2 * brush.grain));
    for (let i = 1; i < count - 1; i++) {
      if (chance() > 0.2) continue;
      const at = between(start, end, (i + 0.5) / count);
      const tile = rectangle(at, 0.2 * brush.grain, riseOf(slope) / courses, bearing(start, end));
      fill(brush, translucent(chance() < 0.5 ? SHADE : SUNLIGHT, chance(0.04, 0.1)), tile);
    }
    if (course > 0) lines.push([onSlope(slope, 0, course / courses), onSlope(slope, 1, course / courses)]);
  }
  stroke(brush, translucent(SHADE, 0.2), 0.02 * brush.grain, lines);
};

export const straw: Covering = (brush, slope, chance) => {
  const stalks = (distance(slope[0], slope[1]) * riseOf(slope) * 16) / brush.grain ** 2;
  for (const colour of [SHADE, SUNLIGHT]) {
    const lines = Array.from({ length: stalks }, () => {
      const [along, up] = [chance(), chance(0, 0.72)];
      return [onSlope(slope, along, up), onSlope(slope, along, up + chance(0.12, 0.28))];
    });
    stroke(brush, translucent(colour, 0.15), 0.02 * brush.grain, lines);
  }
  fill(brush, translucent(SHADE, 0.12), panelOn(slope, 0, 1, 0.8, 1));
};

/** Paints a roof with hipped ends, or with gables when `hip` is 0, and returns its slopes. */
export function paintPitchedRoof(brush: Brush, block: Block, colour: string, hip: number, covering: Covering): Slope[] {
  const corners = cornersOf(block);
  const [a, b, c, d] = corners;
  const half = block.length / 2 - (hip * block.width) / 2;
  const [front, back] = [pointOnBlock(block, 0, half), pointOnBlock(block, 0, -half)];
  const sides: Slope[] = [
    [b, c, back, front],
    [d, a, front, back],
  ];
  const ends: Slope[] = [
    [a, b, front, front],
    [c, d, back, back],
  ];
  const slopes = hip ? [...sides, ...ends] : sides;
  const chance = chanceOf(brush.seed, Math.round(a.x * 16), Math.round(a.y * 16));
  fill(brush, colour, corners);
  for (const slope of slopes) {
    fill(brush, tone(colour, sunOn(bearing(slope[0], slope[1]) - 90) * 0.27 - 0.07), slope);
    if (shows(brush, 0.08 * brush.grain)) covering(brush, slope, chance);
  }
  const hips = hip ? ends.map(([from, to, peak]) => [from, peak, to]) : [];
  stroke(brush, light(colour, 0.28), 0.045 * brush.grain, [[front, back], ...hips]);
  edge(brush, shade(colour, 0.5), 0.035 * brush.grain, corners);
  return slopes;
}
