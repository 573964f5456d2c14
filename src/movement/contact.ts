import { addCells, type Cell, cellKey, type Grid } from '../geometry/grid';
import { distance } from '../geometry/point';
import { type Box, boxAround, boxesMeet, grow, overlap, type Polygon, shift } from '../geometry/polygon';
import { type Footprint, outlineAt, poseOf, type Stance } from '../geometry/pose';
import type { Obstacle } from '../world/obstacle';
import { type Step, type Stride, sweepOf } from './step';

/** A footprint among obstacles: all that a contact test needs. */
export interface Surroundings {
  grid: Grid;
  footprint: Footprint;
  readonly obstacles: readonly Obstacle[];
  /** A quick way to those obstacles that may meet a box. */
  near?(box: Box): readonly Obstacle[];
}

const obstaclesIn = (around: Surroundings, box: Box): readonly Obstacle[] => around.near?.(box) ?? around.obstacles;

export interface Contact {
  obstacle: Obstacle;
  /** The index of the stride that touches it. */
  index: number;
}

function groundCovered({ grid, footprint }: Surroundings, from: Stance, step: Step, share = 1): Polygon[] {
  return sweepOf(grid, footprint, from.facing, step, share).map((part) => shift(part, grid.centre(from)));
}

const covers = (ground: readonly Polygon[], outline: Polygon): boolean => ground.some((part) => overlap(part, outline));

/** The share of a step that is done when it first touches an obstacle. */
function shareAtTouch(around: Surroundings, from: Stance, step: Step, obstacle: Obstacle): number {
  let clear = 0;
  let touching = 1;
  while (touching - clear > 1e-3) {
    const share = (clear + touching) / 2;
    if (covers(groundCovered(around, from, step, share), obstacle.outline)) touching = share;
    else clear = share;
  }
  return touching;
}

/** What one step would touch, in the order of touching. */
export function touchedBy(around: Surroundings, from: Stance, step: Step): Obstacle[] {
  const { grid, footprint } = around;
  const box = grow(
    boxAround([grid.centre(from)]),
    (footprint.length + footprint.width) / 2 + (step.kind === 'turn' ? 0 : 1),
  );
  const near = obstaclesIn(around, box).filter(({ outline }) => boxesMeet(box, boxAround(outline)));
  if (near.length === 0) return near;
  const ground = groundCovered(around, from, step);
  const touched = near.filter(({ outline }) => covers(ground, outline));
  if (touched.length < 2) return touched;
  return touched
    .map((obstacle) => ({ obstacle, share: shareAtTouch(around, from, step, obstacle) }))
    .sort((a, b) => a.share - b.share || a.obstacle.id.localeCompare(b.obstacle.id, 'en'))
    .map(({ obstacle }) => obstacle);
}

/** The first touch of each obstacle along a path, in order, as if nothing stopped the mover. */
export function contactsAlong(around: Surroundings, strides: readonly Stride[]): Contact[] {
  const contacts = new Map<string, Contact>();
  for (const [index, { from, step }] of strides.entries()) {
    for (const obstacle of touchedBy(around, from, step)) {
      if (!contacts.has(obstacle.id)) contacts.set(obstacle.id, { obstacle, index });
    }
  }
  return [...contacts.values()];
}

/** The ground that a path covers, as obstacles for something that must get out of its way. */
export function laneOf(around: Surroundings, strides: readonly Stride[]): Obstacle[] {
  return strides.flatMap(({ from, step }) =>
    groundCovered(around, from, step).map((outline) => ({ id: 'lane', outline })),
  );
}

export function standsOn(around: Surroundings, stance: Stance): Obstacle | undefined {
  const outline = outlineAt(around.footprint, poseOf(around.grid, stance));
  return obstaclesIn(around, boxAround(outline)).find((obstacle) => overlap(outline, obstacle.outline));
}

const SEARCH_LIMIT = 4000;

/**
 * The nearest stance with the same facing that `fits`. A cell that the footprint can slide to without touching
 * anything is preferred, so that nobody dodges through a wall.
 */
export function nearestFitting(around: Surroundings, start: Stance, fits: (stance: Stance) => boolean): Stance | null {
  const { grid } = around;
  const slides = (from: Stance, way: number): boolean =>
    touchedBy(around, from, { kind: 'drift', toward: way - from.facing }).length === 0;
  return spread(grid, start, fits, slides) ?? spread(grid, start, fits, () => true);
}

function spread(
  grid: Grid,
  start: Stance,
  fits: (stance: Stance) => boolean,
  passes: (from: Stance, way: number) => boolean,
): Stance | null {
  const away = (cell: Cell): number => distance(grid.centre(start), grid.centre(cell));
  const seen = new Set([cellKey(start)]);
  const open = [start];
  while (seen.size < SEARCH_LIMIT) {
    const at = open.sort((a, b) => away(a) - away(b)).shift();
    if (!at || fits(at)) return at ?? null;
    for (const [way, course] of grid.directions.entries()) {
      const next = { ...addCells(at, course), facing: at.facing };
      if (seen.has(cellKey(next)) || !passes(at, way)) continue;
      seen.add(cellKey(next));
      open.push(next);
    }
  }
  return null;
}
