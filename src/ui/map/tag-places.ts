import type { Point } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';
import type { Size } from './boxes';
import type { Layout } from './layout';

/** Remembers which side of its unit each tag is on, so that tags do not hop about from one layout to the next. */
export class TagPlaces {
  private before = new Map<string, number>();
  private ranks = new Map<string, number>();
  private moving: ReadonlyMap<string, unknown> = new Map();
  /** A moving unit's tag that has run into another stays away until the move is over, and so does not blink. */
  private readonly away = new Set<string>();

  /** Starts a layout. `moving` has the units that are on their way somewhere. */
  begin(moving: ReadonlyMap<string, unknown>): void {
    [this.before, this.ranks, this.moving] = [this.ranks, new Map(), moving];
    for (const unit of this.away) if (!moving.has(unit)) this.away.delete(unit);
  }

  /** Null where it would lie over another label or the chrome. A `minor` one goes only right beside its unit. */
  claim(layout: Layout, unit: string, at: Point, clear: number | Point, size: Size, minor: boolean): Box | null {
    const rank = this.before.get(unit);
    const isHeld = rank !== undefined && this.moving.size > 0;
    if (rank !== undefined) this.ranks.set(unit, rank);
    if (this.away.has(unit)) return null;
    const held = isHeld ? layout.claimAt(at, clear, size, rank) : null;
    if (held) return held;
    if (isHeld && this.moving.has(unit)) {
      this.away.add(unit);
      return null;
    }
    const found = layout.claimTag(at, clear, size, minor, rank);
    if (found) this.ranks.set(unit, found.rank);
    return found?.box ?? null;
  }
}
