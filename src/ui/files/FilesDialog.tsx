import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fogOf } from '../../engine/visibility/fog';
import { type TableSummary, tablePath } from '../../protocol/home';
import { playersNameOf } from '../../world/scene';
import type { DialogProps } from '../gm/dialogs';
import { Dialog } from '../parts/Dialog';
import { Checkpoints } from './Checkpoints';
import { download, exportTable, saveFile } from './download';
import { ImportTable } from './ImportTable';
import { mapPicture } from './map-picture';
import { useWork } from './work';

export function FilesDialog({ session, board, onClose }: DialogProps): JSX.Element {
  const { view, key } = session;
  const title = session.table.value?.title ?? '';
  const [history, setHistory] = useState(true);
  const [imported, setImported] = useState<TableSummary | null>(null);
  const work = useWork();
  const keepsSecrets =
    fogOf(view).mode !== 'off' ||
    view.all('unit').some(({ hidden, present }) => hidden && present) ||
    view.all('annotation').some((each) => each.private);

  const saveMap = async (secrets: boolean): Promise<object> => {
    const png = await mapPicture(view, board.ruleset, secrets);
    if (png instanceof Blob) saveFile(png, `${secrets ? `${view.scene.name} (GM)` : playersNameOf(view.scene)}.png`);
    return png;
  };
  const saveLog = (secrets: boolean): Promise<object> =>
    download('/api/table/log', { secrets }, key, `${title} log${secrets ? ' (GM)' : ''}.txt`);
  const saver = (label: string, what: string, save: () => Promise<object>): JSX.Element => (
    <button type="button" aria-label={`${what}: ${label}`} disabled={work.busy} onClick={() => work.run(save())}>
      <Download size={18} /> {label}
    </button>
  );

  return (
    <Dialog title="Checkpoints and files" onClose={onClose}>
      <Checkpoints session={session} onReturned={onClose} />
      <section class="file-group" aria-label="Table">
        <h3 class="caps">The whole table, with no keys</h3>
        <div class="button-row">
          {saver('Export', 'Table', () => exportTable(key, title, history))}
          <ImportTable work={work} onImported={setImported} />
        </div>
        <label class="check">
          <input type="checkbox" checked={history} onChange={() => setHistory(!history)} /> Export the undo history too
        </label>
        {imported && (
          <p role="status">
            Imported as a new table: <a href={tablePath(imported.key)}>open {imported.title}</a>
          </p>
        )}
      </section>
      <section class="file-group" aria-label="Map">
        <h3 class="caps">The map, as a PNG</h3>
        <div class="button-row">
          {saver(keepsSecrets ? 'As the players see it' : 'The whole map', 'Map', () => saveMap(false))}
          {keepsSecrets && saver('As the GM sees it', 'Map', () => saveMap(true))}
        </div>
      </section>
      <section class="file-group" aria-label="Log">
        <h3 class="caps">The log, as text</h3>
        <div class="button-row">
          {saver('For the players', 'Log', () => saveLog(false))}
          {saver('With secret lines', 'Log', () => saveLog(true))}
        </div>
      </section>
      <footer class="files-status">
        {work.busy && <p class="dim">Working…</p>}
        {work.refusal}
      </footer>
    </Dialog>
  );
}
