import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import { grow } from '../../geometry/polygon';
import type { Unit } from '../../world/unit';
import { keyCommand } from '../parts/KeyCommands';
import { placeBeside, screenBoxOf } from './placement';

interface Props {
  board: Pick<Board, 'camera' | 'quickMenu'>;
  label: string;
  units: Unit[];
  /** With this many pixels left free round the units, a press on the map is meant for it, and does not close it. */
  room?: number;
  /** Gives whether it took the key. It is not asked while a field has the focus. */
  onKey(event: KeyboardEvent): boolean;
  children: ComponentChildren;
}

/** A card beside some units. It holds the keyboard until Escape or a press elsewhere closes it. */
export function Popup({ board, label, units, room = 0, onKey, children }: Props): JSX.Element {
  const { camera, quickMenu } = board;
  const card = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 300, height: 0 });

  useLayoutEffect(() => {
    const element = card.current as HTMLElement;
    // It never moves back down as it shrinks, which would take a button from under the pointer.
    const measure = (): void =>
      setSize(({ height }) => ({ width: element.offsetWidth, height: Math.max(height, element.offsetHeight) }));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    if (!element.contains(document.activeElement)) element.focus();
    return () => {
      observer.disconnect();
      if (element.contains(document.activeElement)) keyCommand('focusMap')?.();
    };
  }, []);

  useLayoutEffect(() => {
    const onPress = ({ target }: Event): void => {
      const kept = `.quick-menu, dialog, [aria-controls=quick-menu]${room > 0 ? ', .map' : ''}`;
      if (!(target as Element).closest(kept)) quickMenu.close();
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
      const typing = (event.target as Element).closest('input:not([type=radio]), textarea, select');
      if (event.key === 'Escape') quickMenu.close();
      else if (typing || event.key === 'Tab') return;
      else if (onKey(event)) event.preventDefault();
      // The map must not act on it too.
      event.stopPropagation();
    };
    const listening = new AbortController();
    addEventListener('pointerdown', onPress, { capture: true, signal: listening.signal });
    // After whatever has the focus, and before the screen's own keys.
    document.addEventListener('keydown', onKeyDown, { signal: listening.signal });
    return () => listening.abort();
  });

  const subject = screenBoxOf(board, units);
  const { left, top, pointer } = placeBeside(subject && grow(subject, room), size, camera.viewport.value);
  return (
    <div
      ref={card}
      id="quick-menu"
      class="quick-menu"
      role="dialog"
      aria-label={label}
      tabIndex={-1}
      data-pointer={room > 0 ? undefined : pointer?.edge}
      style={{ left: `${Math.round(left)}px`, top: `${Math.round(top)}px`, '--drop': `${pointer?.drop ?? 0}px` }}
      onContextMenu={(event) => (event.target as Element).closest('input') || event.preventDefault()}
    >
      <div class="quick-body">{children}</div>
    </div>
  );
}
