import type { Point } from '../geometry/point';
import type { Order } from '../world/unit';

/** What a unit does this turn. It comes from its order and its side's goals: a patrol that sees an enemy attacks. */
export interface Tactic {
  kind: Exclude<Order['kind'], 'traffic'> | 'evade' | 'race';
  /** The enemy to go for before any other. */
  target?: string | undefined;
  holdsFire?: true | undefined;
}

/** Where a tactic draws a unit, apart from the ground on the way. */
export interface Leaning {
  /** The worth of a turn's progress. */
  haste: number;
  /** It has far enough to go that more speed would help. */
  isFar: boolean;
  /** A stop that is worth a look, however small the place round it. */
  landmark?: Point;
  /** Two ways to one stop may differ in worth, as when one goes through a gate. */
  dependsOnWay?: boolean;
  /** Whether it would run past the place where it must stop, if it ended this turn at a share of its speed. */
  overshootsAt?(share: number): boolean;
  /** What standing at a point is worth. `armed` says that there is a shot from it, and `way` has each cell driven into. */
  worthAt(point: Point, armed: boolean, way?: readonly Point[]): number;
}

interface Weights {
  haste: number;
  fire: number;
  caution: number;
  ram: number;
  exit: number;
}

// biome-ignore format: a table
const WEIGHTS: Record<Tactic['kind'], Weights> = {
  attack: { haste: 0.1,  fire: 1,   caution: 0.35, ram: 0,    exit: -2 },
  pursue: { haste: 0.4,  fire: 0.5, caution: 0.1,  ram: 0,    exit: -2 },
  ram:    { haste: 0.3,  fire: 0.2, caution: 0,    ram: 5,    exit: -2 },
  flee:   { haste: 0.4,  fire: 0,   caution: 0.5,  ram: -1,   exit: 1 },
  hold:   { haste: 2,    fire: 1,   caution: 0.35, ram: -1,   exit: -2 },
  go:     { haste: 0.6,  fire: 0.3, caution: 0.1,  ram: -1,   exit: -2 },
  escort: { haste: 0.3,  fire: 1,   caution: 0.1,  ram: -1,   exit: -2 },
  patrol: { haste: 0.3,  fire: 0,   caution: 0,    ram: -1,   exit: -2 },
  race:   { haste: 0.4,  fire: 0.25, caution: 0.05, ram: -1,  exit: -2 },
  evade:  { haste: 0.3,  fire: 0.3, caution: 1,    ram: -1,   exit: -2 },
};

export function weightsOf({ kind, holdsFire }: Tactic): Weights {
  return holdsFire ? { ...WEIGHTS[kind], fire: 0, ram: kind === 'ram' ? WEIGHTS.ram.ram : -1 } : WEIGHTS[kind];
}
