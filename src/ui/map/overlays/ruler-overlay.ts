import type { Board } from '../../../client/board';
import { between, type Point } from '../../../geometry/point';
import { glyph } from '../../../render/route-marks';

import { gridOf } from '../../../world/scene';
import { type Overlay, overlay } from './overlay';

/** `whose` names the seat of a ruler from another screen. */
export function rulerOverlay(
  board: Pick<Board, 'distances' | 'link'>,
  ends: { from: Point; to: Point } | null,
  whose?: string,
): Overlay {
  if (!ends) return overlay();
  const { from, to } = ends;
  const grid = gridOf(board.link.view.scene);
  const cells = grid.span(grid.cellAt(from), grid.cellAt(to));
  const length = board.distances.words(cells);
  const text = whose ? `${whose}: ${length}` : length;
  return overlay({
    handles: [
      { kind: 'line', points: [from, to], ink: 'go', stroke: 'solid' },
      glyph('waypoint', from),
      glyph('waypoint', to),
    ],
    labels: [{ key: `ruler ${whose}`, at: between(from, to, 0.5), clear: 14, text, style: 'go' }],
  });
}
