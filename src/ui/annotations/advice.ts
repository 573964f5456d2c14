import type { Board } from '../../client/board';

/** What to do next with the Mark tool, or null if it is not in hand. */
export function markAdvice({ marking, tools, link }: Pick<Board, 'link' | 'marking' | 'tools'>): string | null {
  const kind = marking.inHand.value;
  const { selected, start } = tools.annotate;
  // A selected mark has its card, which a hint could cover.
  if (!kind || selected.value) return null;
  if (kind === 'ruler') return 'Drag between two cells, or tap each.';
  if (kind === 'sight') return 'Drag between two units or points, or tap each.';
  if (kind === 'ping') {
    if (link.roomStatus.backstage) return 'Nobody else sees a ping backstage.';
    return marking.isPrivate.value ? 'Only you will see this ping.' : 'Tap a place to point it out to everyone.';
  }
  if (start.value) return 'Tap where it ends.';
  const how =
    kind === 'text' ? 'Tap where the words go' : kind === 'circle' ? 'Drag out from the centre' : 'Drag to draw';
  return `${how}${marking.isPrivate.value ? ', for you alone' : ''}. Tap a mark to move or erase it.`;
}
