import { toward, wrap } from '../geometry/angle';
import { add, type Point, scale, subtract } from '../geometry/point';
import type { NewFeature } from './scenery';

// Moving, turning and enlarging a piece of scenery, or an area.

type Shaped = NewFeature | { kind: 'named-area'; outline: Point[] };

function mapped<Piece extends Shaped>(piece: Piece, to: (point: Point) => Point): Piece {
  if (piece.kind === 'hazard' && piece.spent)
    return { ...piece, outline: piece.outline.map(to), spent: piece.spent.map(to) };
  if ('outline' in piece) return { ...piece, outline: piece.outline.map(to) };
  if ('line' in piece) return { ...piece, line: piece.line.map(to) };
  if ('from' in piece) return { ...piece, from: to(piece.from), to: to(piece.to) };
  return { ...piece, centre: to(piece.centre) };
}

export const shifted = <Piece extends Shaped>(piece: Piece, by: Point): Piece =>
  mapped(piece, (point) => add(point, by));

/** Clockwise. */
export function turnedAbout<Piece extends Shaped>(piece: Piece, pivot: Point, degrees: number): Piece {
  const turned = mapped(piece, (point) => {
    const { x, y } = subtract(point, pivot);
    return toward(toward(pivot, degrees + 90, x), degrees + 180, y);
  });
  return 'heading' in turned ? { ...turned, heading: wrap(turned.heading + degrees, 360) } : turned;
}

const MEASURES = ['length', 'width', 'radius', 'thickness'];

function withMeasures<Piece extends Shaped>(piece: Piece, keys: string[], to: (measure: number) => number): Piece {
  const entries = Object.entries(piece).map(([key, value]) => [key, keys.includes(key) ? to(value as number) : value]);
  return Object.fromEntries(entries) as Piece;
}

/** About the map's origin. */
export const enlarged = <Piece extends Shaped>(piece: Piece, by: number): Piece =>
  withMeasures(
    mapped(piece, (point) => scale(point, by)),
    MEASURES,
    (measure) => measure * by,
  );

// Adding 0 turns -0 into 0.
const tidy = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/** To a thousandth, which keeps forms readable and messages short. */
export const rounded = <Piece extends Shaped>(piece: Piece): Piece =>
  withMeasures(
    mapped(piece, ({ x, y }) => ({ x: tidy(x), y: tidy(y) })),
    [...MEASURES, 'heading'],
    tidy,
  );
