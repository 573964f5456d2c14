import type { Ruleset, Rulesets } from '../../engine/contract/ruleset';
import { type Kind, type Put, TABLE } from '../../engine/store/records';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { SaveChecker } from '../check-save';
import { CorruptFileError } from '../corrupt-file';
import { picturesIn } from '../picture-uses';
import { type Checkpoint, onTableAt, type SavedRecord, type SavePart } from '../save';
import { upgradePart } from '../upgrade';
import { rulesNamed } from '../vehicle-file';
import { headingOfEncounter, partsOfEncounter } from './encounter-file';
import { type FileKind, LISTS } from './layout';
import { inShortEntries } from './lines';
import { RefusedFile, type SavedFile, withSavedFile } from './saved-file';
import { headingOfTable, partsOfTable, rulesOfTable } from './table-file';

export async function rulesOf(file: SavedFile, rulesets: Rulesets): Promise<Ruleset> {
  const id = file.kind === 'table' ? await rulesOfTable(file) : headingOfEncounter(file).ruleset;
  const ruleset = rulesNamed(rulesets, id);
  if ('refused' in ruleset) throw new RefusedFile(ruleset.refused);
  return ruleset;
}

export const bytesOfLists = (file: SavedFile): number =>
  LISTS[file.kind].reduce((total, list) => total + file.member(`${list}.jsonl`).size, 0);

/** A file's game in the latest format. Each part is sound in itself, but the game is not until the last has been read. */
export async function* checkedParts(
  file: SavedFile,
  ruleset: Ruleset,
  onProgress?: (share: number) => void,
): AsyncGenerator<SavePart> {
  const isTable = file.kind === 'table';
  const checker = new SaveChecker(ruleset, isTable ? headingOfTable(file).stepsDone : 0, isTable ? 'table' : 'file');
  const total = bytesOfLists(file);
  let read = 0;
  const onRead = (bytes: number): void => {
    read += bytes;
    onProgress?.(Math.min(1, read / total));
  };
  for await (const old of (isTable ? partsOfTable : partsOfEncounter)(file, onRead)) {
    const part = upgraded(old, ruleset, file.version);
    checker.take(part);
    if ('entry' in part) for (const entry of inShortEntries(part.entry)) yield { entry };
    else yield part;
  }
  checker.end();
}

/** Migrations do not check their input, so one that throws has been given a corrupt file. */
function upgraded(part: SavePart, { id }: Ruleset, version: number): SavePart {
  try {
    return upgradePart(part, id, version);
  } catch {
    throw new CorruptFileError(`its records are not those of format ${version}`);
  }
}

/** A file that has been read through and checked, without the bulk of it. */
export interface Overview {
  kind: FileKind;
  /** An encounter file's is the name of the encounter. */
  title: string;
  ruleset: Ruleset;
  /** What is on the table, without the log. */
  records: Put[];
  /** The names of those in the list, in order. */
  encounters: string[];
  checkpoints: Checkpoint[];
  pictures: number;
}

const OF_EVERY_ENCOUNTER: readonly Kind[] = ['listing', 'scene'];

export const overviewOf = (path: string, rulesets: Rulesets): Promise<Overview | Refusal> =>
  withSavedFile(path, null, async (file) => {
    const ruleset = await rulesOf(file, rulesets);
    const [kept, checkpoints, pictures] = [[] as SavedRecord[], [] as Checkpoint[], new Set<string>()];
    let onTable: string | undefined;
    for await (const part of checkedParts(file, ruleset)) {
      for (const id of picturesIn(JSON.stringify(part))) pictures.add(id);
      if ('checkpoint' in part) checkpoints.push(part.checkpoint);
      if (!('record' in part) || part.record.until || part.record.kind === 'log') continue;
      const { record } = part;
      if (record.kind === 'game' && record.holder === TABLE) onTable = record.after?.encounter;
      if ([TABLE, onTable].includes(record.holder) || OF_EVERY_ENCOUNTER.includes(record.kind)) kept.push(record);
    }
    for (const id of pictures) await file.picture(id);
    const names = new Map(kept.flatMap((put) => (put.kind === 'scene' ? [[put.holder, put.after?.name ?? '']] : [])));
    const encounters = kept
      .flatMap((put) =>
        put.kind === 'listing' && put.after?.deleted === false ? { ...put.after, id: put.holder } : [],
      )
      .sort((a, b) => a.number - b.number)
      .map(({ id }) => names.get(id) as string);
    const title = file.kind === 'table' ? headingOfTable(file).title : (encounters[0] as string);
    return {
      kind: file.kind,
      title,
      ruleset,
      records: onTableAt(kept),
      encounters,
      checkpoints,
      pictures: pictures.size,
    };
  });

/** The records of one of the encounters in a file's list, as they now stand. */
export const encounterIn = (path: string, ruleset: Ruleset, id: string): Promise<Put[] | Refusal> =>
  withSavedFile(path, null, async (file) => {
    const records: Put[] = [];
    for await (const part of checkedParts(file, ruleset))
      if ('record' in part && part.record.holder === id && !part.record.until) records.push(part.record);
    const isListed = records.some((put) => put.kind === 'listing' && put.after?.deleted === false);
    return isListed ? records : refuse('The file has no such encounter.');
  });
