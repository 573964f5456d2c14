import { Trash2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useFileDrop } from '../prep/file-drop';

interface FileProps {
  /** Names the input, for those who cannot see the button. */
  label: string;
  accept?: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles(files: [File, ...File[]]): unknown;
  children: ComponentChildren;
}

export function FileButton({ label, accept, multiple, disabled, onFiles, children }: FileProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const chosen = (picker: HTMLInputElement): void => {
    const [first, ...more] = picker.files ?? [];
    // Or the same file could not be chosen twice running.
    picker.value = '';
    if (first) onFiles([first, ...more]);
  };
  return (
    <>
      <button type="button" disabled={disabled} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        hidden
        type="file"
        aria-label={label}
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => chosen(currentTarget)}
      />
    </>
  );
}

/** While it is shown, it takes any file that is dropped on the page. */
export function DropTaker({ onFile }: { onFile(file: File): void }): null {
  useFileDrop(onFile, true);
  return null;
}

/** For what cannot be undone: the first press asks, and the second does it. */
export function EraseButton({ name, onErase }: { name: string; onErase(): unknown }): JSX.Element {
  const [asked, setAsked] = useState(false);
  const label = asked ? `Delete for good: ${name}` : `Delete ${name}`;
  return (
    <button
      type="button"
      class={asked ? 'small primary harm' : 'small quiet square'}
      aria-label={label}
      title={label}
      data-once
      onClick={() => (asked ? onErase() : setAsked(true))}
      onBlur={() => setAsked(false)}
    >
      {asked ? 'Delete for good' : <Trash2 size={18} />}
    </button>
  );
}
