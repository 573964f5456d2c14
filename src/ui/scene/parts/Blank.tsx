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
  /** Gives why the text will not do, if it will not. */
  onSave(text: string): Promise<string | null> | string | null;
}

/** Typed words in a sentence. They are saved on Enter and on leaving, and stay with the reason if they are refused. */
export function Blank({ label, value, placeholder = '', maxLength, numeric, quoted, onSave }: Props): JSX.Element {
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
    if (text === null) return;
    unsaved.current = null;
    const refusal = text.trim() === value ? null : await onSave(text.trim());
    if (unsaved.current !== null) return;
    setError(refusal);
    type(refusal ? text : null);
  };
  useLayoutEffect(() => () => void save.current(), []);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') {
      event.preventDefault();
      void save.current();
    } else if (event.key === 'Escape') {
      type(null);
      setError(null);
    }
  };
  const text = typed ?? value;
  return (
    <>
      <span class="blank" data-quoted={quoted}>
        {/* The copy gives the field its size, so that long words wrap. */}
        <span data-copy={text || placeholder}>
          <textarea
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
            onFocus={({ currentTarget }) => quoted || currentTarget.select()}
            onBlur={() => save.current()}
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
