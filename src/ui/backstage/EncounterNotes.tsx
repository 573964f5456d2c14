import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import { EncounterField } from './EncounterField';

/** The notes on the encounter that is open. At the table they take no room until there are some. */
export function EncounterNotes({ session }: { session: Session }): JSX.Element | null {
  const { view, roomStatus } = session;
  const notes = view.get('listing')?.notes ?? '';
  const [chosen, setChosen] = useState<boolean | null>(null);
  const isOpen = chosen ?? (roomStatus.backstage !== null && !view.fight.on);
  if (roomStatus.replaying || !(notes || isOpen || roomStatus.backstage)) return null;
  const toggle = (event: Event): void => {
    event.preventDefault();
    setChosen(!isOpen);
  };
  return (
    <details class="panel-notes" open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
      <summary onClick={toggle}>
        <span class="caps">Notes</span> {!isOpen && notes.slice(0, 80)}
      </summary>
      <EncounterField
        session={session}
        encounter={view.game.encounter}
        field="notes"
        stored={notes}
        label="Notes on this encounter"
        placeholder="Only you see these"
      />
    </details>
  );
}
