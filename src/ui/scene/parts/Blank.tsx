import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  maxLength?: number;
  numeric?: boolean;
  /** Words that are spoken are in quotation marks. */
  quoted?: boolean;
  comma?: boolean;
  /** It has the focus as soon as this is set. */
  takesFocus?: boolean;
  /** Gives why the text will not do, if it will not. */
  onSave(text: string): Promise<string | null> | string | null;
  /** It was left, or Enter or Escape was pressed, and nothing is wrong. */
  onDone?(): void;
  onPoint?(isPointed: boolean): void;
}

/** Typed words in a sentence. They are saved on Enter and on leaving, and stay with the reason if they are refused. */
export function Blank(props: Props): JSX.Element {
  const {
    label,
    value,
    placeholder = '',
    maxLength,
    numeric,
    quoted,
    comma,
    takesFocus,
    onSave,
    onDone,
    onPoint,
  } = props;
  const field = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const unsaved = useRef<string | null>(null);
  const errorId = useId();
  const type = (text: string | null): void => {
    unsaved.current = text;
    setTyped(text);
  };
  const save = useRef(async () => {});
  save.current = async () => {
    const text = unsaved.current;
    if (text === null) return onDone?.();
    unsaved.current = null;
    const refusal = text.trim() === value ? null : await onSave(text.trim());
    if (unsaved.current !== null) return;
    setError(refusal);
    type(refusal ? text : null);
    if (!refusal) onDone?.();
  };
  useLayoutEffect(() => () => void save.current(), []);
  useLayoutEffect(() => {
    if (takesFocus) field.current?.focus();
  }, [takesFocus]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') {
      event.preventDefault();
      void save.current();
    } else if (event.key === 'Escape') {
      type(null);
      setError(null);
      onDone?.();
    }
  };
  const text = typed ?? value;
  return (
    <>
      <span class="blank" data-quoted={quoted}>
        {/* The copy gives the field its size, so that long words wrap. */}
        <span data-copy={text || placeholder} data-close={`${quoted ? '”' : ''}${comma ? ',' : ''}`}>
          <textarea
            ref={field}
            rows={1}
            cols={1}
            aria-label={label}
            aria-invalid={error !== null}
            aria-describedby={error ? errorId : undefined}
            inputMode={numeric ? 'numeric' : undefined}
            spellcheck={Boolean(quoted)}
            placeholder={placeholder}
            maxLength={maxLength}
            value={text}
            onInput={({ currentTarget }) => type(currentTarget.value.replaceAll('\n', ' '))}
            onFocus={({ currentTarget }) => {
              if (!quoted) currentTarget.select();
              onPoint?.(true);
            }}
            onPointerEnter={() => onPoint?.(true)}
            onPointerLeave={() => onPoint?.(false)}
            onBlur={() => {
              void save.current();
              onPoint?.(false);
            }}
            onKeyDown={onKeyDown}
          />
        </span>
      </span>
      {error && (
        <span id={errorId} class="fault" role="alert">
          {error}
        </span>
      )}
    </>
  );
}
