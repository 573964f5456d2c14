import { type Relief, reliefOf } from '../engine/space/relief';
import type { Reader } from '../engine/store/state';
import { turnBetween, wrap } from '../geometry/angle';
import { addCells, type Cell, direction } from '../geometry/grid';
import type { Stance } from '../geometry/pose';
import { afterStep, FORWARD, type Step } from '../movement/step';
import { flightOf, type Hindrance, type Terrain } from '../movement/terrain';
import { HEXES, ONWARD } from '../road-tiles/lattice';
import type { Crossing } from '../road-tiles/road';
import { gridOf } from '../world/scene';

// biome-ignore format: a table
const HINDRANCES: Record<Crossing, { driving: Hindrance | null; walking: Hindrance | null }> = {
  level:        { driving: null,   walking: null },
  unplaced:     { driving: null,   walking: null },
  barrier:      { driving: 'jump', walking: null },
  'cliff-down': { driving: 'jump', walking: 'wall' },
  'cliff-up':   { driving: 'wall', walking: 'wall' },
  ramp:         { driving: 'ramp', walking: null },
};

/** Null on a fixed map that is flat. Ground that has no tile yet plans as open. */
export function terrainOf(view: Reader, going: 'driving' | 'walking'): Terrain | null {
  const relief = reliefOf(view, going);
  return relief && ((from, way) => HINDRANCES[relief(from, way)][going]);
}

/** What the terrain that halted a unit here is. Only a rolling road has barriers that are not walls. */
export function haltedBy(view: Reader, at: Stance): 'cliff' | 'barrier' {
  return !view.scene.route || reliefOf(view, 'driving')?.(at, at.facing) === 'cliff-up' ? 'cliff' : 'barrier';
}

/** The side to which a barrier turns a vehicle: whichever clears it, and of two, the one nearer the destination. */
function glanceOff(relief: Relief, at: Stance): number | undefined {
  const astray = (side: number): number =>
    Math.abs(turnBetween(direction(HEXES, ONWARD).degrees, direction(HEXES, at.facing + side).degrees));
  const isOpen = (from: Cell, facing: number): boolean =>
    ['level', 'unplaced', 'ramp'].includes(relief(from, wrap(facing, 6)));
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
  const relief = reliefOf(view, 'driving');
  if (!relief) return Array.from({ length: cells }, () => FORWARD);
  const steps: Step[] = [];
  let at = start;
  for (let left = cells; left > 0; ) {
    const crossing = relief(at, at.facing);
    const side = crossing === 'barrier' ? glanceOff(relief, at) : undefined;
    if (crossing === 'cliff-up' || (crossing === 'barrier' && side === undefined)) return [...steps, FORWARD];
    let next: Step[] = [FORWARD];
    if (side !== undefined) next = [{ kind: 'turn', by: side }];
    else if (crossing === 'ramp') next = flightOf(flight);
    else if (crossing === 'cliff-down') next = [{ kind: 'forward', over: 'jump' }];
    steps.push(...next);
    at = next.reduce((stance, step) => afterStep(gridOf(view.scene), stance, step), at);
    if (side === undefined) left -= next.length;
  }
  return steps;
}
