import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import { MAX_NAME_LETTERS, type Unit } from '../../world/unit';
import { IconButton } from '../parts/IconButton';
import { keyCommand } from '../parts/KeyCommands';
import { setField } from './Secrets';

/** A pencil beside a unit's name, which puts a field in the name's place. It is saved on leaving it. */
export function Rename({ board, unit }: { board: Board; unit: Unit }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [isOpen]);
  if (!isOpen)
    return (
      <IconButton label="Rename" onClick={() => setOpen(true)}>
        <Pencil size={14} />
      </IconButton>
    );
  const save = (name: string): void => {
    setOpen(false);
    if (name !== '' && name !== unit.name) void setField({ board, unit }, 'name', name);
  };
  return (
    <input
      ref={field}
      type="text"
      class="unit-name"
      aria-label="Name"
      maxLength={MAX_NAME_LETTERS}
      defaultValue={unit.name}
      onBlur={({ currentTarget }) => save(currentTarget.value.trim())}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== 'Escape') return;
        // The map must not act on the same key.
        event.stopPropagation();
        if (event.key === 'Escape') event.currentTarget.value = unit.name;
        keyCommand('focusMap')?.();
      }}
    />
  );
}
