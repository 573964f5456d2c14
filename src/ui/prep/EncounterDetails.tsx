import { Copy, Download, Trash2, Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import type { EncounterSummary } from '../../protocol/encounters';
import { EncounterField } from '../backstage/EncounterField';
import { changeEncounter, duplicateEncounter, fetchEncounters } from '../backstage/encounter-list';
import { exportEncounter } from '../files/EncounterFiles';
import type { Work } from '../files/work';

interface Props {
  session: Session;
  encounter: EncounterSummary;
  work: Work;
  onSelect(id: string): void;
  onShow(): void;
}

export function EncounterDetails({ session, encounter, work, onSelect, onShow }: Props): JSX.Element {
  const { id, name, onTable } = encounter;
  const field = (which: 'name' | 'playersName' | 'notes', label: string, placeholder?: string): JSX.Element => (
    // biome-ignore lint/a11y/noLabelWithoutControl: the field is one
    <label class="field">
      <span>{label}</span>
      <EncounterField
        session={session}
        encounter={id}
        field={which}
        stored={encounter[which]}
        label={label}
        placeholder={placeholder}
      />
    </label>
  );
  const duplicate = async (): Promise<void> => {
    const reply = await work.run(duplicateEncounter(session, id));
    if (reply?.added) onSelect(reply.added);
  };
  // It waits its turn behind any text that is still being saved.
  const save = (): unknown => work.run(fetchEncounters(session).then(() => exportEncounter(session.key, encounter)));
  return (
    <section class="encounter-details" aria-label={name}>
      {field('name', 'Name')}
      {field('playersName', 'Name for the players', 'The same')}
      {field('notes', 'Notes', 'Only you see these')}
      <div class="button-row">
        <button type="button" class="small" disabled={work.busy} data-once onClick={duplicate}>
          <Copy size={16} /> Duplicate
        </button>
        <button type="button" class="small" disabled={work.busy} data-once onClick={save}>
          <Download size={16} /> Export
        </button>
        <button
          type="button"
          class="small"
          disabled={onTable}
          title={onTable ? 'It is on the table. Show another encounter first.' : 'It can be restored'}
          data-once
          onClick={() => work.run(changeEncounter(session, { id, deleted: true }))}
        >
          <Trash2 size={16} /> Delete
        </button>
      </div>
      <button type="button" disabled={onTable} data-once onClick={onShow}>
        <Tv size={18} /> {onTable ? 'The players are here' : 'Show to players…'}
      </button>
    </section>
  );
}
