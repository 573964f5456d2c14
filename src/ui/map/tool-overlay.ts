import type { Board } from '../../client/board';
import { between } from '../../geometry/point';
import { ghostRing, glyph, handleMarks } from '../../render/route-marks';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { aimOverlay } from './fire-overlay';
import { merged, type Overlay, overlay } from './overlay';
import { sightOverlay } from './sight-overlay';
import { ghostOf } from './unit-overlay';

/** What the tool in hand draws, apart from a planned move. */
export function toolOverlay(board: Board, zoom: number): Overlay {
  const landing = (unit: Unit | null): Overlay =>
    unit
      ? overlay({ tokens: [ghostOf(unit, unit.pose)], lines: [ghostRing(unit.footprint, unit.pose, zoom)] })
      : overlay();
  switch (board.toolName.value) {
    case 'drive':
      return aimOverlay(board, zoom);
    case 'sight':
      return sightOverlay(board);
    case 'ruler':
      return rulerOverlay(board);
    case 'add':
      return landing(board.tools.add.ghost.value);
    case 'place': {
      const { ghost, held } = board.tools.place;
      const unit = ghost.value ?? held.value;
      const grid = gridOf(board.link.view.scene);
      const handles = unit?.present
        ? handleMarks(grid, unit.footprint, unit.pose, [...grid.directions.keys()], zoom)
        : [];
      return merged([landing(ghost.value), overlay({ handles })]);
    }
  }
}

function rulerOverlay({ tools, cellName }: Board): Overlay {
  const reading = tools.ruler.reading.value;
  if (!reading) return overlay();
  const { from, to, cells } = reading;
  const text = `${cells} ${cellName}`;
  return overlay({
    handles: [
      { kind: 'line', points: [from, to], ink: 'go', stroke: 'solid' },
      glyph('waypoint', from),
      glyph('waypoint', to),
    ],
    labels: [{ key: 'ruler', at: between(from, to, 0.5), clear: 14, text, style: 'go' }],
  });
}
