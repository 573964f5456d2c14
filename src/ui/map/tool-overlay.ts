import type { Board } from '../../client/board';
import { between } from '../../geometry/point';
import { ghostRing, glyph, handleMarks } from '../../render/route-marks';
import { gridOf } from '../../world/scene';
import { ringRadius } from '../../world/token';
import type { Unit } from '../../world/unit';
import { merged, type Overlay, overlay } from './overlay';
import { ghostOf } from './unit-overlay';

/** What the tool in hand draws, apart from a planned move. */
export function toolOverlay(board: Board, zoom: number): Overlay {
  const landing = (unit: Unit | null): Overlay =>
    unit
      ? overlay({ tokens: [ghostOf(unit, unit.pose)], lines: [ghostRing(unit.footprint, unit.pose, zoom)] })
      : overlay();
  switch (board.toolName.value) {
    case 'drive':
      return targetOverlay(board, zoom);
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

function targetOverlay({ selection, tools, link }: Board, zoom: number): Overlay {
  const shooter = selection.unit.value;
  const picked = tools.drive.target.value;
  const target = link.view.get('unit', picked?.unit ?? '');
  if (!shooter || !picked || !target) return overlay();
  return overlay({
    lines: [
      { kind: 'line', points: [shooter.pose, target.pose], ink: 'pale', stroke: 'dotted' },
      {
        kind: 'ring',
        at: target.pose,
        radius: ringRadius(target.footprint, zoom),
        ink: 'foe',
        stroke: 'solid',
        shaded: true,
      },
    ],
    labels: [{ key: 'odds', at: between(shooter.pose, target.pose, 0.6), clear: 10, text: picked.note, style: 'foe' }],
  });
}
