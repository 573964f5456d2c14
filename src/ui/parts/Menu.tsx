import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Props {
  label: string;
  icon: JSX.Element;
  children: ComponentChildren;
}

/** It closes on Escape, on a press elsewhere, and when one of its buttons is used. A `popover` would need Safari 17. */
export function Menu({ label, icon, children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!open) return;
    const close = (): void => {
      opener.current?.focus();
      setOpen(false);
    };
    const onPress = ({ target }: Event): void => {
      if (![opener, menu].some(({ current }) => current?.contains(target as Node))) setOpen(false);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      // The map must not back out of anything too.
      event.stopPropagation();
      close();
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', onPress, options);
    addEventListener('keydown', onKey, options);
    menu.current?.addEventListener('click', ({ target }) => (target as Element).closest('button') && close(), options);
    return () => listening.abort();
  }, [open]);
  return (
    <>
      <button
        ref={opener}
        type="button"
        class="quiet square"
        aria-label={label}
        title={label}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {icon}
      </button>
      <div ref={menu} class="menu" hidden={!open}>
        {children}
      </div>
    </>
  );
}
