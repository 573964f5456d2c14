import type { Board } from '../../../client/board';
import { ghostRing, handleMarks } from '../../../render/route-marks';
import { gridOf } from '../../../world/scene';
import type { Unit } from '../../../world/unit';
import { annotateToolOverlay } from './annotation-overlay';
import { aimOverlay } from './fire-overlay';
import { merged, type Overlay, overlay } from './overlay';
import { rulerOverlay } from './ruler-overlay';
import { sightOverlay } from './sight-overlay';
import { ghostOf } from './unit-overlay';

/** Where a unit would be put down. */
export const landing = (unit: Unit | null, zoom: number): Overlay =>
  unit ? overlay({ tokens: [ghostOf(unit, unit.pose, zoom)], lines: [ghostRing(unit, unit.pose, zoom)] }) : overlay();

/** What the tool in hand draws, apart from a planned move and the GM's own tools. */
export function toolOverlay(board: Board, zoom: number): Overlay {
  switch (board.toolName.value) {
    case 'drive':
      return aimOverlay(board, zoom);
    case 'sight':
      return sightOverlay(board);
    case 'ruler':
      return rulerOverlay(board, board.tools.ruler.reading.value);
    case 'annotate':
      return annotateToolOverlay(board);
    case 'place': {
      const { ghost, held } = board.tools.place;
      const unit = ghost.value ?? held.value;
      const grid = gridOf(board.link.view.scene);
      const handles = unit?.present ? handleMarks(grid, unit, unit.pose, [...grid.directions.keys()], zoom) : [];
      return merged([landing(ghost.value, zoom), overlay({ handles })]);
    }
    default:
      return overlay();
  }
}
