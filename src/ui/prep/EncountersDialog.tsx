import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DialogProps } from '../gm/dialogs';
import { Dialog } from '../parts/Dialog';
import { IconButton } from '../parts/IconButton';
import { Warning } from '../parts/Warning';
import { NewEncounterDialog } from './NewEncounterDialog';

export function EncountersDialog({ session, rulesets, onClose }: DialogProps): JSX.Element {
  const { view } = session;
  const [adding, setAdding] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const send = async (id: string, change: 'open' | 'delete'): Promise<void> => {
    const reply = await session.send({ type: 'encounter', id, change });
    setRefusal('refused' in reply ? reply.refused : null);
    if ('done' in reply && change === 'open') onClose();
  };
  if (adding) return <NewEncounterDialog rulesets={rulesets} session={session} onClose={onClose} />;
  return (
    <Dialog title="Encounters" onClose={onClose}>
      <p class="dim">
        The party goes along, with its damage. Everything else waits where it is.
        {view.fight.on && ' Leaving ends the fight.'}
      </p>
      <ul class="rows">
        {view
          .all('encounter')
          .toSorted((a, b) => a.number - b.number)
          .map(({ id, name }) =>
            id === view.game.encounter ? (
              <li key={id}>
                <b>{view.scene.name}</b> <span class="dim">On the table</span>
              </li>
            ) : (
              <li key={id}>
                <b>{name}</b>
                <button type="button" class="small" aria-label={`Go to ${name}`} onClick={() => send(id, 'open')}>
                  Go there
                </button>
                <IconButton label={`Delete ${name}`} once onClick={() => send(id, 'delete')}>
                  <Trash2 size={18} />
                </IconButton>
              </li>
            ),
          )}
      </ul>
      {refusal && <Warning>{refusal}</Warning>}
      <div class="button-row">
        <button type="button" class="primary" onClick={() => setAdding(true)}>
          <Plus size={18} /> New encounter
        </button>
      </div>
    </Dialog>
  );
}
