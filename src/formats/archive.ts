import { Inflate, strFromU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { pace } from './pace';

// Zip files. fflate's own readers trust a member's stated size and skip its checksum, so the directory is read here.

/** The message says what is wrong with a file, as the end of a sentence. */
export class Damage extends Error {}

export interface Member {
  name: string;
  size: number;
  /** Throws `Damage` unless it unpacks to exactly its stated size and checksum. */
  unpack(): Promise<Uint8Array>;
}

const END_MARK = 0x06054b50;
const MEMBER_MARK = 0x02014b50;
const LONGEST_TAIL = 22 + 0xffff;
const STORED = 0;
const DEFLATED = 8;
/** Deflate can swell a piece a thousandfold, so this bounds what is made before the size is checked. */
const PIECE_BYTES = 16 * 1024;

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

export function membersOf(bytes: Uint8Array): Member[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => (at >= 0 && at + 2 <= bytes.length ? view.getUint16(at, true) : 0);
  const long = (at: number): number => short(at) + short(at + 2) * 0x10000;
  let end = bytes.length - 22;
  while (long(end) !== END_MARK) {
    if (--end < bytes.length - LONGEST_TAIL) throw new Damage('it is cut short');
  }
  let at = long(end + 16);
  return Array.from({ length: short(end + 10) }, () => {
    if (long(at) !== MEMBER_MARK) throw new Damage('its list of contents is broken');
    const name = strFromU8(bytes.subarray(at + 46, at + 46 + short(at + 28)));
    const [method, checksum, size, header] = [short(at + 10), long(at + 16), long(at + 24), long(at + 42)];
    const start = header + 30 + short(header + 26) + short(header + 28);
    const packed = bytes.subarray(start, start + long(at + 20));
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
    return { name, size, unpack: () => unpack(name, packed, method, size, checksum) };
  });
}

async function unpack(
  name: string,
  packed: Uint8Array,
  method: number,
  size: number,
  checksum: number,
): Promise<Uint8Array> {
  if (method !== STORED && method !== DEFLATED) throw new Damage(`${name} is packed in a way other than deflate`);
  const [whole, rest] = [new Uint8Array(size), pace()];
  const summer = Object.assign(new ZipPassThrough(name), { ondata: () => {} });
  let filled = 0;
  const take = (piece: Uint8Array): void => {
    whole.set(piece, filled);
    filled += piece.length;
    summer.push(piece, filled === size);
  };
  const inflate = new Inflate(take);
  const corrupt = new Damage(`${name} does not unpack to what was packed`);
  try {
    for (let from = 0; from < packed.length; from += PIECE_BYTES) {
      const piece = packed.subarray(from, from + PIECE_BYTES);
      if (method === STORED) take(piece);
      else inflate.push(piece, from + PIECE_BYTES >= packed.length);
      await rest();
    }
  } catch {
    throw corrupt;
  }
  if (filled !== size || summer.crc >>> 0 !== checksum) throw corrupt;
  return whole;
}

/** Packs one member after another. */
export class ArchiveWriter {
  readonly pieces: Uint8Array[] = [];
  packedBytes = 0;
  unpackedBytes = 0;
  private readonly rest = pace();
  private readonly zip = new Zip((error, piece) => {
    if (error) throw error;
    this.pieces.push(piece);
    this.packedBytes += piece.length;
  });

  /** Pictures are packed already, so they are only stored. */
  async add(name: string, parts: Iterable<Uint8Array>, way: 'deflate' | 'store'): Promise<void> {
    const member = way === 'store' ? new ZipPassThrough(name) : new ZipDeflate(name, { level: 3 });
    this.zip.add(member);
    for (const part of parts) {
      this.unpackedBytes += part.length;
      for (let from = 0; from < part.length; from += 16 * PIECE_BYTES) {
        member.push(part.subarray(from, from + 16 * PIECE_BYTES));
        await this.rest();
      }
    }
    member.push(new Uint8Array(), true);
  }

  end(): void {
    this.zip.end();
  }
}
