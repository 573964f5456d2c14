import { Download, Pencil, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { z } from 'zod';
import { nameSchema } from '../../protocol/files';
import { type Home, type TableSummary, tablePath } from '../../protocol/home';
import { EraseButton } from '../files/buttons';
import { exportTable } from '../files/download';
import { ImportTable } from '../files/ImportTable';
import { useWork, WHEN } from '../files/work';
import { FormDialog } from '../forms/FormDialog';
import { IconButton } from '../parts/IconButton';
import { post } from './post';

const NAME_FORM = z.strictObject({ name: nameSchema.shape.name.meta({ title: 'Name' }) });

export function SavedTables({ home, reload }: { home: Home; reload(): Promise<void> }): JSX.Element {
  const { tables, deleted, isHost, mayCreate } = home;
  const [renaming, setRenaming] = useState<TableSummary | null>(null);
  const [binOpen, setBinOpen] = useState(false);
  const [fresh, setFresh] = useState<string | null>(null);
  const work = useWork();
  const change = async (verb: 'delete' | 'restore' | 'erase', { key }: TableSummary): Promise<void> => {
    await work.run(post<object>(`/api/table/${verb}`, {}, key));
    setBinOpen(true);
    await reload();
  };
  const rename = async (values: unknown): Promise<string | null> => {
    const reply = await post<object>('/api/table/rename', values, renaming?.key);
    if ('refused' in reply) return String(reply.refused);
    await reload();
    setRenaming(null);
    return null;
  };
  const show = ({ id }: TableSummary): void => {
    setFresh(id);
    void reload();
  };

  return (
    <>
      <div class="saved-heading">
        <h2 class="caps">Saved tables</h2>
        {mayCreate && <ImportTable work={work} onImported={show} />}
      </div>
      {work.refusal}
      <ul class="saved-tables">
        {tables.map((table) => (
          <li key={table.id} data-fresh={table.id === fresh}>
            <a href={tablePath(table.key)}>
              <b>{table.title}</b>
              <span class="dim">{table.round > 0 ? `Round ${table.round}` : 'No fight on'}</span>
              <span class="dim">{table.id === fresh ? 'Just imported' : WHEN.format(table.playedAt)}</span>
            </a>
            <IconButton label={`Rename ${table.title}`} onClick={() => setRenaming(table)}>
              <Pencil size={18} />
            </IconButton>
            <IconButton
              label={`Export ${table.title}`}
              disabled={work.busy}
              onClick={() => work.run(exportTable(table.key, table.title))}
            >
              <Download size={18} />
            </IconButton>
            <IconButton label={`Delete ${table.title}`} once onClick={() => change('delete', table)}>
              <Trash2 size={18} />
            </IconButton>
          </li>
        ))}
      </ul>
      {isHost && tables.length === 0 && <p class="dim">None yet. Every move is saved as it is made.</p>}
      {!isHost && <p class="dim">The host link, printed where Hexroad was started, lists every table.</p>}
      {deleted.length > 0 && (
        <details class="bin" open={binOpen} onToggle={({ currentTarget }) => setBinOpen(currentTarget.open)}>
          <summary>Deleted tables ({deleted.length})</summary>
          <ul class="rows">
            {deleted.map((table) => (
              <li key={table.id}>
                <span>
                  <b>{table.title}</b> <small>Last played {WHEN.format(table.playedAt)}</small>
                </span>
                <button
                  type="button"
                  class="small"
                  aria-label={`Restore ${table.title}`}
                  data-once
                  onClick={() => change('restore', table)}
                >
                  Restore
                </button>
                <EraseButton name={table.title} onErase={() => change('erase', table)} />
              </li>
            ))}
          </ul>
        </details>
      )}
      {renaming && (
        <FormDialog
          title="Rename the table"
          action="Rename"
          form={{ schema: NAME_FORM, initial: { name: renaming.title } }}
          onSubmit={rename}
          onClose={() => setRenaming(null)}
        />
      )}
    </>
  );
}
