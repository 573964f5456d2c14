import { GripVertical } from 'lucide-preact';
import type { JSX, TargetedDragEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { EncounterSummary } from '../../protocol/encounters';

interface Props {
  rows: readonly EncounterSummary[];
  selected: string | undefined;
  /** The one that this screen shows. */
  current: string;
  onSelect(id: string): void;
  onOpen(encounter: EncounterSummary): void;
  /** With null, to the end. */
  onMove(encounter: EncounterSummary, before: string | null): void;
}

function aboutOf({ id, onTable, round, playersName }: EncounterSummary, current: string): string {
  const place = onTable ? 'On the table' : id === current && 'Open backstage';
  return [place, round > 0 && `Round ${round}`, playersName && `“${playersName}”`].filter(Boolean).join(' · ');
}

/** A row is moved by dragging it, or by the arrow keys on its handle. */
export function EncounterRows({ rows, selected, current, onSelect, onOpen, onMove }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const dragged = useRef<EncounterSummary | null>(null);
  const held = useRef<HTMLElement | null>(null);
  /** The row that a drop would go before. */
  const [gap, setGap] = useState<number | null>(null);
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [selected, rows.length]);
  // A row that is moved in the page loses the focus.
  useLayoutEffect(() => {
    held.current?.focus();
    held.current = null;
  });

  const move = (row: EncounterSummary, to: number): void => {
    if (to >= 0 && to <= rows.length && rows[to]?.id !== row.id) onMove(row, rows[to]?.id ?? null);
  };
  const onKey = (event: KeyboardEvent, row: EncounterSummary, place: number): void => {
    const to = { ArrowUp: place - 1, ArrowDown: place + 2, Home: 0, End: rows.length }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    held.current = event.target as HTMLElement;
    move(row, to);
  };
  const gapAt = ({ currentTarget, clientY }: TargetedDragEvent<HTMLElement>, place: number): number => {
    const { top, height } = currentTarget.getBoundingClientRect();
    return clientY < top + height / 2 ? place : place + 1;
  };
  return (
    <ol ref={list} class="encounter-rows" aria-label="Encounters">
      {rows.map((row, place) => (
        <li
          key={row.id}
          draggable
          aria-current={row.id === selected}
          data-gap={gap === place ? 'above' : gap === rows.length && place === gap - 1 ? 'below' : undefined}
          onDragStart={({ dataTransfer }) => {
            dragged.current = row;
            dataTransfer?.setData('application/x-hexroad-encounter', row.id);
          }}
          onDragOver={(event) => {
            if (!dragged.current) return;
            event.preventDefault();
            setGap(gapAt(event, place));
          }}
          onDrop={(event) => dragged.current && move(dragged.current, gapAt(event, place))}
          onDragEnd={() => {
            dragged.current = null;
            setGap(null);
          }}
        >
          <button
            type="button"
            class="quiet square small grip"
            aria-label={`Move ${row.name}`}
            title="Drag, or press the up and down arrows"
            onKeyDown={(event) => onKey(event, row, place)}
          >
            <GripVertical size={16} />
          </button>
          <button type="button" class="chip" onClick={() => onSelect(row.id)}>
            <span>
              <b>{row.name}</b> {aboutOf(row, current)}
            </span>
          </button>
          {row.id !== current && (
            <button
              type="button"
              class="small"
              aria-label={row.onTable ? `Go to the table: ${row.name}` : `Open backstage: ${row.name}`}
              data-once
              onClick={() => onOpen(row)}
            >
              {row.onTable ? 'Go to the table' : 'Open backstage'}
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}
