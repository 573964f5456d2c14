import { wrap } from './angle';
import { cross, dot, type Point, scale } from './point';

// The eye is at the origin. Angles are radians from the x axis towards the y axis, which is clockwise on the map.

const TURN = 2 * Math.PI;
const ARC_STEP = TURN / 90;
/** Each side is made this much longer at both ends, which closes cracks of no width. */
const OVERHANG = 1e-7;
/** A side whose line passes this near the eye is seen end on, and hides nothing. */
const END_ON = 1e-9;

/** A run of angles that ends where the next begins. */
interface Span {
  from: number;
  /** The line seen there, as the points whose dot product with this is 1. With none, the view reaches its range. */
  line: Point | null;
}

/** One over the distance to a line, in a direction. */
const nearness = ({ x, y }: Point, angle: number): number => x * Math.cos(angle) + y * Math.sin(angle);

/** The nearest side in each direction from 0 to `width`, among those added so far. */
export class Horizon {
  private readonly spans: Span[] = [{ from: 0, line: null }];

  constructor(
    private readonly width: number,
    private readonly range: number,
  ) {}

  /** Adds a side that runs clockwise round the eye. One that runs the other way is the back of something. */
  add(from: Point, to: Point): void {
    const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
    const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
    const away = cross(from, along);
    if (!(away > END_ON && away < this.range)) return;
    const halfChord = Math.sqrt(this.range ** 2 - away ** 2);
    const first = Math.max(dot(from, along) - OVERHANG, -halfChord);
    const last = Math.min(dot(to, along) + OVERHANG, halfChord);
    if (first >= last) return;

    const square = Math.atan2(-along.x, along.y);
    const [lead, trail] = [Math.atan(first / away), Math.atan(last / away)];
    const start = wrap(square + lead, TURN);
    const end = start + trail - lead;
    const line = { x: along.y / away, y: -along.x / away };
    this.lower(line, start, Math.min(end, this.width));
    this.lower(line, 0, Math.min(end - TURN, this.width));
  }

  /** The edge of what is seen, clockwise, with its curves as chords. */
  points(): Point[] {
    const points: Point[] = [];
    for (const [i, { from, line }] of this.spans.entries()) {
      const angle = this.endOf(i) - from;
      const steps = line ? 1 : Math.max(1, Math.ceil(angle / ARC_STEP));
      for (let step = 0; step <= steps; step++) {
        const at = from + (angle * step) / steps;
        const way = { x: Math.cos(at), y: Math.sin(at) };
        points.push(scale(way, line ? 1 / Math.max(dot(line, way), 1 / this.range) : this.range));
      }
    }
    return points;
  }

  private endOf(index: number): number {
    return this.spans[index + 1]?.from ?? this.width;
  }

  private indexAt(angle: number): number {
    let [low, high] = [0, this.spans.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.spans[middle] as Span).from <= angle) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Puts `line` wherever it is the nearer, between two angles less than half a turn apart. */
  private lower(line: Point, start: number, end: number): void {
    for (let from = start; from < end; ) {
      const index = this.indexAt(from);
      const to = Math.min(end, this.endOf(index));
      const held = (this.spans[index] as Span).line ?? { x: 0, y: 0 };
      const lead = { x: line.x - held.x, y: line.y - held.y };
      const [before, after] = [nearness(lead, from), nearness(lead, to)];
      if (before > 0 && after > 0) this.replace(index, line, from, to);
      else if (before > 0 || after > 0) {
        // The lead is a sine wave, and this is where it passes through zero.
        const [near, far] = [Math.abs(before), Math.abs(after)];
        const meeting = Math.min(to, from + Math.atan2(near * Math.sin(to - from), far + near * Math.cos(to - from)));
        if (before > 0) this.replace(index, line, from, meeting);
        else this.replace(index, line, meeting, to);
      }
      from = to;
    }
  }

  private replace(index: number, line: Point, from: number, to: number): void {
    if (from >= to) return;
    const old = this.spans[index] as Span;
    const parts: Span[] = [];
    if (old.from < from) parts.push(old);
    if (old.from < from || this.spans[index - 1]?.line !== line) parts.push({ from, line });
    if (to < this.endOf(index)) parts.push({ from: to, line: old.line });
    this.spans.splice(index, 1, ...parts);
  }
}
