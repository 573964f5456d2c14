import type { Board } from '../../client/board';
import { duplicateUnits } from '../../client/duplicate';

/** What a key does to the GM's selection, if anything. */
export function groupActionFor(board: Board, event: KeyboardEvent): (() => unknown) | undefined {
  const { group, selection, quickMenu, link } = board;
  if (!group || board.toolName.value === 'edit' || event.altKey) return undefined;
  const key = event.key.toLowerCase();
  const units = quickMenu.request.value ? quickMenu.units.value : selection.units.value;
  const isHeld = group.isInHand && selection.isSeveral.value;
  const remove = (): unknown => link.send({ type: 'remove-group', units: selection.picked });
  const withCtrl: Record<string, (() => unknown) | false> = {
    a: () => group.selectWhere(() => true),
    // Text that is marked on the page is the browser's to copy.
    c: !getSelection()?.toString() && (() => group.copy(units)),
    d: () => units.length > 0 && duplicateUnits(board, units),
    v: () => group.paste(board.pointers.pointedAt),
  };
  const alone: typeof withCtrl = {
    x: () => group.enter(group.mode.value === 'selecting' ? null : 'selecting'),
    delete: selection.picked.length > 0 && !selection.chosen.value && group.isInHand && remove,
    // A Mac's Delete key.
    backspace: isHeld && remove,
    q: isHeld && (() => group.mover.turn(-1)),
    e: isHeld && (() => group.mover.turn(1)),
    escape: group.mode.value !== null && !board.pointers.gripping && (() => group.enter(null)),
  };
  const action = (event.ctrlKey || event.metaKey ? withCtrl : alone)[key];
  if (!action || (event.shiftKey && (event.ctrlKey || event.metaKey))) return undefined;
  return () => {
    if (event.repeat) return;
    quickMenu.close();
    action();
  };
}
