import { ChevronDown } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Option, Options } from './Options';

export type { Option };

interface Props<Value> {
  /** What is being chosen, for a screen reader. */
  label: string;
  /** The words in the sentence. */
  text: string;
  /** A function is called only once the list is open. */
  options: readonly Option<Value>[] | (() => readonly Option<Value>[]);
  onChoose(value: Value): unknown;
  /** The list stays open, so that several can be ticked. */
  several?: boolean;
  comma?: boolean;
  /** It has taken the place of a field, and takes the focus too if that has gone nowhere else. */
  inheritsFocus?: boolean;
  /** Nothing is chosen yet, or what was chosen is gone. */
  missing?: boolean;
  /** A button that stands outside a sentence has its own look and contents. */
  face?: { class: string; children: ComponentChildren };
  /** While the list is open, a tap on the map can choose too. `listen` gives a way to stop. */
  onMap?: { hint: string; listen(choose: (value: Value) => void): () => void };
  /** The option under the pointer or with the focus, or `'chosen'` for the closed drop-down. */
  onPoint?(value: Value | 'chosen' | null): void;
}

/** An underlined drop-down in a sentence. A `select` could not light its options on the map, nor tick several. */
export function Choice<Value>(props: Props<Value>): JSX.Element {
  const { label, text, options, several, comma, missing, face, onMap, onPoint } = props;
  const [isOpen, setOpen] = useState(false);
  const whole = useRef<HTMLSpanElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    opener.current?.focus();
    setOpen(false);
  };
  const choose = useRef<(value: Value) => void>(close);
  choose.current = (value) => {
    if (!several) close();
    props.onChoose(value);
  };

  useLayoutEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const capturing = { capture: true, signal: listening.signal };
    const closeFromOutside = ({ target }: Event): void => {
      if (!whole.current?.contains(target as Node) && !(onMap && target instanceof HTMLCanvasElement)) setOpen(false);
    };
    for (const type of ['pointerdown', 'focusin', 'wheel']) addEventListener(type, closeFromOutside, capturing);
    const onEscape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      // The map must not back out of anything too.
      event.stopPropagation();
      close();
    };
    addEventListener('keydown', onEscape, capturing);
    const stop = onMap?.listen((value) => choose.current(value));
    return () => {
      listening.abort();
      stop?.();
      onPoint?.(document.activeElement === opener.current ? 'chosen' : null);
    };
  }, [isOpen]);

  useLayoutEffect(() => {
    if (props.inheritsFocus && document.activeElement === document.body) opener.current?.focus();
  }, []);

  // A button that is removed sends neither `blur` nor `pointerleave`.
  useLayoutEffect(() => () => onPoint?.(null), []);

  // These keys would otherwise be the map's shortcuts.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey) return;
    if (isOpen || /^(Enter| |Arrow\w+|Delete|Backspace)$/.test(event.key)) event.stopPropagation();
    if (isOpen || event.key !== 'ArrowDown') return;
    event.preventDefault();
    setOpen(true);
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the buttons within
    <span ref={whole} class="choice" onKeyDown={onKeyDown}>
      <button
        ref={opener}
        type="button"
        class={face?.class ?? 'word'}
        aria-label={face ? label : `${label}: ${text}`}
        title={face && label}
        aria-haspopup="listbox"
        aria-expanded={isOpen}
        data-missing={missing || undefined}
        onClick={() => setOpen(!isOpen)}
        onFocus={() => onPoint?.('chosen')}
        onBlur={() => onPoint?.(null)}
        onPointerEnter={() => onPoint?.('chosen')}
        onPointerLeave={() => !whole.current?.contains(document.activeElement) && onPoint?.(null)}
      >
        {face?.children ?? (
          <>
            <span>{comma ? `${text},` : text}</span>
            <ChevronDown size={12} />
          </>
        )}
      </button>
      {isOpen && opener.current && (
        <Options<Value>
          label={label}
          options={typeof options === 'function' ? options() : options}
          several={several}
          hint={onMap?.hint}
          anchor={opener.current}
          onChoose={(value) => choose.current(value)}
          onPoint={onPoint}
        />
      )}
    </span>
  );
}
