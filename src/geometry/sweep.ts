import { bearing, toward } from './angle';
import { distance, type Point } from './point';
import { convexHull, type Polygon, shift } from './polygon';
import { type Footprint, outlineAt } from './pose';

// A sweep is all the ground that a footprint covers during one step, relative to where the step begins.

const ORIGIN: Point = { x: 0, y: 0 };
const DEGREES_A_CHORD = 15;

export function slideSweep(footprint: Footprint, heading: number, by: Point): Polygon[] {
  const outline = outlineAt(footprint, { ...ORIGIN, heading });
  return [convexHull([...outline, ...shift(outline, by)])];
}

/** A clockwise turn of at most 90°: the footprint before and after, and the fan that each corner draws. */
export function turnSweep(footprint: Footprint, heading: number, degrees: number): Polygon[] {
  const before = outlineAt(footprint, { ...ORIGIN, heading });
  const after = outlineAt(footprint, { ...ORIGIN, heading: heading + degrees });
  const chords = Math.ceil(degrees / DEGREES_A_CHORD);
  const fans = before.map((corner) => [
    ORIGIN,
    ...Array.from({ length: chords + 1 }, (_, i) =>
      toward(ORIGIN, bearing(ORIGIN, corner) + (degrees * i) / chords, distance(ORIGIN, corner)),
    ),
  ]);
  return [before, after, ...fans];
}
