import type { Cell } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import type { Pose } from '../../geometry/pose';
import type { Badge } from '../../world/condition';
import type { WeaponKind } from '../../world/drawn/weapon-kind';
import type { Unit } from '../../world/unit';

/** Enough to draw a unit that is seen only in passing, and so may not be in the view. */
export type Appearance = Pick<Unit, 'art' | 'colour' | 'footprint'>;

/** What became of a unit in one job. It follows whatever caused it, and one blow may be told in several. */
export interface Harm {
  kind: 'harm';
  unit: string;
  /** Where the unit was. */
  at: Point;
  /** The points that it lost, for a seat that may know them. */
  amount?: number;
  /** Such as "Tyre blown". */
  words?: string;
  badge?: Badge;
  /** A vehicle is `destroyed`, or `stopped` with its hull whole. A figure is `fallen`. */
  out?: 'destroyed' | 'stopped' | 'fallen';
  /** It was mended, and `amount` is what it got back. */
  healed?: true;
}

/** The words of a hit that did no harm. */
export const NO_DAMAGE = 'No damage';

/** Something for the screens to animate. State never depends on it. */
export type MapEvent =
  /** Moves that go `together`, one after another in a list, are shown at the same time. */
  | { kind: 'move'; unit: string; poses: Pose[]; shoved: boolean; looks?: Appearance; together?: true; braking?: true }
  | { kind: 'tile'; unit: string; at: Cell }
  /**
   * `at` is the point of contact. `force` runs from 0 for a touch to 1 for the hardest of crashes, where it is known.
   * It `rams` if what it met is a unit in sight.
   */
  | { kind: 'impact'; unit: string; at: Point; force?: number; rams?: true }
  /** Any attack, near or far. `count` is how many were fired, in a burst or a volley. */
  | { kind: 'shot'; unit: string; target: string | Point; hit: boolean; weapon: WeaponKind; count?: number }
  | Harm
  /** A train comes onto the level crossing of a tile, or goes from it. */
  | { kind: 'train'; unit?: never; at: Cell; arrives: boolean }
  /** The radius is in cells. */
  | { kind: 'explosion'; unit?: never; at: Point; radius: number };

/** An event, and whether only the GM saw it whole. Everyone else is then shown its `glimpses`. */
export type Witnessed = MapEvent & { secret: boolean; glimpses?: MapEvent[] };

/** What the players are shown of an event that a screen was sent. Only the GM is sent one with `glimpses`. */
export const asPlayersSee = (event: MapEvent & Pick<Witnessed, 'glimpses'>): MapEvent[] => event.glimpses ?? [event];
