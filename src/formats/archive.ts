import { ReadableStream as Stream } from 'node:stream/web';
import {
  configure,
  ERR_BAD_FORMAT,
  ERR_EOCDR_NOT_FOUND,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core.js';
import { CorruptFileError } from './corrupt-file';
import { hasMark } from './picture-file';

// Node packs and unpacks on its own threads.
configure({ useWebWorkers: false });

export interface Member {
  name: string;
  size: number;
  /** Throws `CorruptFileError` unless it unpacks to exactly its stated size and checksum. */
  unpack(): Promise<Uint8Array>;
}

export const isZip = (bytes: Uint8Array): boolean => hasMark(bytes, 'PK');

export async function membersOf(bytes: Uint8Array): Promise<Member[]> {
  // The library counts on `slice` to copy, which a Buffer's does not.
  const reader = new Uint8ArrayReader(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length));
  // Zip programs differ in their headers. The checksums decide, and no name is used as a path.
  const entries = await new ZipReader(reader, { checkCrc32: true, strictness: 'tolerant' })
    .getEntries()
    .catch(({ message }: Error) => {
      const isCut = message === ERR_EOCDR_NOT_FOUND || message === ERR_BAD_FORMAT;
      throw new CorruptFileError(isCut ? 'it is cut short' : `its list of contents is broken (${message})`);
    });
  return entries.flatMap((entry) => (entry.directory ? [] : memberOf(entry)));
}

const memberOf = (entry: FileEntry): Member => ({
  name: entry.filename,
  size: entry.uncompressedSize,
  unpack: () =>
    entry.getData(new Uint8ArrayWriter()).catch(({ message }: Error) => {
      throw new CorruptFileError(`${entry.filename} does not unpack to what was packed (${message})`);
    }),
});

/** Packs one member after another. */
export class ArchiveWriter {
  readonly pieces: Uint8Array[] = [];
  packedBytes = 0;
  unpackedBytes = 0;
  private readonly zip = new ZipWriter(
    new WritableStream<Uint8Array>({
      write: (piece): void => {
        this.pieces.push(piece);
        this.packedBytes += piece.length;
      },
    }),
    { zip64: false },
  );

  async add(name: string, parts: AsyncIterable<Uint8Array> | Uint8Array[], way: 'deflate' | 'store'): Promise<void> {
    const entry = await this.zip.add(name, Stream.from(parts) as ReadableStream, way === 'store' ? { level: 0 } : {});
    this.unpackedBytes += entry.uncompressedSize;
  }

  async end(): Promise<void> {
    await this.zip.close();
  }
}
