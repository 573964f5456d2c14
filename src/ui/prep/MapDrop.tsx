import { ImageUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../client/connection/session';
import type { Rulesets } from '../../engine/contract/ruleset';
import { ImportEncounter } from '../files/EncounterFiles';
import { GarageDialog } from '../garage/GarageDialog';
import { hostKey } from '../home/keyring';
import { Dialog } from '../parts/Dialog';
import { useFileDrop } from './file-drop';
import { NewEncounterDialog } from './NewEncounterDialog';

/** A file that cannot be read is left for New encounter to explain. */
const holdsZip = async (file: File): Promise<boolean> => (await file.slice(0, 2).text().catch(String)) === 'PK';

/** Our own files name their format at the start. One whose keys have been sorted does so near the end. */
async function isForGarage(file: File): Promise<boolean> {
  const ends = await new Blob([file.slice(0, 20_000), file.slice(-20_000)]).text().catch(String);
  return /"format"\s*:\s*"hexroad-(game|road|vehicle)"/.test(ends);
}

/** Opens New encounter with a file that is dropped on the page, or the garage with one of its own. At a table, a zip is taken for an encounter's file. */
export function MapDrop({ rulesets, session }: { rulesets: Rulesets; session?: Session }): JSX.Element | null {
  const [file, setFile] = useState<File | null>(null);
  const [kind, setKind] = useState<'map' | 'zip' | 'garage'>('map');
  const hovering = useFileDrop(async (dropped) => {
    setKind((await holdsZip(dropped)) ? 'zip' : (await isForGarage(dropped)) ? 'garage' : 'map');
    setFile(dropped);
  });
  if (file && kind === 'garage')
    return (
      <GarageDialog
        rulesets={rulesets}
        gmKey={session?.key ?? hostKey()}
        view={session?.view}
        file={file}
        onClose={() => setFile(null)}
      />
    );
  if (file && session && kind === 'zip')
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
      <ImageUp size={40} /> {session ? 'Drop a map or an encounter file' : 'Drop a map, a game or a vehicle'}
    </div>
  ) : null;
}
