import { SkipForward, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Unit } from '../../world/unit';
import { UnitArt } from '../parts/UnitArt';

const SIDE_NAMES = { party: 'Party', foe: 'Foe', neutral: 'Neutral' };

export function TurnStrip({ board }: { board: Board }): JSX.Element {
  const { view } = board.link;
  const { on, round, order, active } = view.fight;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (active)
      list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
  }, [active]);
  const place = ({ id }: Unit): number => (order.includes(id) ? order.indexOf(id) : order.length);
  return (
    <nav class="turn-strip" aria-label="Turn order">
      <p class="round">
        <span class="caps">{on ? 'Round' : 'No fight'}</span> {on && <b>{round}</b>}
      </p>
      <ol ref={list}>
        {view
          .all('unit')
          .toSorted((a, b) => place(a) - place(b))
          .map((unit) => (
            <Chip key={unit.id} board={board} unit={unit} />
          ))}
      </ol>
      <TurnButton board={board} />
    </nav>
  );
}

function Chip({ board, unit }: { board: Board; unit: Unit }): JSX.Element {
  const { view } = board.link;
  const { on, order, done, active } = view.fight;
  const { status, wrecked } = board.ruleset.card(view, unit);
  const state = !unit.present
    ? 'off the map'
    : unit.hidden
      ? 'hidden'
      : done.includes(unit.id) && !wrecked
        ? 'done'
        : status;
  const select = (): void => {
    board.selection.select(unit.id);
    board.reveal(unit.id);
  };
  return (
    <li>
      <button
        type="button"
        class="chip"
        aria-current={unit.id === active}
        aria-pressed={unit.id === board.selection.unit.value?.id}
        data-idle={on && (done.includes(unit.id) || !order.includes(unit.id))}
        onClick={select}
      >
        <UnitArt art={unit.art} colour={unit.colour} wrecked={wrecked} width={34} height={26} />
        <span>
          <b>{unit.name}</b> {SIDE_NAMES[unit.side]} · {state}
        </span>
      </button>
    </li>
  );
}

function TurnButton({ board: { link, selection } }: { board: Board }): JSX.Element | null {
  if (!link.view.fight.on) {
    return link.seat.role === 'gm' ? (
      <button type="button" class="primary" onClick={() => link.send({ type: 'fight', on: true })}>
        <Swords size={18} /> Start the fight
      </button>
    ) : null;
  }
  const offer = selection.turnEnd.value?.offer;
  if (!offer) return null;
  const spent =
    selection.unit.value?.id === link.view.fight.active &&
    !selection.available.value.some(({ slot }) => slot === 'action');
  return (
    <button
      type="button"
      class={spent && !offer.refusal && !selection.chosen.value ? 'end-turn primary' : 'end-turn'}
      disabled={offer.refusal !== undefined}
      title={offer.refusal ?? `${offer.label} (N)`}
      onClick={() => selection.endTurn()}
    >
      <span>
        {offer.label} {offer.note && <small>{offer.note}</small>}
      </span>
      <SkipForward size={16} />
    </button>
  );
}
