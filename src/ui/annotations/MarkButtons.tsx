import { PenLine, Undo2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Session } from '../../client/connection/session';
import { MARK_KINDS, MarkPalette } from './MarkPalette';

/** Mark, on a player's screen. The map is small, so the palette closes once a kind is picked or the map is pressed. */
export function MarkButtons({ board, session }: { board: Board; session: Session }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const kind = board.marking.inHand.value;
  const Icon = kind ? MARK_KINDS[kind].Icon : PenLine;
  useEffect(() => {
    if (!isOpen) return;
    const onPress = ({ target }: Event): unknown => (target as Element).closest('.phone-tools') || setOpen(false);
    addEventListener('pointerdown', onPress);
    return () => removeEventListener('pointerdown', onPress);
  }, [isOpen]);
  const toggle = (): void => {
    if (!kind) board.marking.pick();
    setOpen(!kind || !isOpen);
  };
  return (
    <>
      {board.toolName.value === 'annotate' && (
        <button
          type="button"
          aria-label="Undo my last mark"
          onClick={() => board.tools.annotate.annotations.send({ kind: 'undo' })}
        >
          <Undo2 size={22} />
        </button>
      )}
      {kind && (
        <button type="button" aria-label="Stop marking" onClick={() => board.pick('drive')}>
          <X size={22} />
        </button>
      )}
      <button type="button" aria-label="Mark" aria-pressed={kind !== null} onClick={toggle}>
        <Icon size={22} />
      </button>
      {isOpen && kind && <MarkPalette board={board} session={session} onPick={() => setOpen(false)} />}
    </>
  );
}
