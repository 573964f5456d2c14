import { bearing, radians, toward, turnBetween } from './angle';
import { distance, type Point } from './point';

const DEGREES_A_CHORD = 5;

/** Points on a circle, from the compass direction `from` through `sweep` degrees. */
export function arc(centre: Point, radius: number, from: number, sweep: number): Point[] {
  const chords = Math.max(1, Math.ceil(Math.abs(sweep) / DEGREES_A_CHORD));
  return Array.from({ length: chords + 1 }, (_, i) => toward(centre, from + (sweep * i) / chords, radius));
}

/** Replaces each corner with an arc, of `radius` if there is room for it. */
export function withArcs(corners: readonly Point[], radius: number): Point[] {
  return corners.flatMap((corner, i) => {
    const [before, after] = [corners[i - 1], corners[i + 1]];
    if (!before || !after) return [corner];
    const heading = bearing(before, corner);
    const turn = turnBetween(heading, bearing(corner, after));
    const slope = Math.tan(radians(Math.abs(turn) / 2));
    if (slope < 0.001) return [corner];
    const lead = Math.min(radius * slope, distance(before, corner) / 2, distance(corner, after) / 2);
    const inward = heading + 90 * Math.sign(turn);
    return arc(toward(toward(corner, heading, -lead), inward, lead / slope), lead / slope, inward + 180, turn);
  });
}
