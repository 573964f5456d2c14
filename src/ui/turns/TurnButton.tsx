import { SkipForward, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';

export function TurnButton({ board }: { board: Board }): JSX.Element | null {
  const { link, selection } = board;
  const start = (): unknown => {
    board.pick('drive');
    return link.send({ type: 'fight', on: true });
  };
  if (link.roomStatus.replaying) return null;
  if (!link.view.fight.on) {
    return link.seat.role === 'gm' ? (
      <button type="button" class="primary" onClick={start}>
        <Swords size={18} /> Start the fight
      </button>
    ) : null;
  }
  const offer = selection.turnEnd.value?.offer;
  if (!offer) return null;
  const playersDone = offer.owner === null && selection.offers.value.filter(({ slot }) => slot === 'end').length === 1;
  const spent =
    selection.unit.value?.id === link.view.fight.active &&
    !selection.available.value.some(({ slot, icon }) => slot === 'action' && icon !== 'door');
  return (
    <button
      type="button"
      class={(spent || playersDone) && !offer.refusal && !selection.chosen.value ? 'end-turn primary' : 'end-turn'}
      disabled={offer.refusal !== undefined}
      title={offer.refusal ?? `${offer.label} (N)`}
      data-once
      onClick={() => board.endTurn()}
    >
      <span>
        {offer.label} {offer.note && <small>{offer.note}</small>}
      </span>
      <SkipForward size={16} />
    </button>
  );
}
