import { ImageUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import type { Rulesets } from '../../engine/contract/ruleset';
import { ImportEncounter } from '../files/EncounterFiles';
import { Dialog } from '../parts/Dialog';
import { useFileDrop } from './file-drop';
import { NewEncounterDialog } from './NewEncounterDialog';

/** A file that cannot be read is left for New encounter to explain. */
const holdsZip = async (file: File): Promise<boolean> => (await file.slice(0, 2).text().catch(String)) === 'PK';

/** Opens New encounter with any file that is dropped on the page. At a table, a zip is taken for an encounter's file. */
export function MapDrop({ rulesets, session }: { rulesets: Rulesets; session?: Session }): JSX.Element | null {
  const [file, setFile] = useState<File | null>(null);
  const [isZip, setIsZip] = useState(false);
  const hovering = useFileDrop(async (dropped) => {
    setIsZip(await holdsZip(dropped));
    setFile(dropped);
  });
  if (file && session && isZip)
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
      <ImageUp size={40} /> {session ? 'Drop a map or an encounter file' : 'Drop a map to make an encounter of it'}
    </div>
  ) : null;
}
