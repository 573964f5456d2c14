import Flatbush from 'flatbush';
import type { Box } from './polygon';

/** Finds the things whose boxes meet a box. */
export type BoxIndex<Item> = (box: Box) => Item[];

export function indexByBox<Item extends { box: Box }>(items: readonly Item[]): BoxIndex<Item> {
  // Flatbush refuses to be empty.
  if (items.length === 0) return () => [];
  const tree = new Flatbush(items.length);
  for (const { box } of items) tree.add(box.left, box.top, box.right, box.bottom);
  tree.finish();
  return ({ left, top, right, bottom }) => tree.search(left, top, right, bottom).map((i) => items[i] as Item);
}
