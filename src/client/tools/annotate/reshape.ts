import { bearing, toward } from '../../../geometry/angle';
import { add, distance, nearestOnSegment, type Point, scale, subtract } from '../../../geometry/point';
import { type Box, boxAround, boxHolds, grow, holds } from '../../../geometry/polygon';
import { rotate, toMap, toScreen, type Viewport } from '../../../geometry/viewport';
import {
  type Drawing,
  endsOf,
  groundOf,
  isShape,
  lengthAlong,
  MAX_ANNOTATION_LENGTH,
  MAX_ANNOTATION_POINTS,
  strokesOf,
  TEXT_SIZE,
  textPixels,
} from '../../../world/annotation';

// Making, finding and changing a drawing.

const FINGER_PIXELS = 12;
/** Of the text's height, on average. */
const LETTER_WIDTH = 0.5;

const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x * 1000) / 1000, y: Math.round(y * 1000) / 1000 });

/** Rounding may lengthen a line a little. */
const LONGEST = MAX_ANNOTATION_LENGTH - 1;

/** What a hand that passed through these points has drawn. A shape's size is a whole number of cells. */
export function drawnThrough(kind: Exclude<Drawing['kind'], 'text'>, path: readonly Point[]): Drawing {
  const [from, to] = [path[0] as Point, path.at(-1) as Point];
  if (isShape({ kind })) {
    const cells = Math.min(LONGEST, Math.max(1, Math.round(distance(from, to))));
    return { kind, points: [from, toward(from, bearing(from, to), cells)].map(rounded) };
  }
  const every = Math.ceil(path.length / (MAX_ANNOTATION_POINTS - 1));
  const points = [...path.slice(0, -1).filter((_, i) => i % every === 0), to].map(rounded);
  while (points.length > 2 && lengthAlong(points) > LONGEST) points.pop();
  return { kind, points };
}

export const moved = (drawing: Drawing, by: Point): Drawing => ({
  ...drawing,
  points: drawing.points.map((point) => rounded(add(point, by))),
});

/** In pixels on the screen. */
export function screenBoxOf(drawing: Drawing, viewport: Viewport): Box {
  if (drawing.kind !== 'text')
    return boxAround((groundOf(drawing) ?? drawing.points).map((point) => toScreen(viewport, point)));
  const height = textPixels(drawing, viewport.zoom);
  const half = { x: (drawing.text.length * LETTER_WIDTH * height) / 2 + 6, y: 0.6 * height };
  const middle = toScreen(viewport, endsOf(drawing)[0]);
  return boxAround([subtract(middle, half), add(middle, half)]);
}

/** The point that is dragged to resize it. */
export function handleOf(drawing: Drawing, viewport: Viewport): Point {
  const [from] = endsOf(drawing);
  if (drawing.kind !== 'text') return drawing.points.reduce((a, b) => (distance(b, from) > distance(a, from) ? b : a));
  const { right, bottom } = screenBoxOf(drawing, viewport);
  return toMap(viewport, { x: right, y: bottom });
}

/** With its handle taken to a point. All but text turn about their start as well. */
export function stretched(drawing: Drawing, to: Point, viewport: Viewport): Drawing {
  const [[from], handle] = [endsOf(drawing), handleOf(drawing, viewport)];
  const ratio = distance(from, to) / (distance(from, handle) || 1);
  if (drawing.kind === 'text') {
    const size = (ratio * textPixels(drawing, viewport.zoom)) / viewport.zoom;
    return { ...drawing, size: Math.min(TEXT_SIZE.max, Math.max(TEXT_SIZE.min, size)) };
  }
  if (isShape(drawing)) return drawnThrough(drawing.kind, [from, to]);
  const turn = bearing(from, to) - bearing(from, handle);
  const by = Math.min(Math.max(ratio, 0.05), LONGEST / (lengthAlong(drawing.points) || 1));
  return {
    ...drawing,
    points: drawing.points.map((at) => rounded(add(from, scale(rotate(subtract(at, from), turn), by)))),
  };
}

export const isOnHandle = (drawing: Drawing, point: Point, viewport: Viewport): boolean =>
  distance(point, handleOf(drawing, viewport)) * viewport.zoom <= 1.5 * FINGER_PIXELS;

export function touches(drawing: Drawing, point: Point, viewport: Viewport): boolean {
  if (drawing.kind === 'text') return boxHolds(grow(screenBoxOf(drawing, viewport), 4), toScreen(viewport, point));
  const ground = groundOf(drawing);
  if (ground && holds(ground, point)) return true;
  const isNear = (to: Point, i: number, line: readonly Point[]): boolean =>
    distance(point, nearestOnSegment(point, line[i - 1] ?? to, to)) * viewport.zoom <= FINGER_PIXELS;
  return (ground ? [ground] : strokesOf(drawing, viewport.zoom)).some((line) => line.some(isNear));
}
