import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Box } from '../../geometry/polygon';
import { keyCommand } from '../parts/KeyCommands';
import { placeBeside } from './placement';

interface Props {
  board: Pick<Board, 'camera' | 'quickMenu'>;
  label: string;
  subject: Box | null;
  /** A press on the map is meant for what this shows, and does not close it. */
  usesMap?: boolean;
  /** Gives whether it took the key. It is not asked while a field has the focus. */
  onKey(event: KeyboardEvent): boolean;
  children: ComponentChildren;
}

/** A card beside something on the map. It holds the keyboard until Escape or a press elsewhere closes it. */
export function Popup({ board: { camera, quickMenu }, label, subject, usesMap, onKey, children }: Props): JSX.Element {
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
      const kept = `.quick-menu, dialog, [aria-controls=quick-menu]${usesMap ? ', .map' : ''}`;
      if (!(target as Element).closest(kept)) quickMenu.close();
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
      const typing = (event.target as Element).closest('input, textarea, select');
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

  const { left, top, pointer } = placeBeside(subject, size, camera.viewport.value);
  return (
    <div
      ref={card}
      id="quick-menu"
      class="quick-menu"
      role="dialog"
      aria-label={label}
      tabIndex={-1}
      data-pointer={pointer?.edge}
      style={{ left, top, '--drop': `${pointer?.drop ?? 0}px` }}
      onContextMenu={(event) => (event.target as Element).closest('input') || event.preventDefault()}
    >
      <div class="quick-body">{children}</div>
    </div>
  );
}
