import { open } from 'node:fs/promises';
import { z } from 'zod';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { GB, MAX_ARCHIVE_GB, MAX_FILE_MB } from '../../world/file-size';
import { isZip, type Member, membersOf, unpackWhole } from '../archive';
import { CorruptFileError, checked } from '../corrupt-file';
import { pictureIdOf } from '../picture-file';
import { refuseNewer } from '../upgrade';
import { isVehicleFile } from '../vehicle-file';
import { FILE_KINDS, type FileKind, formatName, headingName, PICTURES } from './layout';
import { jsonIn } from './lines';

/** A table file or an encounter file that is open. Its methods throw `CorruptFileError`. */
export interface SavedFile {
  kind: FileKind;
  version: number;
  /** In bytes, unpacked. */
  size: number;
  /** Only its format and version have been checked. */
  heading: unknown;
  member(name: string): Member;
  picture(id: string): Promise<Uint8Array>;
}

const MAX_HEADING_MB = 1;
const NAMES = { table: 'a table file', encounter: 'an encounter file' };

const ELSEWHERE = {
  table: refuse('That file holds a whole table, not one encounter. Use Import a table, on the home page.'),
  encounter: refuse(
    'That file holds one encounter, not a table. Open a table with the same rules, and import it under Encounters.',
  ),
};

/** Ends the reading of a file that is not damaged, but cannot be used. */
export class RefusedFile extends Error {}

/** Opens a file for as long as `work` takes. Without `wanted`, it may be of either kind. */
export async function withSavedFile<Result>(
  path: string,
  wanted: FileKind | null,
  work: (file: SavedFile) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  const handle = await open(path);
  let kind = wanted ?? 'table';
  try {
    const { size } = await handle.stat();
    const { buffer, bytesRead } = await handle.read();
    const unfit = whyNotOpen(buffer.subarray(0, bytesRead), size, kind);
    if (unfit) return unfit;
    const members = await membersOf(handle, size);
    const [found] = FILE_KINDS.flatMap((each) => headingsIn(members, each));
    if (!found) return refuse(`That zip is not ${NAMES[kind]}: it has no ${headingName(kind)}.`);
    if (wanted && found.kind !== wanted) return ELSEWHERE[found.kind];
    kind = found.kind;
    const file = await fileOf(kind, found.member, members);
    if (file.size > MAX_ARCHIVE_GB * GB)
      return refuse(`That file unpacks to more than the limit of ${MAX_ARCHIVE_GB} GB.`);
    return refuseNewer(`That ${kind}`, file.version) ?? (await work(file));
  } catch (error) {
    if (error instanceof CorruptFileError) return refuse(`That ${kind} file is damaged: ${error.message}.`);
    if (error instanceof RefusedFile) return refuse(error.message);
    throw error;
  } finally {
    await handle.close();
  }
}

function whyNotOpen(start: Uint8Array, size: number, kind: FileKind): Refusal | null {
  if (size === 0) return refuse('That file is empty.');
  if (isVehicleFile(start))
    return refuse(`That file holds a vehicle, not ${NAMES[kind].replace(' file', '')}. Import it in the garage.`);
  return isZip(start) ? null : refuse(`That is not ${NAMES[kind]}, which is a zip that Hexroad has exported.`);
}

/** One that was unpacked and packed again has everything inside a folder. */
const headingsIn = (members: readonly Member[], kind: FileKind): { kind: FileKind; member: Member }[] =>
  members.filter(({ name }) => `/${name}`.endsWith(`/${headingName(kind)}`)).map((member) => ({ kind, member }));

async function fileOf(kind: FileKind, first: Member, members: readonly Member[]): Promise<SavedFile> {
  const folder = first.name.slice(0, -headingName(kind).length);
  const byName = new Map(members.map((each) => [each.name, each]));
  const member = (name: string): Member => {
    const found = byName.get(folder + name);
    if (!found) throw new CorruptFileError(`${name} is missing`);
    return found;
  };
  const picture = async (id: string): Promise<Uint8Array> => {
    const bytes = await unpackWhole(member(PICTURES + id), MAX_FILE_MB);
    if ((await pictureIdOf(bytes)) === id) return bytes;
    throw new CorruptFileError(`${PICTURES}${id} is not the picture that it was`);
  };
  const heading = jsonIn(await unpackWhole(first, MAX_HEADING_MB), headingName(kind));
  // There were no encounter files in format 1.
  const stamp = z.object({ format: z.literal(formatName(kind)), version: z.int().min(kind === 'table' ? 1 : 2) });
  const size = members.reduce((total, each) => total + each.size, 0);
  return { kind, version: checked(stamp, heading, headingName(kind)).version, size, heading, member, picture };
}
