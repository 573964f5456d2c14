import { ChevronLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { mayPlay } from '../../engine/store/seat';
import { Log } from '../panel/Log';
import { TurnOrder } from '../turns/TurnOrder';
import { Details } from './Details';
import type { BesideProps } from './Drawer';
import { Sheet } from './Sheet';
import '../styles/desk.css';

/** On a laptop or a tablet: the turn order, what can be done, the sheet and the log, all in view at once. */
export function Desk({ board, session, inert, onSeats }: BesideProps): JSX.Element {
  const { selection } = board;
  const { view, seat } = session;
  const selected = selection.unit.value;
  const own = view.all('unit').find((unit) => unit.present && mayPlay(seat, unit));
  const elsewhere = selected !== null && selection.kept.value && !mayPlay(seat, selected);
  // Another unit is shown only when it is picked by hand, and not because it has the turn.
  useEffect(() => {
    if (own && !elsewhere && !(selected && mayPlay(seat, selected))) selection.select(ownFirst());
  });
  const ownFirst = (): string | null => {
    const active = view.get('unit', view.fight.active ?? '');
    return (active && mayPlay(seat, active) ? active : own)?.id ?? null;
  };
  return (
    <>
      <header class="top-bar" inert={inert}>
        <nav class="turn-strip" aria-label="Turn order">
          <TurnOrder board={board} />
        </nav>
      </header>
      <aside class="panel desk-sheet" aria-label="Details" inert={inert}>
        {own && elsewhere ? (
          <button type="button" class="back-to-turn small" title="Escape" onClick={() => selection.select(ownFirst())}>
            <ChevronLeft size={16} /> Back to {own.name}
          </button>
        ) : null}
        <Sheet board={board} session={session} hasLog />
        <Details board={board} session={session} onSeats={onSeats} />
      </aside>
      <aside class="panel desk-log" aria-label="The story so far" inert={inert}>
        <Log lines={view.all('log')} />
      </aside>
    </>
  );
}
