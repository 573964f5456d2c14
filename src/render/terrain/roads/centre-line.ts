import { bearing, toward } from '../../../geometry/angle';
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
