import { Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Refusal } from '../../engine/store/refusal';
import type { EncounterSummary, Encounters } from '../../protocol/encounters';
import { FileButton } from './buttons';
import { downloadByTicket, type Exported } from './download';
import { useImport } from './importing';
import { useWork } from './work';

/** `Work.run` shows its refusal or its warning. */
export const exportEncounter = (
  key: string,
  { id, name }: Pick<EncounterSummary, 'id' | 'name'>,
): Promise<Exported | Refusal> =>
  downloadByTicket('/api/table/encounters/export', { id }, key, `${name}.encounter.zip`);

interface Props {
  tableKey: string;
  /** One that was dropped, to import at once. */
  file?: File;
  onAdded(encounters: Encounters): void;
}

/** A button, and after it the reason for any refusal. */
export function ImportEncounter({ tableKey, file, onAdded }: Props): JSX.Element {
  const work = useWork();
  const { send, progress } = useImport<Encounters>(work, '/api/table/encounters/import', tableKey);
  const take = async (chosen: File): Promise<void> => {
    const encounters = await send(chosen);
    if (encounters) onAdded(encounters);
  };
  useEffect(() => void (file && take(file)), [file]);
  return (
    <>
      {progress ?? (
        <FileButton label="Encounter file" onFiles={([chosen]) => take(chosen)}>
          <Upload size={18} /> Import an encounter
        </FileButton>
      )}
      {work.refusal}
    </>
  );
}
