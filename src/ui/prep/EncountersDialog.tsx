import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { EncounterSummary, Encounters } from '../../protocol/encounters';
import { changeEncounter, encounters, fetchEncounters, moveEncounter } from '../backstage/encounter-list';
import { ImportEncounter } from '../files/EncounterFiles';
import { useWork } from '../files/work';
import type { DialogProps } from '../gm/dialogs';
import { Dialog } from '../parts/Dialog';
import { EncounterDetails } from './EncounterDetails';
import { EncounterRows } from './EncounterRows';
import { NewEncounterDialog } from './NewEncounterDialog';
import '../styles/gm/encounters.css';

/** A longer list gets a search field. */
const SHORT_LIST = 8;

const matches = ({ name, playersName, notes }: EncounterSummary, sought: string): boolean =>
  [name, playersName, notes].some((text) => text.toLowerCase().includes(sought.trim().toLowerCase()));

export function EncountersDialog({
  session,
  rulesets,
  onShow,
  onClose,
}: DialogProps & { onShow(): void }): JSX.Element {
  const current = session.view.game.encounter;
  const [adding, setAdding] = useState(false);
  const [picked, setPicked] = useState(current);
  const [sought, setSought] = useState('');
  const work = useWork();
  const onTable = session.roomStatus.backstage?.onTable;
  useLayoutEffect(() => void work.run(fetchEncounters(session)), [current, onTable]);
  if (adding) return <NewEncounterDialog rulesets={rulesets} session={session} onClose={onClose} />;

  const kept = encounters.value.filter(({ deleted }) => !deleted);
  const deleted = encounters.value.filter((each) => each.deleted);
  const rows = kept.filter((each) => matches(each, sought));
  const selected = kept.find(({ id }) => id === picked) ?? kept.find(({ id }) => id === current);
  const visit = async ({ id, onTable }: EncounterSummary, then: () => void): Promise<void> => {
    if (await work.run(session.visit(onTable ? null : id))) then();
  };
  const restore = async (id: string): Promise<void> => {
    if (await work.run(changeEncounter(session, { id, deleted: false }))) setPicked(id);
  };
  const imported = (reply: Encounters): void => {
    encounters.value = reply.encounters;
    setSought('');
    setPicked(reply.added ?? picked);
  };
  return (
    <Dialog wide title="Encounters" onClose={onClose}>
      <div class="encounters">
        <div class="encounter-list">
          {(kept.length > SHORT_LIST || sought) && (
            <input
              aria-label="Find an encounter"
              placeholder={`Find among ${kept.length}, by name or notes`}
              value={sought}
              onInput={({ currentTarget }) => setSought(currentTarget.value)}
            />
          )}
          {sought && rows.length === 0 && <p class="dim">No encounter has that in its names or notes.</p>}
          <EncounterRows
            rows={rows}
            selected={selected?.id}
            current={current}
            onSelect={setPicked}
            onOpen={(row) => visit(row, onClose)}
            onMove={(row, before) => work.run(moveEncounter(session, row, before))}
          />
          {deleted.length > 0 && (
            <details class="fold">
              <summary>
                Deleted <small>{deleted.length}</small>
              </summary>
              <ul class="rows">
                {deleted.map(({ id, name }) => (
                  <li key={id}>
                    <span>{name}</span>
                    <button
                      type="button"
                      class="small"
                      aria-label={`Restore ${name}`}
                      data-once
                      onClick={() => restore(id)}
                    >
                      Restore
                    </button>
                  </li>
                ))}
              </ul>
            </details>
          )}
        </div>
        {selected && (
          <EncounterDetails
            key={selected.id}
            session={session}
            encounter={selected}
            work={work}
            onSelect={setPicked}
            onShow={() => visit(selected, onShow)}
          />
        )}
      </div>
      {work.refusal}
      <footer>
        <div class="button-row">
          <button type="button" class="primary" onClick={() => setAdding(true)}>
            <Plus size={18} /> New encounter
          </button>
          <ImportEncounter tableKey={session.key} onAdded={imported} />
        </div>
      </footer>
    </Dialog>
  );
}
