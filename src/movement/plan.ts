import type { Cell, Diagonal, GridKind } from '../geometry/grid';
import type { Point } from '../geometry/point';
import type { Box } from '../geometry/polygon';
import type { Footprint, Stance } from '../geometry/pose';
import type { Obstacle } from '../world/obstacle';
import type { Gait } from './automaton';
import type { Patches } from './ground';
import type { Step } from './step';
import type { Hindrances } from './terrain';

// What goes into the planner and what comes out. All of it is plain data, so that it can cross to a worker.

/** Moves longer than this many cells are planned in a worker. */
export const QUICK_CELLS = 40;
/** Moves longer than this many cells are refused. */
export const MAX_CELLS = 120;

export interface Problem {
  grid: GridKind;
  /** Without it, 1.5. */
  diagonal?: Diagonal;
  bounds: Box | null;
  footprint: Footprint;
  start: Stance;
  obstacles: Obstacle[];
  /** Obstacles that will have moved on by next round. */
  passing: string[];
  hindrances: Hindrances;
  /** Slow ground and deep water, as far as next round's forced run. */
  patches: Patches;
  /** Cells that may be passed through, but not stopped in. */
  occupied: Cell[];
  /** In order of preference: a plain drag takes the first that its direct route fits. */
  gaits: Gait[];
}

/** A place to drive to, or with `ram`, an obstacle to hit near that place. */
export interface Aim {
  point: Point;
  ram?: string;
}

/** What the driver has fixed, apart from where to stop. Choosing a gait allows loops and zigzags. */
export interface MoveConstraints {
  gait: string | null;
  distance: number | null;
  waypoints: Aim[];
}

export const NO_CONSTRAINTS: MoveConstraints = { gait: null, distance: null, waypoints: [] };

export interface Zone {
  gait: string;
  cells: Cell[];
  /** Those of its cells from which next round's forced run crashes on every heading. */
  doomed: Cell[];
}

export interface ReachMap {
  /** The stops that a direct route reaches, by the gait that a drag there would take. */
  direct: Zone[];
  /** The stops that only a loop or a zigzag reaches. */
  roundabout: Cell[];
  /** When there is no stop at all: the ground that can be covered before the crash. */
  deadEnd: Cell[] | null;
}

export interface Plan {
  gait: string;
  steps: Step[];
  distance: number;
  end: Stance;
  /** The facings that the move could end with in this cell. */
  facings: number[];
  /** Next round's forced run, up to the step that would crash. `unless` is a passing obstacle that is in its way now. */
  forced: { steps: Step[]; distance: number; crash: string | null; unless: string | null } | null;
}

/** Something that stands between a mover and its aim. `terrain` is on the border that a step out of a cell crosses. */
export type Blocker =
  { kind: 'obstacle'; id: string } | { kind: 'terrain'; from: Cell; way: number } | { kind: 'edge' };

/** Why a plan does not end where it was aimed. */
export type Miss =
  | { why: 'too-far' | 'too-near' | 'over-limit'; gait: string }
  | { why: 'occupied' | 'cannot-ram'; obstacle: string }
  | { why: 'slow'; patch: string; cost: number }
  | { why: 'blocked'; by: Blocker[] }
  | { why: 'wrong-length'; distance: number }
  | { why: 'needs-loop' | 'taken' | 'too-tight' | 'no-waypoint' | 'dead-end' };

export interface Proposal {
  plan: Plan | null;
  miss: Miss | null;
}
