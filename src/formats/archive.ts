import type { FileHandle } from 'node:fs/promises';
import { Writable } from 'node:stream';
import { ReadableStream as Stream } from 'node:stream/web';
import {
  configure,
  ERR_BAD_FORMAT,
  ERR_EOCDR_NOT_FOUND,
  type FileEntry,
  Reader,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core.js';
import { MB } from '../world/file-size';
import { CorruptFileError } from './corrupt-file';
import { hasMark } from './picture-file';
import { yieldToEventLoop } from './yield';

// Zips, read from the disk and written to a stream, so that neither is ever whole in memory.

// Node packs and unpacks on its own threads.
configure({ useWebWorkers: false });

export const MAX_MEMBERS = 20_000;
/** The list of contents is the only thing that is read in one piece. */
const MAX_READ_BYTES = 20 * MB;

export interface Member {
  name: string;
  size: number;
  /** Throws `CorruptFileError` unless it unpacks to exactly its stated size and checksum, and never gives more. */
  pieces(): AsyncGenerator<Uint8Array>;
}

export const isZip = (bytes: Uint8Array): boolean => hasMark(bytes, 'PK');

class DiskReader extends Reader<FileHandle> {
  constructor(
    private readonly file: FileHandle,
    size: number,
  ) {
    super(file);
    this.size = size;
  }

  override async readUint8Array(from: number, length: number): Promise<Uint8Array> {
    const wanted = Math.max(0, Math.min(length, this.size - from));
    if (wanted > MAX_READ_BYTES) throw new Error('it is too long');
    const { buffer, bytesRead } = await this.file.read(new Uint8Array(wanted), 0, wanted, from);
    return buffer.subarray(0, bytesRead);
  }
}

export async function membersOf(file: FileHandle, size: number): Promise<Member[]> {
  // Zip programs differ in their headers. The checksums decide, and no name is used as a path.
  const zip = new ZipReader(new DiskReader(file, size), { checkCrc32: true, strictness: 'tolerant' });
  const members: Member[] = [];
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (!entry.directory) members.push(memberOf(entry));
      if (members.length > MAX_MEMBERS) throw new Error('it is too long');
      await yieldToEventLoop();
    }
  } catch (error) {
    const { message } = error as Error;
    const isCut = message === ERR_EOCDR_NOT_FOUND || message === ERR_BAD_FORMAT;
    throw new CorruptFileError(isCut ? 'it is cut short' : `its list of contents is broken (${message})`);
  }
  return members;
}

const memberOf = (entry: FileEntry): Member => ({
  name: entry.filename,
  size: entry.uncompressedSize,
  async *pieces() {
    let fail: (error: unknown) => void;
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
      start(controller): void {
        fail = (error): void => controller.error(error);
      },
    });
    const unpacking = entry.getData(writable);
    // A bad header fails before anything is piped, and would leave the stream open.
    unpacking.catch((error) => fail(error));
    let left = entry.uncompressedSize;
    try {
      for await (const piece of readable as Stream<Uint8Array>) {
        left -= piece.length;
        if (left < 0) break;
        yield piece;
      }
      if (left !== 0) throw new Error('its size is wrong');
      await unpacking;
    } catch (error) {
      throw new CorruptFileError(`${entry.filename} does not unpack to what was packed (${(error as Error).message})`);
    }
  },
});

export async function unpackWhole(member: Member, maxMb: number): Promise<Buffer> {
  if (member.size > maxMb * MB) throw new CorruptFileError(`${member.name} is over the limit of ${maxMb} MB`);
  const whole = Buffer.alloc(member.size);
  let filled = 0;
  for await (const piece of member.pieces()) {
    whole.set(piece, filled);
    filled += piece.length;
  }
  return whole;
}

export interface NewMember {
  name: string;
  size: number;
  way: 'deflate' | 'store';
  pieces(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Ends the stream. Knowing each size, the library uses zip64 only where it must. */
export async function writeArchive(members: readonly NewMember[], to: Writable): Promise<void> {
  const zip = new ZipWriter(Writable.toWeb(to) as WritableStream);
  for (const { name, size, way, pieces } of members) {
    const source = { readable: Stream.from(pieces()) as ReadableStream, size };
    await zip.add(name, source, way === 'store' ? { level: 0 } : {});
  }
  await zip.close();
}
