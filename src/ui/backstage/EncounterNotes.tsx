import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import { EncounterField } from './EncounterField';

/** The notes on the encounter that is open. */
export function EncounterNotes({ session }: { session: Session }): JSX.Element {
  return (
    <div class="scene-notes">
      <EncounterField
        session={session}
        encounter={session.view.game.encounter}
        field="notes"
        stored={session.view.get('listing')?.notes ?? ''}
        label="Notes on this encounter"
        placeholder="Only you see these"
      />
    </div>
  );
}
