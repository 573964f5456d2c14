import { ChevronLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { mayPlay } from '../../engine/store/seat';
import { Log } from '../panel/Log';
import { TurnOrder } from '../turns/TurnOrder';
import { callFor } from './call';
import { Details } from './Details';
import type { BesideProps } from './Drawer';
import { PlayerKeys } from './PlayerKeys';
import { Sheet } from './Sheet';
import '../styles/player/desk.css';

/** On a laptop or a tablet: the turn order, what can be done, the sheet and the log, all in view at once. */
export function Desk({ board, session, inert, onSeats, onDice }: BesideProps): JSX.Element {
  const { selection } = board;
  const { view, seat } = session;
  const selected = selection.unit.value;
  const held = view.all('unit').filter((unit) => unit.present && mayPlay(seat, unit));
  const own = held.find(({ id }) => id === view.fight.active) ?? held[0];
  const isOwn = selected !== null && mayPlay(seat, selected);
  // Another unit is shown only when it is picked by hand, and not because it has the turn.
  const elsewhere = selected !== null && !isOwn && selection.kept.value;
  useEffect(() => {
    if (own && !isOwn && !elsewhere) selection.select(own.id);
  });
  const panel = useRef<HTMLElement>(null);
  const [called, isBusy] = [callFor(session), selection.chosen.value !== null];
  // Whatever must be pressed is at the top, and the player may have been reading their sheet.
  useEffect(() => {
    if (called || isBusy) panel.current?.scrollTo(0, 0);
  }, [called, isBusy]);
  return (
    <>
      <header class="top-bar" inert={inert}>
        <nav class="turn-strip" aria-label="Turn order">
          <TurnOrder board={board} />
        </nav>
        {!inert && <PlayerKeys board={board} onDice={onDice} />}
      </header>
      <aside ref={panel} class="panel desk-sheet" aria-label="Details" inert={inert}>
        {own && elsewhere ? (
          <button type="button" class="back-to-turn small" title="Escape" onClick={() => selection.select(own.id)}>
            <ChevronLeft size={16} /> Back to {own.name}
          </button>
        ) : null}
        <Sheet board={board} session={session} hasLog />
        <Details board={board} session={session} onSeats={onSeats} />
      </aside>
      <aside class="panel desk-log" aria-label="History" inert={inert}>
        <Log lines={view.all('log')} />
      </aside>
    </>
  );
}
