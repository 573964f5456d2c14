import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import type { Encounters, EncounterSummary } from '../../protocol/encounters';
import { Dialog } from '../parts/Dialog';
import { ImportEncounter } from './EncounterFiles';
import { useWork } from './work';

interface Props {
  session: Session;
  file: File;
  onClose(): void;
}

export function DroppedEncounter({ session, file, onClose }: Props): JSX.Element {
  const [imported, setImported] = useState<EncounterSummary>();
  const work = useWork();
  const take = ({ encounters, added }: Encounters): void => setImported(encounters.find(({ id }) => id === added));
  const open = async (id: string): Promise<void> => {
    if (await work.run(session.visit(id))) onClose();
  };
  return (
    <Dialog title="Import an encounter" onClose={onClose}>
      {imported ? (
        <>
          <p role="status">
            <b>{imported.name}</b> now waits under Encounters. The players have seen nothing of it.
          </p>
          {work.refusal}
          <div class="button-row">
            <button type="button" class="primary" onClick={() => open(imported.id)}>
              Open backstage
            </button>
          </div>
        </>
      ) : (
        <ImportEncounter tableKey={session.key} file={file} onAdded={take} />
      )}
    </Dialog>
  );
}
