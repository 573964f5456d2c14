import { ChevronsRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Board } from '../../client/board';
import { KeyCommands } from '../parts/KeyCommands';
import { remembered } from '../parts/remembered';
import { Card } from './Card';
import { Settings } from './Settings';

/** Long enough to see whose turn it is, and to stop it. */
const WAIT_MS = 1500;

const asksFirst = remembered<boolean>('ask-before-driving');

export function AskFirstSwitch(): JSX.Element {
  const toggle = (): void => {
    asksFirst.value = !asksFirst.value;
  };
  return (
    <label class="check">
      <input type="checkbox" checked={!!asksFirst.value} onChange={toggle} />
      Always ask before a mandatory move
    </label>
  );
}

/** The move that a turn must begin with. If it has nothing to decide, it is made after a moment, unless the card is touched. */
export function FirstCard({ board }: { board: Board }): JSX.Element | null {
  const { selection, pace, animation } = board;
  const first = selection.first.value;
  const take = (): void => {
    const now = selection.first.value;
    pace.hold();
    if (now) void selection.act(now.offer, { kind: 'none' }, now.unit);
  };
  const goes = pace.due.value !== null && !asksFirst.value;
  const counts = goes && !animation.isPlaying.value;
  useEffect(() => {
    if (!counts) return;
    const timer = setTimeout(() => (document.hidden ? pace.hold() : take()), WAIT_MS);
    return () => clearTimeout(timer);
  }, [counts, selection.turn.value]);
  if (!first) return null;
  return (
    <Card board={board} title={`${first.unit.name}’s turn`} onTouch={() => pace.hold()}>
      <p class={first.offer.path?.crashes ? 'risk' : 'dim'}>{first.offer.note}</p>
      <KeyCommands owner="decision" confirm={take} />
      <Settings board={board} unit={first.unit.id} offers={first.offers} />
      <AskFirstSwitch />
      <button type="button" class="primary" data-once data-counting={counts} onClick={take}>
        <ChevronsRight size={18} /> {first.offer.label}
      </button>
    </Card>
  );
}
