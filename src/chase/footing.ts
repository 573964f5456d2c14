import { roadOf } from '../engine/scenery';
import type { Reader } from '../engine/state';
import { turnBetween, wrap } from '../geometry/angle';
import { addCells, type Cell, direction } from '../geometry/grid';
import type { Stance } from '../geometry/pose';
import { afterStep, FORWARD, type Step } from '../movement/step';
import { flightOf, type Hindrance, type Terrain } from '../movement/terrain';
import { HEXES, ONWARD } from '../road/lattice';
import type { Crossing, Road } from '../road/road';

// biome-ignore format: a table
const HINDRANCES: Record<Crossing, { driving: Hindrance | null; walking: Hindrance | null }> = {
  level:        { driving: null,   walking: null },
  unplaced:     { driving: null,   walking: null },
  barrier:      { driving: 'jump', walking: null },
  'cliff-down': { driving: 'jump', walking: 'wall' },
  'cliff-up':   { driving: 'wall', walking: 'wall' },
  ramp:         { driving: 'ramp', walking: null },
};

/** Null on a fixed map. Ground that has no tile yet plans as open. */
export function terrainOf(view: Reader, going: 'driving' | 'walking'): Terrain | null {
  const road = roadOf(view);
  return road && ((from, way) => HINDRANCES[road.crossing(from, way)][going]);
}

/** The side to which a barrier turns a vehicle: whichever clears it, and of two, the one nearer the destination. */
function glanceOff(road: Road, at: Stance): number | undefined {
  const astray = (side: number): number =>
    Math.abs(turnBetween(direction(HEXES, ONWARD).degrees, direction(HEXES, at.facing + side).degrees));
  const isOpen = (from: Cell, facing: number): boolean =>
    ['level', 'unplaced', 'ramp'].includes(road.crossing(from, wrap(facing, 6)));
  // One hex along a barrier that lies square across the road, it is still in the way on both headings.
  const clears = (side: number): boolean => {
    const next = addCells(at, direction(HEXES, at.facing + side));
    return isOpen(at, at.facing + side) && (isOpen(next, at.facing + side) || isOpen(next, at.facing));
  };
  return [-1, 1].filter(clears).sort((a, b) => astray(a) - astray(b))[0];
}

/**
 * A run of so many cells that nobody steers. It glances off barriers, goes over drops, and flies `flight` cells from a
 * ramp, even if that makes it longer. It ends with the step into a barrier or a cliff that it cannot get past.
 */
export function unsteered(view: Reader, start: Stance, cells: number, flight: number): Step[] {
  const road = roadOf(view);
  if (!road) return Array.from({ length: cells }, () => FORWARD);
  const steps: Step[] = [];
  let at = start;
  for (let left = cells; left > 0; ) {
    const crossing = road.crossing(at, at.facing);
    const side = crossing === 'barrier' ? glanceOff(road, at) : undefined;
    if (crossing === 'cliff-up' || (crossing === 'barrier' && side === undefined)) return [...steps, FORWARD];
    let next: Step[] = [FORWARD];
    if (side !== undefined) next = [{ kind: 'turn', by: side }];
    else if (crossing === 'ramp') next = flightOf(flight);
    else if (crossing === 'cliff-down') next = [{ kind: 'forward', over: 'jump' }];
    steps.push(...next);
    at = next.reduce((stance, step) => afterStep(HEXES, stance, step), at);
    if (side === undefined) left -= next.length;
  }
  return steps;
}
