import { toward } from '../../geometry/angle';
import { add, between, distance, type Point, scale } from '../../geometry/point';
import { type Box, boxHolds, grow } from '../../geometry/polygon';
import { toScreen, type Viewport } from '../../geometry/viewport';
import type { Glyph } from '../../render/picture';
import { drawnLength } from '../../world/token';
import type { Overlay } from './overlay';

// Finds room on the screen for labels and the plan's card. Everything here is in pixels.

export interface Size {
  width: number;
  height: number;
}

const GAP = 5;
const SAMPLE_GAP = 12;
const TARGET_WEIGHT = 120;
/** More than any overlap with the chrome, since these are what the player must grab. */
const NEVER_COVERED = 1e6;
const GLYPH_WEIGHTS: Partial<Record<Glyph, number>> = { bead: 2, handle: NEVER_COVERED };
const SIDES: Point[] = [
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: -1 },
];

function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return width > 0 && height > 0 ? width * height : 0;
}

export class Layout {
  private readonly screen: Box;
  /** Points along everything that is drawn, each with how bad it is to cover it. */
  private readonly busy: { at: Point; weight: number }[] = [];

  /** `taken` is what the chrome already covers. */
  constructor(
    viewport: Viewport,
    { lines, handles, tokens }: Overlay,
    private readonly taken: Box[],
  ) {
    this.screen = grow({ left: 0, top: 0, right: viewport.width, bottom: viewport.height }, -8);
    const place = (point: Point): Point => toScreen(viewport, point);
    for (const mark of [...lines, ...handles]) {
      if (mark.kind === 'line') this.follow(mark.points.map(place), mark.bold ? 30 : 2);
      else if (mark.kind === 'glyph') this.busy.push({ at: place(mark.at), weight: GLYPH_WEIGHTS[mark.glyph] ?? 40 });
      else if (mark.kind === 'facings' || (mark.kind === 'ring' && mark.shaded)) {
        for (let degrees = 0; degrees < 360; degrees += 30)
          this.busy.push({
            at: place(toward(mark.at, degrees, mark.radius - 8 / viewport.zoom)),
            weight: TARGET_WEIGHT,
          });
      }
    }
    for (const { pose, footprint, look } of tokens) {
      const half = drawnLength(footprint, viewport.zoom) / 2;
      this.follow(
        [-half, half].map((length) => place(toward(pose, pose.heading, length))),
        look === 'ghost' ? NEVER_COVERED : 40,
      );
    }
  }

  shows(point: Point): boolean {
    return boxHolds(grow(this.screen, 30), point);
  }

  /** A box right beside a point, or null if none is free. Further off, it would seem to name something else. */
  claimIfFree(anchor: Point, clear: number | Point, size: Size): Box | null {
    const [best] = this.ranked(anchor, clear, size, [0]);
    return best && this.taken.every((other) => sharedArea(best, other) === 0) ? this.take(best) : null;
  }

  /** The best box of this size beside a point. It never overlaps an earlier one while there is any other way. */
  claim(anchor: Point, clear: number | Point, size: Size): Box {
    return this.take(this.ranked(anchor, clear, size, [0, 1, 2])[0] as Box);
  }

  private take(box: Box): Box {
    this.taken.push(grow(box, 2));
    return box;
  }

  private ranked(anchor: Point, clear: number | Point, size: Size, rings: number[]): Box[] {
    const { x, y } = typeof clear === 'number' ? { x: clear, y: clear } : clear;
    const away = (ring: number): Point => ({ x: x + GAP + ring * 28, y: y + GAP + ring * 28 });
    return rings
      .flatMap((ring) => SIDES.map((side) => this.beside(anchor, away(ring), size, side)))
      .map((box, index) => ({ box, cost: this.costOf(box) + index * 1.5 }))
      .sort((a, b) => a.cost - b.cost)
      .map(({ box }) => box);
  }

  private beside(anchor: Point, away: Point, { width, height }: Size, side: Point): Box {
    const reach = side.x !== 0 && side.y !== 0 ? scale(away, 0.72) : away;
    const centre = add(anchor, { x: side.x * (reach.x + width / 2), y: side.y * (reach.y + height / 2) });
    const left = Math.max(this.screen.left, Math.min(this.screen.right - width, centre.x - width / 2));
    const top = Math.max(this.screen.top, Math.min(this.screen.bottom - height, centre.y - height / 2));
    return { left, top, right: left + width, bottom: top + height };
  }

  private costOf(box: Box): number {
    const padded = grow(box, 8);
    let cost = 0;
    for (const other of this.taken) if (sharedArea(box, other) > 0) cost += 1000 + sharedArea(box, other);
    for (const { at, weight } of this.busy) if (boxHolds(padded, at)) cost += weight;
    return cost;
  }

  private follow(points: readonly Point[], weight: number): void {
    for (const [i, to] of points.slice(1).entries()) {
      const from = points[i] as Point;
      const count = Math.min(200, Math.ceil(distance(from, to) / SAMPLE_GAP));
      for (let n = 0; n <= count; n++) this.busy.push({ at: between(from, to, n / (count || 1)), weight });
    }
  }
}
