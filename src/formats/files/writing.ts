import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { Writable } from 'node:stream';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { type Art, pictureIn } from '../../world/art';
import { GB, MAX_ARCHIVE_GB, MB } from '../../world/file-size';
import type { Backdrop } from '../../world/scene';
import { MAX_MEMBERS, type NewMember, writeArchive } from '../archive';
import { SAVE_VERSION } from '../migrations';
import { picturesIn } from '../picture-uses';
import { yieldToEventLoop } from '../yield';
import { type FileKind, formatName, headingName, LISTS, type ListName, MAX_ENCOUNTER_MB, PICTURES } from './layout';

// A file is gone through twice: once to learn whether it could be imported again, and once to write it.

export interface Contents {
  kind: FileKind;
  heading: object;
  /** A list's items, as JSON. It is called twice, and must give the same. */
  lines(list: ListName): Iterable<string>;
  /** Where a picture's file is kept. */
  pathOf(picture: string): string | undefined;
}

export interface Packing {
  /** For each picture that is lost or spoilt, the records that used it, as JSON. The file is written without it. */
  missing: Map<string, string[]>;
  write(to: Writable): Promise<void>;
}

const PIECE_LETTERS = 64_000;
/** More than a member's headers, and a fraction more than deflate can add to it. */
const OVERHEAD = { bytes: 1000, share: 0.001 };
const STAND_IN: Art = 'car';

/** Its size, or null unless it is whole. */
async function measurePicture(path: string | undefined, id: string): Promise<number | null> {
  if (!path) return null;
  const [hash, file] = [createHash('sha256'), createReadStream(path)];
  try {
    for await (const piece of file) hash.update(piece);
  } catch {
    return null;
  }
  return hash.digest('hex') === id ? file.bytesRead : null;
}

/** A map without its picture has its walls drawn, and a unit has a drawing. */
function withoutPictures(line: string, missing: ReadonlyMap<string, unknown>): string {
  if (missing.size === 0 || !picturesIn(line).some((id) => missing.has(id))) return line;
  return JSON.stringify(JSON.parse(line), (key, value) => {
    if (key === 'backdrop' && missing.has((value as Backdrop).id)) return undefined;
    return key === 'art' && missing.has(pictureIn(value)?.id ?? '') ? STAND_IN : value;
  });
}

async function* piecesOf(lines: Iterable<string>, missing: Packing['missing']): AsyncGenerator<Uint8Array> {
  let text = '';
  for (const line of lines) {
    text += `${withoutPictures(line, missing)}\n`;
    if (text.length < PIECE_LETTERS) continue;
    yield Buffer.from(text);
    text = '';
    await yieldToEventLoop();
  }
  yield Buffer.from(text);
}

/** It is refused only if it would be over a limit of the import. */
export async function pack(contents: Contents, maxBytes = MAX_ARCHIVE_GB * GB): Promise<Packing | Refusal> {
  const { kind, heading, lines, pathOf } = contents;
  const top = Buffer.from(
    `${JSON.stringify({ format: formatName(kind), version: SAVE_VERSION, ...heading }, null, 2)}\n`,
  );
  const members: NewMember[] = [{ name: headingName(kind), size: top.length, way: 'store', pieces: () => [top] }];
  const [pictures, missing] = [new Map<string, NewMember>(), new Map<string, string[]>()];
  const notePicture = async (id: string): Promise<void> => {
    const path = pathOf(id);
    const size = await measurePicture(path, id);
    if (size === null) missing.set(id, []);
    // Pictures are packed already.
    else pictures.set(id, { name: PICTURES + id, size, way: 'store', pieces: () => createReadStream(path as string) });
  };
  for (const list of LISTS[kind]) {
    let [size, yieldedAt] = [0, 0];
    for (const line of lines(list)) {
      for (const id of picturesIn(line)) {
        if (!pictures.has(id) && !missing.has(id)) await notePicture(id);
        if (list === 'records') missing.get(id)?.push(line);
      }
      size += Buffer.byteLength(withoutPictures(line, missing)) + 1;
      if (size - yieldedAt < PIECE_LETTERS) continue;
      yieldedAt = size;
      await yieldToEventLoop();
    }
    members.push({ name: `${list}.jsonl`, size, way: 'deflate', pieces: () => piecesOf(lines(list), missing) });
  }
  const all = [...members, ...pictures.values()];
  return whyNotPack(kind, all, maxBytes) ?? { missing, write: (to) => writeArchive(all, to) };
}

function whyNotPack(kind: FileKind, members: readonly NewMember[], maxBytes: number): Refusal | null {
  const bytesOf = (start: string): number =>
    members.reduce((total, { name, size }) => (name.startsWith(start) ? total + size : total), 0);
  if (kind === 'encounter' && bytesOf('records') > MAX_ENCOUNTER_MB * MB)
    return refuse(`This encounter’s records are over the limit of ${MAX_ENCOUNTER_MB} MB. Export the whole table.`);
  const spare = members.length * OVERHEAD.bytes + bytesOf('') * OVERHEAD.share;
  if (members.length <= MAX_MEMBERS && bytesOf('') + spare <= maxBytes) return null;
  const inWords = (bytes: number): string => `${Number((bytes / GB).toPrecision(3))} GB`;
  const cause =
    members.length > MAX_MEMBERS
      ? `has too many pictures for one file, which holds ${MAX_MEMBERS} members`
      : `is over the limit of ${inWords(maxBytes)} a file: its pictures take ${inWords(bytesOf(PICTURES))}, ` +
        `and its encounters and checkpoints ${inWords(bytesOf('records'))}`;
  return refuse(
    bytesOf('history') > 0
      ? `This table ${cause}, with ${inWords(bytesOf('history'))} of undo history. Try without the history, which also leaves out deleted encounters.`
      : `This ${kind} ${cause}. Export some encounters one by one, and delete them and the checkpoints that hold them.`,
  );
}
