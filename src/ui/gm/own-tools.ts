import type { GmBoard } from '../../client/gm-board';
import { editAdvice } from '../editor/advice';
import { editOverlay } from '../editor/edit-overlay';
import { startOverlay } from '../editor/start-overlay';
import type { OwnOverlays } from '../map/compose';
import { groupOverlay } from '../map/overlays/group-overlay';
import { type Overlay, overlay } from '../map/overlays/overlay';
import { landing } from '../map/overlays/tool-overlay';
import { waitingOverlay } from '../scene/groups/waiting-overlay';

function gmToolOverlay(board: GmBoard, zoom: number): Overlay {
  switch (board.toolName.value) {
    case 'edit':
      return editOverlay(board, zoom);
    case 'fog': {
      const { at, radius, ready } = board.tools.fog;
      if (!ready || !at.value) return overlay();
      return overlay({
        handles: [{ kind: 'ring', at: at.value, radius: radius.value, ink: 'pale', stroke: 'dashed' }],
      });
    }
    case 'add':
      return landing(board.tools.add.ghost.value, zoom);
    default:
      return overlay();
  }
}

export const gmOverlays = (board: GmBoard): OwnOverlays => ({
  below: [(zoom) => waitingOverlay(board, zoom), (zoom) => startOverlay(board, zoom)],
  above: [(zoom) => gmToolOverlay(board, zoom), (zoom) => groupOverlay(board, zoom)],
});

export function gmAdvice({ toolName, tools, link }: GmBoard): string | null {
  if (link.view.get('prompt')) return null;
  if (toolName.value === 'edit') return editAdvice(tools.edit);
  if (toolName.value === 'fog')
    return tools.fog.ready ? `Drag to ${tools.fog.reveal.value ? 'reveal' : 'cover'} ground.` : null;
  if (toolName.value === 'add')
    return tools.add.template.value && 'Put it down on the map. Q and E turn it. Shift-click to add more.';
  return null;
}
