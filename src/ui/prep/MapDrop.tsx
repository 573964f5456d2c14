import { ImageUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import type { Rulesets } from '../../engine/contract/ruleset';
import { ImportEncounter } from '../files/EncounterFiles';
import { Dialog } from '../parts/Dialog';
import { useFileDrop } from './file-drop';
import { NewEncounterDialog } from './NewEncounterDialog';

/** Opens New encounter with any file that is dropped on the page. At a table, a zip is taken for an encounter's file. */
export function MapDrop({ rulesets, session }: { rulesets: Rulesets; session?: Session }): JSX.Element | null {
  const [file, setFile] = useState<File | null>(null);
  const hovering = useFileDrop(setFile);
  if (file && session && /\.zip$/i.test(file.name))
    return (
      <Dialog title={file.name} onClose={() => setFile(null)}>
        <ImportEncounter
          tableKey={session.key}
          file={file}
          onAdded={({ added = null }) => session.visit(added).then(() => setFile(null))}
        />
      </Dialog>
    );
  if (file)
    return <NewEncounterDialog rulesets={rulesets} session={session} file={file} onClose={() => setFile(null)} />;
  return hovering ? (
    <div class="map-drop">
      <ImageUp size={40} /> Drop a map to make an encounter of it
    </div>
  ) : null;
}
