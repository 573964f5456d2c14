import { MailOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableLink } from '../../client/connection/session';
import { isForOnePlayer } from '../../engine/store/handout';
import { Dialog } from '../parts/Dialog';
import { remembered } from '../parts/remembered';
import { HandoutView } from './HandoutView';

/** On the table screen, until the GM takes it down. */
export function TableHandout({ link }: { link: TableLink }): JSX.Element | null {
  const [handout] = link.view.all('handout');
  return handout ? (
    <section class="table-handout" aria-label="From the GM" aria-live="polite">
      <HandoutView {...handout} />
    </section>
  ) : null;
}

/** The commands of those that this browser's player has put away. */
const putAway = remembered<string[]>('handouts-read');

/** On a player's screen. One that has been put away leaves a button, to see it again. */
export function PlayerHandouts({ link }: { link: TableLink }): JSX.Element | null {
  const [reopened, setReopened] = useState(false);
  const all = link.view.all('handout');
  const unread = all.filter(({ command }) => !putAway.value?.includes(command));
  const open = reopened ? all : unread;
  const close = (): void => {
    putAway.value = all.map(({ command }) => command);
    setReopened(false);
  };
  if (all.length === 0) return null;
  if (open.length === 0)
    return (
      <button type="button" class="handout-again" aria-label="From the GM" onClick={() => setReopened(true)}>
        <MailOpen size={22} />
      </button>
    );
  return (
    <Dialog title="From the GM" onClose={close}>
      {open.map((handout) => (
        <div key={handout.command} class="handout-letter">
          {isForOnePlayer(handout.to) && <p class="caps">Only for you</p>}
          <HandoutView {...handout} />
        </div>
      ))}
    </Dialog>
  );
}
