import { Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { TableSummary } from '../../protocol/home';
import { keepTableKey } from '../home/keyring';
import { type Progress, upload } from '../prep/upload';
import { FileButton } from './buttons';
import type { Work } from './work';

interface Props {
  work: Work;
  onImported(table: TableSummary): void;
}

export function ImportTable({ work, onImported }: Props): JSX.Element {
  const [progress, setProgress] = useState<Progress | null>(null);
  const cancel = useRef<AbortController>(null);
  useEffect(() => () => cancel.current?.abort(), []);
  const send = async ([file]: [File, ...File[]]): Promise<void> => {
    cancel.current = new AbortController();
    setProgress({ stage: 'sending', share: 0 });
    const options = { signal: cancel.current.signal, onProgress: setProgress };
    const table = await work.run(upload<TableSummary>('/api/tables/import', file, options));
    setProgress(null);
    if (!table) return;
    keepTableKey(table.id, table.key);
    onImported(table);
  };
  return progress ? (
    <span class="importing">
      <label>
        {progress.stage === 'sending' ? 'Sending' : 'Reading'}
        <progress {...(progress.share > 0 && { value: progress.share })} />
      </label>
      <button type="button" class="small" onClick={() => cancel.current?.abort()}>
        Cancel
      </button>
    </span>
  ) : (
    <FileButton label="Table file" onFiles={send}>
      <Upload size={18} /> Import a table
    </FileButton>
  );
}
