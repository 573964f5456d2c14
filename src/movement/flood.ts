import type { Lattice } from './lattice';

export const UNREACHED = 255;

/** In cells. Crossing no more than this of an area, such as a crack between two others, is not entering it. */
const BRUSH = 1;

export interface Flood {
  /** For each node, the fewest areas that are entered on the way to it. */
  entries: Uint8Array;
  /** The node before it on that way, or −1 for the start. */
  before: Int32Array;
  /** For each area that is reached, the first of its nodes to be. */
  firsts: Map<number, number>;
}

/** Spreads from a node over those whose `blocked` is 0, as far as `maxEntries` changes of area allow. */
export function floodFrom(
  { size, columns, spacing }: Lattice,
  start: number,
  { blocked, areas }: { blocked: Int32Array; areas: Int32Array },
  maxEntries: number,
): Flood {
  const entries = new Uint8Array(size).fill(UNREACHED);
  const before = new Int32Array(size);
  const firsts = new Map<number, number>();
  /** How many more steps from a node may change area for nothing. */
  const grace = new Uint8Array(size);
  const queue = new Int32Array(size);
  let [head, tail, count] = [0, 0, 0];
  let borders: [from: number, to: number][] = start < 0 ? [] : [[-1, start]];

  const reach = (from: number, node: number, steps: number): void => {
    entries[node] = count;
    before[node] = from;
    grace[node] = steps;
    queue[tail++] = node;
    if (areas[node] !== areas[from] && !firsts.has(areas[node] as number)) firsts.set(areas[node] as number, node);
  };
  const step = (from: number, node: number): void => {
    if (entries[node] !== UNREACHED || blocked[node] !== 0) return;
    const left = grace[from] as number;
    if (left > 0 || areas[node] === areas[from]) reach(from, node, Math.max(0, left - 1));
    else borders.push([from, node]);
  };

  for (; count <= maxEntries; count++) {
    for (const [from, node] of borders) if (entries[node] === UNREACHED) reach(from, node, Math.ceil(BRUSH / spacing));
    borders = [];
    while (head < tail) {
      const node = queue[head++] as number;
      const column = node % columns;
      if (column > 0) step(node, node - 1);
      if (column < columns - 1) step(node, node + 1);
      if (node >= columns) step(node, node - columns);
      if (node < size - columns) step(node, node + columns);
    }
  }
  return { entries, before, firsts };
}
