import type { Entry } from '../../engine/store/journal';
import { MB } from '../../world/file-size';
import { CorruptFileError } from '../corrupt-file';

// Lists of JSON with an item to a line, so that they can be read and written a little at a time.

/** Far longer than any record. */
export const MAX_LINE_MB = 32;
/** In letters. An entry that is longer is written as several. */
export const LONG_ENTRY = 500_000;
/** Far deeper than any record, and far short of what SQLite and the call stack can take. */
const MAX_DEPTH = 64;
const NEWLINE = 0x0a;

const decoder = new TextDecoder();

/** Each with its line end. */
export function* linesOfWhole(bytes: Uint8Array): Generator<Uint8Array> {
  for (let from = 0; from < bytes.length; ) {
    const to = bytes.indexOf(NEWLINE, from) + 1 || bytes.length;
    yield bytes.subarray(from, to);
    from = to;
  }
}

export async function* linesOf(pieces: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  let [begun, length] = [[] as Uint8Array[], 0];
  for await (const piece of pieces)
    for (const part of linesOfWhole(piece)) {
      begun.push(part);
      length += part.length;
      if (length > MAX_LINE_MB * MB)
        throw new CorruptFileError(`a line of ${name} is over the limit of ${MAX_LINE_MB} MB`);
      if (part.at(-1) !== NEWLINE) continue;
      yield begun.length === 1 ? part : Buffer.concat(begun);
      [begun, length] = [[], 0];
    }
  if (length > 0) yield Buffer.concat(begun);
}

/** An editor may leave one at the end of a file. */
export const isBlank = (line: Uint8Array): boolean => line.length < 100 && decoder.decode(line).trim() === '';

export function jsonIn(bytes: Uint8Array, where: string): unknown {
  let json: unknown;
  try {
    json = JSON.parse(decoder.decode(bytes));
  } catch {
    throw new CorruptFileError(`${where} is not JSON`);
  }
  if (isDeeperThan(MAX_DEPTH, json)) throw new CorruptFileError(`${where} is nested too deeply`);
  return json;
}

const isDeeperThan = (depth: number, value: unknown): boolean =>
  value instanceof Object && (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

/** Entries of one step that together do what this one does. A short one stays as it is. */
export function* inShortEntries(entry: Entry): Generator<Entry> {
  let [piece, letters] = [{ ...entry, changes: [] } as Entry, 0];
  for (const change of entry.changes) {
    if (letters > LONG_ENTRY) {
      yield piece;
      [piece, letters] = [{ ...entry, changes: [], events: [] }, 0];
    }
    piece.changes.push(change);
    letters += JSON.stringify(change).length;
  }
  yield piece;
}
