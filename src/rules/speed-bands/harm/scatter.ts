import { direction, gridOf } from '../../kit';
import { rollDice } from '../damage';
import type { SeenUnit } from '../public-sheet';
import type { BandPlay } from '../task';

/** The direction on squares for each face of a d10: NW, N, NE, W, E, SW, SW, S, SE, SE. */
const ON_SQUARES = [7, 0, 1, 6, 2, 5, 5, 4, 3, 3];

/** A random compass direction along the grid: a d10 on squares, and a d6 on hexes. */
export function scatter(play: BandPlay, unit: SeenUnit): number {
  const grid = gridOf(play.scene);
  const squares = grid.kind === 'square';
  const [face = 1] = rollDice(play, unit, 'scatter', 'scatter', [squares ? 10 : 6]);
  return direction(grid, squares ? (ON_SQUARES[face - 1] ?? 0) : face - 1).degrees;
}
