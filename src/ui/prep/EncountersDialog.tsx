import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { EncounterSummary, Encounters } from '../../protocol/encounters';
import type { DialogProps } from '../gm/dialogs';
import { post } from '../home/post';
import { Dialog } from '../parts/Dialog';
import { NewEncounterDialog } from './NewEncounterDialog';

export function EncountersDialog({ session, rulesets, onClose }: DialogProps): JSX.Element {
  const [adding, setAdding] = useState(false);
  const [encounters, setEncounters] = useState<EncounterSummary[]>([]);
  useEffect(() => {
    void post<Encounters>('/api/table/encounters', {}, session.key).then(
      (reply) => 'encounters' in reply && setEncounters(reply.encounters),
    );
  }, [session]);
  if (adding) return <NewEncounterDialog rulesets={rulesets} session={session} onClose={onClose} />;
  return (
    <Dialog title="Encounters" onClose={onClose}>
      <ul class="rows">
        {encounters.map(({ id, name }) => (
          <li key={id}>
            <b>{name}</b>
            <button type="button" class="small" onClick={() => session.visit(id).then(onClose)}>
              Open
            </button>
          </li>
        ))}
      </ul>
      <button type="button" onClick={() => setAdding(true)}>
        <Plus size={18} /> New encounter
      </button>
    </Dialog>
  );
}
