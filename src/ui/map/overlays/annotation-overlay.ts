import type { Board } from '../../../client/board';
import { handleOf } from '../../../client/tools/annotate/reshape';
import { isUnderFog } from '../../../engine/visibility/annotations';
import { distance } from '../../../geometry/point';
import { inkOf } from '../../../render/inks';
import type { Mark, Token } from '../../../render/picture';
import { glyph } from '../../../render/route-marks';
import {
  type Annotation,
  caughtBy,
  type Drawing,
  endsOf,
  groundOf,
  isShape,
  strokesOf,
} from '../../../world/annotation';
import { ringRound } from '../../../world/drawn/token';
import { merged, type Overlay, overlay } from './overlay';

/** It clears the ring of whoever has the turn. */
const RING_GAP_PIXELS = 4;

/** A circle's radius, or the length of a cone or a line. */
export const sizeInWords = (board: Pick<Board, 'distances'>, drawing: Drawing): string =>
  board.distances.words(Math.round(distance(...endsOf(drawing))));

/** The ids of those that nobody else sees, as one string so that it compares by value. */
export const unsharedIds = ({ link: { view } }: Pick<Board, 'link'>, annotations: readonly Annotation[]): string =>
  annotations.flatMap((each) => (each.private || isUnderFog(view, each) ? each.id : [])).join(' ');

/** Strokes and shapes. Text is not among them: it is part of the page, so that it stays upright. */
export function annotationLines(annotations: readonly Annotation[], unshared: string, zoom: number): Mark[] {
  const dashed = new Set(unshared.split(' '));
  return annotations.flatMap((annotation): Mark[] => {
    const isUnshared = dashed.has(annotation.id);
    const style = { ink: inkOf(annotation, isUnshared), stroke: isUnshared ? 'dashed' : 'solid' } as const;
    const outline = groundOf(annotation.drawing);
    if (outline) return [{ kind: 'area', outline, ...style }];
    return strokesOf(annotation.drawing, zoom).map((points) => ({ kind: 'line', points, ...style }));
  });
}

/** Each shape's size, and a ring round each token in it. The tokens are this seat's view, where they are drawn now. */
export function shapeOverlay(board: Board, tokens: readonly Token[], zoom: number): Overlay {
  const { annotations, selected } = board.tools.annotate;
  const shapes = annotations.all.value.filter(({ drawing }) => isShape(drawing));
  return merged(
    shapes.map((shape) => {
      const { id, drawing } = shape;
      const rings = caughtBy(drawing, tokens).map(({ pose, length, width }): Mark => {
        const radius = ringRound({ length, width }, zoom) + RING_GAP_PIXELS / zoom;
        return { kind: 'ring', at: pose, radius, ink: inkOf(shape, shape.private), stroke: 'solid', shaded: true };
      });
      const hasCard = selected.value?.id === id && !board.pointers.dragging.value;
      const size = { key: `size ${id}`, at: endsOf(drawing)[1], clear: 8, text: sizeInWords(board, drawing) };
      return overlay({ lines: rings, labels: hasCard ? [] : [{ ...size, style: 'note' }] });
    }),
  );
}

export function annotateToolOverlay({ tools, camera }: Pick<Board, 'camera' | 'tools'>): Overlay {
  const { selected, start, cursor, isTyping } = tools.annotate;
  const held = isTyping.value ? undefined : selected.value;
  return overlay({
    handles: [
      ...(held ? [glyph('knob', handleOf(held.drawing, camera.viewport.peek()))] : []),
      ...(start.value ? [glyph('waypoint', start.value)] : []),
      ...(cursor.value ? [glyph('cursor', cursor.value)] : []),
    ],
  });
}
