import { Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playersNameOf } from '../../world/scene';
import { useWork } from '../files/work';
import type { DialogProps } from '../gm/dialogs';
import { Dialog } from '../parts/Dialog';
import { Warning } from '../parts/Warning';
import { TravellerList } from './TravellerList';
import { forgetTicks, useTravellers } from './travellers';

/** Puts the encounter that is open backstage on the table. */
export function ShowDialog({ session, board, onClose }: DialogProps): JSX.Element | null {
  const { view } = session;
  const { backstage } = session.roomStatus;
  const travellers = useTravellers(session, board.ruleset);
  const work = useWork();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), [travellers.ready]);
  useLayoutEffect(() => {
    if (!backstage) onClose();
  });
  if (!backstage) return null;

  const bring = travellers.coming.map(({ id }) => id);
  const missing = view.all('unit').flatMap(({ id, name, away }) => (away && !bring.includes(id) ? name : []));
  const show = async (): Promise<void> => {
    if (await work.run(session.send({ type: 'show', encounter: view.game.encounter, bring }))) forgetTicks();
  };
  return (
    <Dialog title="Show to players" onClose={onClose}>
      {travellers.isAsking && (
        <Warning>A question is open at the table. It will wait, unanswered, in {backstage.onTable}.</Warning>
      )}
      <p class="show-name">
        The players will see it as <b>{playersNameOf(view.scene)}</b>. Who comes along?
      </p>
      {travellers.ready && <TravellerList travellers={travellers} />}
      {travellers.ready && missing.length > 0 && (
        <p class="dim">Gone from here unless they come along: {missing.join(', ')}.</p>
      )}
      {travellers.error && <Warning>{travellers.error}</Warning>}
      {work.refusal}
      <footer>
        <p class="dim">The rest stay in {backstage.onTable}, which is kept as it stands.</p>
        <button
          ref={button}
          type="button"
          class="primary"
          disabled={!travellers.ready || work.busy}
          data-once
          onClick={show}
        >
          <Tv size={18} /> Show it
        </button>
      </footer>
    </Dialog>
  );
}
