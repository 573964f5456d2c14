import { Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import type { TableSummary } from '../../protocol/home';
import { keepTableKey } from '../home/keyring';
import { FileButton } from './buttons';
import { useImport } from './importing';
import type { Work } from './work';

interface Props {
  work: Work;
  onImported(table: TableSummary): void;
}

export function ImportTable({ work, onImported }: Props): JSX.Element {
  const { send, progress } = useImport<TableSummary>(work, '/api/tables/import');
  const take = async ([file]: [File, ...File[]]): Promise<void> => {
    const table = await send(file);
    if (!table) return;
    keepTableKey(table.id, table.key);
    onImported(table);
  };
  return (
    progress ?? (
      <FileButton label="Table file" onFiles={take}>
        <Upload size={18} /> Import a table
      </FileButton>
    )
  );
}
