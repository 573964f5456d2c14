import type { Cell } from '../geometry/grid';
import type { Point } from '../geometry/point';
import type { Pose } from '../geometry/pose';

/** Something for the screens to animate. State never depends on it. */
export type GameEvent =
  | { kind: 'move'; unit: string; poses: Pose[]; shoved: boolean }
  | { kind: 'tile'; unit: string; at: Cell }
  | { kind: 'impact'; unit: string; at: Point }
  | { kind: 'shot'; unit: string; target: string; hit: boolean };

/** An event, and whether only the GM saw it. */
export type Witnessed = GameEvent & { secret: boolean };
