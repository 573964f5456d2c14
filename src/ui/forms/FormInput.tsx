import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { branchOf } from '../../engine/contract/schema-errors';
import { capitalised } from '../../engine/store/words';
import { type FieldProps, hasError, unitOf, useChange } from './field';

const isLong = (label: string): boolean => label.length > 18;

export function Input({ shape: declared, value, root, path, errorPaths, onChange, onType }: FieldProps): JSX.Element {
  const shape = branchOf(declared, value);
  const { change: send, refusal, notice } = useChange({ path, onChange });
  /** What is being typed. It stays after a refusal, so that it can be put right. */
  const [typed, setTyped] = useState<string | null>(null);
  const lastSent = useRef<unknown>(undefined);
  const change = async (next: unknown): Promise<void> => {
    lastSent.current = next;
    if (await send(next)) setTyped(null);
  };

  if (shape.type === 'boolean') {
    return (
      <>
        <label class="check">
          <input
            type="checkbox"
            checked={value === true}
            onChange={({ currentTarget }) => change(currentTarget.checked)}
          />
          {shape.title}
        </label>
        {notice}
      </>
    );
  }
  const numeric = shape.type !== 'string';
  const read = (text: string): unknown => (numeric ? (text === '' ? null : Number(text)) : text);
  const type = (text: string): void => {
    setTyped(text);
    onType?.(path, read(text));
  };
  // The browser reports no change when the same text is entered again.
  const retry = (text: string): unknown => refusal !== null && read(text) === lastSent.current && change(read(text));
  const invalid = refusal !== null || hasError({ path, errorPaths });
  const unit = unitOf({ shape, root });
  const caption = <span>{shape.title}</span>;
  const help = refusal ? (
    <small role="alert">{refusal}</small>
  ) : (
    shape.description && <small>{shape.description}</small>
  );
  return shape.enum ? (
    <label class={Object.values(shape.labels ?? {}).some(isLong) ? 'field long' : 'field'}>
      {caption}
      <select
        aria-label={shape.title}
        aria-invalid={invalid}
        value={String(value ?? shape.enum[0])}
        onChange={({ currentTarget }) => change(shape.enum?.find((option) => String(option) === currentTarget.value))}
      >
        {shape.enum.map((option) => (
          <option key={option} value={option}>
            {shape.labels?.[option] ?? capitalised(String(option))}
          </option>
        ))}
      </select>
      {help}
    </label>
  ) : (
    <label class="field">
      {caption}
      <input
        {...(numeric ? { type: 'number', step: shape.type === 'integer' ? 1 : 'any' } : { type: 'text' })}
        value={typed ?? String(value ?? '')}
        aria-label={shape.title}
        aria-description={[unit && `In ${unit}`, shape.description].filter(Boolean).join('. ') || undefined}
        aria-invalid={invalid}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onChange={({ currentTarget }) => change(read(currentTarget.value))}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && retry(currentTarget.value)}
      />
      {(unit || shape.dice) && <i class="suffix">{unit ?? <Dices size={16} />}</i>}
      {help}
    </label>
  );
}
