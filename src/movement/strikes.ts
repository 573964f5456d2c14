import { cellKey, type Grid } from '../geometry/grid';
import { advance, type Gait, mayStopAt, type Progress, phaseOf } from './automaton';
import { eachBit } from './bitboards/bitboard';
import type { GroundMasks } from './bitboards/ground-masks';
import type { Masks } from './bitboards/masks';
import { feelsGround } from './ground';
import type { Edge } from './machine';
import type { Reach } from './reach';
import type { Step } from './step';
import { compareSteps, type Hand } from './ties';

/** A clear path of `ticks` to `cell`, and then a step along `edge` that hits something. */
export interface Strike {
  ticks: number;
  cell: number;
  edge: Edge;
}

/** Every step out of a reach that touches one of the obstacles in `targets`, shortest approach first. */
export function strikesOn(reach: Reach, targets: Masks, ground: GroundMasks, lastTicks: number): Strike[] {
  const edges = reach.machine.states
    .flatMap((state) => state.incoming)
    .map((edge) => {
      const touching = targets.blocked(edge.from.facing, edge.step);
      return { edge, touching, first: touching.findIndex(Boolean), last: touching.findLastIndex(Boolean) };
    });
  const strikes: Strike[] = [];
  for (let ticks = reach.firstTicks; ticks <= lastTicks; ticks++) {
    for (const { edge, touching, first, last } of edges) {
      const board = ticks + edge.ticks <= lastTicks && reach.board(ticks, edge.from);
      if (!board) continue;
      for (let at = Math.max(first, board.first); at <= Math.min(last, board.last); at++) {
        const hits = (board.store[board.base + at] ?? 0) & (touching[at] ?? 0);
        if (hits !== 0) eachBit(hits, at, (cell) => strikes.push({ ticks, cell, edge }));
      }
    }
  }
  return strikes.filter(({ cell, edge }) => !feelsGround(edge.step) || ground.costAt(cell + edge.shift) === edge.times);
}

/**
 * The straightest steps that bring a path to a legal end, with nothing in the way considered.
 * Searches of one gait may share their `deadEnds`.
 */
export function runOut(
  grid: Grid,
  ground: GroundMasks,
  gait: Gait,
  from: Progress,
  hand: Hand,
  deadEnds = new Set<string>(),
): Step[] | null {
  if (mayStopAt(gait, from)) return [];
  const key = `${from.distance} ${from.phase} ${from.stance.facing} ${ground.slow.size > 0 && cellKey(from.stance)}`;
  if (from.distance > gait.max || deadEnds.has(key)) return null;
  const steps = phaseOf(gait.automaton, from.phase).steps.map(({ step }) => step);
  for (const step of steps.sort((a, b) => compareSteps(grid, hand, a, b))) {
    const next = advance(grid, gait.automaton, from, step, ground) as Progress;
    const rest = runOut(grid, ground, gait, next, hand, deadEnds);
    if (rest) return [step, ...rest];
  }
  deadEnds.add(key);
  return null;
}
