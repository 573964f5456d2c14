import type { ForcedRun } from '../engine/contract/offer';
import { toward, turnBetween } from '../geometry/angle';
import { direction, type Grid, notch } from '../geometry/grid';
import { between, type Point } from '../geometry/point';
import type { Footprint, Pose, Stance } from '../geometry/pose';
import { courseOf, type Stride, stridesOf } from '../movement/step';
import { type Body, handleRadius, ringRadius } from '../world/drawn/token';
import type { Glyph, Mark } from './picture';

// How a path, a forced run and a ghost's handle are drawn.

/** Closer than this, beads would run together. */
const MIN_BEAD_GAP_PIXELS = 16;

export const glyph = (name: Glyph, at: Point, degrees = 0): Mark => ({ kind: 'glyph', glyph: name, at, degrees });

export function pointsOf(grid: Grid, strides: readonly Stride[]): Point[] {
  const moves = strides.filter(({ step }) => step.kind !== 'turn');
  return [...moves.slice(0, 1).map(({ from }) => from), ...moves.map(({ to }) => to)].map((cell) => grid.centre(cell));
}

/** The turns and drifts that get a marker. The ghost itself shows a turn at the very end. */
export function bendsOf(grid: Grid, strides: readonly Stride[]): { at: Point; stride: Stride }[] {
  return strides.flatMap((stride, index) => {
    const { step, from, to } = stride;
    if (step.kind === 'drift') return { at: between(grid.centre(from), grid.centre(to), 0.5), stride };
    return step.kind === 'turn' && index > 0 && index < strides.length - 1 ? { at: grid.centre(from), stride } : [];
  });
}

/** From `firstUnknown` on, the path is over ground that has no tile yet, and is dashed. */
export function pathMarks(grid: Grid, strides: readonly Stride[], firstUnknown: number, zoom: number): Mark[] {
  const points = pointsOf(grid, strides.slice(0, firstUnknown));
  const unknown: Mark = {
    kind: 'line',
    points: pointsOf(grid, strides.slice(firstUnknown)),
    ink: 'pale',
    stroke: 'dashed',
    bold: true,
  };
  const beads = zoom < MIN_BEAD_GAP_PIXELS ? [] : points.slice(1, -1).map((point) => glyph('bead', point));
  const bends = bendsOf(grid, strides).map(({ at, stride: { step, from } }) =>
    step.kind === 'turn'
      ? glyph(step.by < 0 ? 'left' : 'right', at, direction(grid, from.facing).degrees)
      : glyph('drift', at, courseOf(grid, from.facing, step)?.degrees),
  );
  return [unknown, { kind: 'line', points, ink: 'pale', stroke: 'solid', bold: true }, ...beads, ...bends];
}

/** A run that will be driven later. It ends in an arrow, or in a warning just ahead of where it crashes. */
export function forcedMarks(
  grid: Grid,
  start: Stance,
  { steps, crashes }: ForcedRun,
  footprint: Footprint,
  backwards = false,
): Mark[] {
  const strides = stridesOf(grid, start, steps);
  const last = strides.at(-1)?.to ?? start;
  const degrees = direction(grid, last.facing).degrees + (backwards || steps[0]?.kind === 'reverse' ? 180 : 0);
  const end = toward(grid.centre(last), degrees, crashes ? footprint.length / 2 + 0.3 : 0);
  const corners = strides.flatMap(({ step, to }) => (step.kind === 'turn' ? grid.centre(to) : []));
  return [
    { kind: 'line', points: [grid.centre(start), ...corners, end], ink: crashes ? 'risk' : 'go', stroke: 'dashed' },
    glyph(crashes ? 'warning' : 'onward', end, degrees),
  ];
}

export function ghostRing(body: Body, at: Point, zoom: number): Mark {
  return { kind: 'ring', at, radius: ringRadius(body, zoom), ink: 'pale', stroke: 'dashed', shaded: true };
}

/** A knob ahead of a pose, on an arc with a bead for each nearby heading that it can be turned to. */
export function handleMarks(grid: Grid, body: Body, pose: Pose, facings: readonly number[], zoom: number): Mark[] {
  if (facings.length < 2) return [];
  const radius = handleRadius(body, zoom);
  const headings = facings
    .map((facing) => direction(grid, facing).degrees)
    .filter((heading) => Math.abs(turnBetween(pose.heading, heading)) <= 90);
  const step = notch(grid);
  const arcs = headings
    .filter((from) => headings.some((to) => turnBetween(from, to) === step))
    .map((from): Mark => ({ kind: 'ring', at: pose, radius, ink: 'pale', stroke: 'solid', from, to: from + step }));
  return [
    ...arcs,
    ...headings.map((heading) => glyph('bead', toward(pose, heading, radius))),
    glyph('handle', toward(pose, pose.heading, radius), pose.heading),
  ];
}
