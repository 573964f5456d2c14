import { Check } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export interface Option<Value> {
  label: string;
  value: Value;
  chosen?: boolean;
  /** Options that follow one another under the same heading are listed together. */
  heading?: string;
  icon?: ComponentChildren;
}

interface Props<Value> {
  label: string;
  options: readonly Option<Value>[];
  several?: boolean;
  hint?: string;
  /** The list opens under this, or over it where there is more room. */
  anchor: HTMLElement;
  onChoose(value: Value): void;
  onPoint?(value: Value | null): void;
}

const SEARCH_FROM = 16;
const MAX_LISTED = 100;
const MARGIN = 8;
const MAX_HEIGHT = 420;

function place(list: HTMLElement, anchor: HTMLElement): void {
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const [above, below] = [top - 2 * MARGIN, innerHeight - bottom - 2 * MARGIN];
  const isBelow = Math.min(list.scrollHeight, MAX_HEIGHT) <= below || below >= above;
  Object.assign(list.style, {
    maxHeight: `${Math.min(MAX_HEIGHT, isBelow ? below : above)}px`,
    top: isBelow ? `${bottom + MARGIN / 2}px` : 'auto',
    bottom: isBelow ? 'auto' : `${innerHeight - top + MARGIN / 2}px`,
  });
  list.style.left = `${Math.min(left, innerWidth - list.offsetWidth - 2 * MARGIN)}px`;
}

/** The row that a key goes to from row `at`. A letter goes to the next one that begins with it. */
function rowFor(key: string, rows: HTMLElement[], at: number): HTMLElement | undefined {
  if (key === 'ArrowDown') return rows[(at + 1) % rows.length];
  if (key === 'ArrowUp') return rows.at(at - 1);
  if (rows[at] instanceof HTMLInputElement) return undefined;
  if (key === 'Home' || key === 'End') return rows.at(key === 'Home' ? 0 : -1);
  if (!/^\S$/.test(key)) return undefined;
  const onward = [...rows.slice(at + 1), ...rows];
  return onward.find((row) => row.textContent?.toLowerCase().startsWith(key.toLowerCase()));
}

/** The open list of a `Choice`. A long one can be searched. */
export function Options<Value>(props: Props<Value>): JSX.Element {
  const { label, options, several, hint, anchor, onChoose, onPoint } = props;
  const popup = useRef<HTMLDivElement>(null);
  const [search, setSearch] = useState('');
  const found = options.filter((option) => option.label.toLowerCase().includes(search.trim().toLowerCase()));
  const listed = found.filter(({ chosen }, n) => chosen || n < MAX_LISTED);

  useLayoutEffect(() => {
    const list = popup.current as HTMLElement;
    place(list, anchor);
    const chosen = list.querySelector<HTMLElement>('[aria-selected="true"]');
    if (chosen && chosen.offsetTop > list.clientHeight * 0.8) list.scrollTop = chosen.offsetTop - list.clientHeight / 2;
    // On a touch screen the keyboard would cover the list.
    const field = matchMedia('(pointer: fine)').matches ? list.querySelector('input') : null;
    (field ?? chosen ?? list.querySelector('button'))?.focus({ preventScroll: true });
  }, [anchor]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const rows = [...(popup.current?.querySelectorAll<HTMLElement>('input, button') ?? [])];
    const at = rows.indexOf(event.target as HTMLElement);
    const next = rowFor(event.key, rows, at);
    const takesFirst = event.key === 'Enter' && rows[at] instanceof HTMLInputElement;
    if (next || takesFirst) event.preventDefault();
    next?.focus();
    if (takesFirst && search && listed[0]) onChoose(listed[0].value);
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the rows within
    <div ref={popup} class="choice-list" tabIndex={-1} onKeyDown={onKeyDown}>
      {hint && <p class="dim">{hint}</p>}
      {options.length >= SEARCH_FROM && (
        <input
          aria-label="Search"
          placeholder="Search"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      <div role="listbox" aria-label={label} aria-multiselectable={several} onPointerLeave={() => onPoint?.(null)}>
        {listed.flatMap(({ label: words, value, chosen = false, heading, icon }, n) => [
          heading && heading !== listed[n - 1]?.heading && (
            <div key={`heading ${n}`} class="caps" aria-hidden>
              {heading}
            </div>
          ),
          <button
            key={n}
            type="button"
            role="option"
            tabIndex={n === 0 ? 0 : -1}
            aria-selected={chosen}
            aria-description={heading}
            onClick={() => onChoose(value)}
            onFocus={() => onPoint?.(value)}
            onPointerEnter={() => onPoint?.(value)}
          >
            {icon}
            <span>{words}</span>
            {chosen && <Check size={14} />}
          </button>,
        ])}
      </div>
      {found.length === 0 && <p class="dim">Nothing to choose.</p>}
      {found.length > listed.length && <p class="dim">Search to find {found.length - listed.length} more.</p>}
    </div>
  );
}
