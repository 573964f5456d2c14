import { radians } from './angle';
import type { BoxIndex } from './box-index';
import { Horizon } from './horizon';
import { add, distance, type Point } from './point';
import { type Box, boxAround, boxesMeet, GRAZE, grow, overlap, type Polygon } from './polygon';
import { rotate } from './viewport';

export interface Wedge {
  /** The compass direction of its middle. */
  degrees: number;
  /** In degrees, up to 360. */
  width: number;
  /** In cells, and finite. */
  range: number;
}

const FIRST_RING = 4;
/** A curve bulges past its chords by less than this share of its radius. */
const BULGE = 0.001;

const shared = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/**
 * The outline of the part of a wedge that is seen from `eye`, which is its first point unless the wedge is a whole circle.
 * An obstacle is a clockwise outline, or the two ends of a segment. From inside one, the eye is all that is left.
 */
export function visibleArea(eye: Point, wedge: Wedge, obstaclesIn: BoxIndex<{ outline: Polygon; box: Box }>): Point[] {
  const centre = { x: eye.x, y: eye.y };
  const eyeBox = boxAround([centre]);
  const buried = obstaclesIn(eyeBox).some(({ outline }) => overlap([centre], outline));
  if (buried || wedge.range <= 0) return [centre];

  const width = Math.min(wedge.width, 360);
  // The horizon counts from its x axis, so the map is turned until the wedge's first edge lies there.
  const { x: cos, y: sin } = rotate({ x: 1, y: 0 }, wedge.degrees - width / 2 - 90);
  const toHorizon = ({ x, y }: Point): Point => ({
    x: (x - centre.x) * cos + (y - centre.y) * sin,
    y: (y - centre.y) * cos - (x - centre.x) * sin,
  });
  const horizon = new Horizon(radians(width), wedge.range);
  const edge = (): Point[] =>
    horizon.points().map(({ x, y }) => add(centre, { x: x * cos - y * sin, y: x * sin + y * cos }));

  // Near things hide most of the map, so they go first, and what they hide is mostly never fetched.
  let fetched: Box | undefined;
  let points = edge();
  for (let ring = FIRST_RING; ; ring *= 2) {
    const farthest = points.reduce((max, point) => Math.max(max, distance(centre, point)), 0);
    const seen = grow(boxAround([centre, ...points]), farthest * BULGE);
    const wanted = shared(grow(eyeBox, ring), seen);
    for (const { outline, box } of obstaclesIn(wanted)) {
      if (fetched && boxesMeet(box, fetched)) continue;
      let previous = toHorizon(outline[outline.length - 1] as Point);
      for (const corner of outline) {
        const next = toHorizon(corner);
        horizon.add(next, previous);
        previous = next;
      }
    }
    fetched = wanted;
    points = edge();
    if (!(ring < farthest)) break;
  }
  const distinct = points.filter((point, i) => i === 0 || distance(point, points[i - 1] as Point) > GRAZE);
  return width < 360 ? [centre, ...distinct] : distinct;
}
