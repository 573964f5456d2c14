import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import '../styles/gm/storage-alarm.css';

/** Trouble with the data folder. While nothing can be saved, it cannot be put away. */
export function StorageAlarm({ session, onExport }: { session: Session; onExport(): void }): JSX.Element | null {
  const { storageAlarm: alarm } = session.roomStatus;
  const [dismissed, setDismissed] = useState(false);
  if (!alarm && dismissed) setDismissed(false);
  if (!alarm || (dismissed && !alarm.stopped)) return null;
  return (
    <section class="storage-alarm" role="alert">
      <TriangleAlert size={20} />
      <p>
        {alarm.stopped && <b>Nothing can be saved, so every move is refused.</b>}
        {alarm.text}
      </p>
      <button
        type="button"
        class={alarm.stopped ? 'small primary' : 'small'}
        onClick={alarm.stopped ? onExport : () => setDismissed(true)}
      >
        {alarm.stopped ? 'Export this table' : 'Dismiss'}
      </button>
    </section>
  );
}
