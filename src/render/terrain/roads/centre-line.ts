import { bearing, radians, toward, turnBetween } from '../../../geometry/angle';
import { between, distance, type Point } from '../../../geometry/point';
import { type Brush, inView, type Line, type Paint, stroke } from '../brush';

/** A place on a road's centre line. */
export interface Station extends Point {
  heading: number;
  /** The distance from the start of the line. */
  along: number;
}

/** One stroke of a stack: its paint and its full width. */
export type Coat = readonly [paint: Paint, width: number];

const DEGREES_A_CHORD = 5;

/** Points on a circle, from the compass direction `from` through `sweep` degrees. */
export function arc(centre: Point, radius: number, from: number, sweep: number): Point[] {
  const chords = Math.max(1, Math.ceil(Math.abs(sweep) / DEGREES_A_CHORD));
  return Array.from({ length: chords + 1 }, (_, i) => toward(centre, from + (sweep * i) / chords, radius));
}

/** Replaces each corner with an arc, of `radius` if there is room for it. */
export function withArcs(corners: Line, radius: number): Line {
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

export function lengthOf(line: Line): number {
  return line.slice(1).reduce((sum, to, i) => sum + distance(line[i] as Point, to), 0);
}

/** A station every `spacing` from the start of a line, and one at its end. */
export function stationsOn(line: Line, spacing: number): Station[] {
  const stations: Station[] = [];
  let covered = 0;
  let end: Station | undefined;
  for (const [i, to] of line.slice(1).entries()) {
    const from = line[i] as Point;
    const length = distance(from, to);
    if (length < 1e-9) continue;
    const heading = bearing(from, to);
    for (let along = stations.length * spacing; along < covered + length; along += spacing) {
      stations.push({ ...between(from, to, (along - covered) / length), heading, along });
    }
    covered += length;
    end = { ...to, heading, along: covered };
  }
  return end ? [...stations, end] : [];
}

/** The line that runs `offset` to the right of some stations. */
export function beside(stations: readonly Station[], offset: number): Line {
  return stations.map((station) => toward(station, station.heading + 90, offset));
}

/** Strokes one line with each coat in turn, widest first. */
export function strokeStack(brush: Brush, line: Line, coats: readonly Coat[]): void {
  for (const [paint, width] of coats) stroke(brush, paint, width, inView(brush, line, width));
}
