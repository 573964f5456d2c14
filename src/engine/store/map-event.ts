import type { Cell } from '../../geometry/grid';
import type { Point } from '../../geometry/point';
import type { Pose } from '../../geometry/pose';
import type { Unit } from '../../world/unit';

/** Enough to draw a unit that is seen only in passing, and so may not be in the view. */
export type Appearance = Pick<Unit, 'art' | 'colour' | 'footprint'>;

/** Something for the screens to animate. State never depends on it. */
export type MapEvent =
  /** Moves that go `together`, one after another in a list, are shown at the same time. */
  | { kind: 'move'; unit: string; poses: Pose[]; shoved: boolean; looks?: Appearance; together?: true }
  | { kind: 'tile'; unit: string; at: Cell }
  | { kind: 'impact'; unit: string; at: Point }
  | { kind: 'shot'; unit: string; target: string | Point; hit: boolean }
  /** The radius is in cells. */
  | { kind: 'explosion'; unit?: never; at: Point; radius: number };

/** An event, and whether only the GM saw it whole. Everyone else is then shown its `glimpses`. */
export type Witnessed = MapEvent & { secret: boolean; glimpses?: MapEvent[] };
