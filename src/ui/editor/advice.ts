import type { EditTool } from '../../client/tools/edit';
import type { Gesture } from '../../client/tools/edit/pieces';

const DRAWING: Record<Gesture, string> = {
  line: 'Drag a straight line, or tap each corner.',
  outline: 'Drag a rectangle, or tap each corner.',
  patch: 'Drag over the ground that it covers, or tap each corner.',
  strip: 'Drag from one end to the other, or tap each corner.',
  span: 'Drag from one end to the other. It cuts its own gap in a wall.',
  box: 'Drag from corner to corner.',
  stamp: 'Tap to put one down, or drag to size it.',
};

export function editAdvice({ piece, mode, sketch, held, start, isLent }: EditTool): string {
  if (mode.value === 'erase') return 'Tap a thing to erase it, or drag over several.';
  if (mode.value === 'start') return 'Drag a box where the party arrives, or tap its middle.';
  if (start.selected.value) return 'Drag it, its corners or its arrow. Q and E turn it, and Delete erases it.';
  if (!piece.value)
    return held.value
      ? 'Drag it or its handles. Q and E turn it, and Delete erases it.'
      : 'Tap a thing to select it, or choose one to draw.';
  const { gesture, kind } = piece.value;
  if (sketch.corners.value.length > 1) return 'Tap the last corner again, or press Enter, to finish.';
  if (isLent.value) return 'Drag a box for the new area, or tap each corner. Escape cancels.';
  if (kind === 'ramp') return 'Press where it goes, and drag the way that it launches.';
  return kind === 'cliff' ? `${DRAWING.line} The tick points down the drop.` : DRAWING[gesture];
}
