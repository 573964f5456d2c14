import { EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { screenBoxOf } from '../../client/tools/annotate/reshape';
import { isUnderFog } from '../../engine/visibility/annotations';
import type { Point } from '../../geometry/point';
import type { Box } from '../../geometry/polygon';
import type { Viewport } from '../../geometry/viewport';
import { INKS, inkOf } from '../../render/inks';
import { textPixels } from '../../world/annotation';
import type { Layout } from '../map/layout';
import { AnnotationCard } from './AnnotationCard';

/** The room that is kept for the card, which is centred in it. */
const CARD = { width: 340, height: 52 };
/** Room for the handle. */
const CARD_GAP = 8;

/** Where the GM's palette lies. */
const PALETTE = { middle: { x: 178, y: 146 }, size: { width: 196, height: 272 } };

const px = (pixels: number): string => `${Math.round(pixels)}px`;

const middleOf = ({ left, top, right, bottom }: Box): Point => ({ x: (left + right) / 2, y: (top + bottom) / 2 });

/**
 * The annotations' texts, and the card of the selected one. They claim their room before the name tags do.
 * `scale` is how much larger than on a laptop this screen's labels are.
 */
export function annotationLabels(board: Board, layout: Layout, viewport: Viewport, scale: number): JSX.Element[] {
  const { annotations, selected } = board.tools.annotate;
  if (board.link.seat.role === 'gm' && board.marking.inHand.value) layout.claimOn(PALETTE.middle, PALETTE.size);
  const texts = annotations.all.value.flatMap((annotation) => {
    const { id, drawing } = annotation;
    if (drawing.kind !== 'text') return [];
    const box = screenBoxOf(drawing, viewport);
    const { x, y } = middleOf(box);
    if (layout.shows({ x, y })) layout.claimOn({ x, y }, { width: box.right - box.left, height: box.bottom - box.top });
    const isUnshared = annotation.private || isUnderFog(board.link.view, annotation);
    const fontSize = Math.max(14 * scale, textPixels(drawing, viewport.zoom));
    return (
      <span
        key={`text ${id}`}
        class="annotation-text"
        style={{ left: px(x), top: px(y), fontSize: px(fontSize), color: INKS[inkOf(annotation, isUnshared)] }}
      >
        {isUnshared && <EyeOff size="0.8em" aria-label="Only you see this" />}
        {drawing.text}
      </span>
    );
  });
  const held = selected.value;
  if (!held || board.pointers.dragging.value || board.quickMenu.request.value) return texts;
  const box = screenBoxOf(held.drawing, viewport);
  const clear = { x: (box.right - box.left) / 2 + CARD_GAP, y: (box.bottom - box.top) / 2 + CARD_GAP };
  const { left, top } = layout.claim(middleOf(box), clear, CARD, true);
  return [
    ...texts,
    <div
      key="annotation card"
      class="annotation-card-place"
      style={{ left: px(left), top: px(top), width: px(CARD.width), height: px(CARD.height) }}
    >
      <AnnotationCard board={board} annotation={held} />
    </div>,
  ];
}
