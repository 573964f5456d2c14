import { promisify } from 'node:util';
import { constants, deflate } from 'node:zlib';
import type { Put } from '../engine/store/records';
import { pack, wallIn } from '../protocol/parts';

/** A part is about 8 kB at most, so that even on a weak link one arrives well within a watchdog's patience. */
const WALLS_A_PART = 500;
/** Other records count as one wall for each so many characters of JSON. */
const CHARACTERS_A_WALL = 100;

const deflated = promisify(deflate);

/** By its first record. The screens at a table are mostly sent the same parts. */
const packed = new WeakMap<object, { puts: Put[]; bytes: Promise<Uint8Array<ArrayBuffer>> }>();

export function* partsOf(puts: readonly Put[]): Generator<Put[]> {
  let [start, weight] = [0, 0];
  for (const [i, put] of puts.entries()) {
    weight += wallIn(put) || !put.after ? 1 : Math.ceil(JSON.stringify(put.after).length / CHARACTERS_A_WALL);
    if (weight < WALLS_A_PART && i < puts.length - 1) continue;
    yield puts.slice(start, i + 1);
    [start, weight] = [i + 1, 0];
  }
}

const isSame = (a: Put, b?: Put): boolean => a.after === b?.after && a.id === b.id && a.kind === b.kind;

export function bytesOf(puts: Put[]): Promise<Uint8Array<ArrayBuffer>> {
  const first = puts[0]?.after ?? {};
  const known = packed.get(first);
  if (known?.puts.length === puts.length && puts.every((put, i) => isSame(put, known.puts[i]))) return known.bytes;
  // Short runs of digits match only by chance, and this strategy does not waste bits on them.
  const bytes = deflated(JSON.stringify(pack(puts)), { strategy: constants.Z_FILTERED });
  packed.set(first, { puts, bytes });
  return bytes;
}
