import type { Board } from '../../../client/board';
import { ghostRing, handleMarks } from '../../../render/route-marks';
import { gridOf } from '../../../world/scene';
import type { Unit } from '../../../world/unit';
import { editOverlay } from '../../editor/edit-overlay';
import { annotateToolOverlay } from './annotation-overlay';
import { aimOverlay } from './fire-overlay';
import { merged, type Overlay, overlay } from './overlay';
import { rulerOverlay } from './ruler-overlay';
import { sightOverlay } from './sight-overlay';
import { ghostOf } from './unit-overlay';

/** What the tool in hand draws, apart from a planned move. */
export function toolOverlay(board: Board, zoom: number): Overlay {
  const landing = (unit: Unit | null): Overlay =>
    unit ? overlay({ tokens: [ghostOf(unit, unit.pose, zoom)], lines: [ghostRing(unit, unit.pose, zoom)] }) : overlay();
  switch (board.toolName.value) {
    case 'drive':
      return aimOverlay(board, zoom);
    case 'sight':
      return sightOverlay(board);
    case 'ruler':
      return rulerOverlay(board, board.tools.ruler.reading.value);
    case 'edit':
      return editOverlay(board, zoom);
    case 'annotate':
      return annotateToolOverlay(board);
    case 'ping':
      return overlay();
    case 'fog': {
      const { at, radius, ready } = board.tools.fog;
      if (!ready || !at.value) return overlay();
      return overlay({
        handles: [{ kind: 'ring', at: at.value, radius: radius.value, ink: 'pale', stroke: 'dashed' }],
      });
    }
    case 'add':
      return landing(board.tools.add.ghost.value);
    case 'place': {
      const { ghost, held } = board.tools.place;
      const unit = ghost.value ?? held.value;
      const grid = gridOf(board.link.view.scene);
      const handles = unit?.present ? handleMarks(grid, unit, unit.pose, [...grid.directions.keys()], zoom) : [];
      return merged([landing(ghost.value), overlay({ handles })]);
    }
  }
}
