import { createReadStream, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PICTURES, pictureIdOfFolder } from '../pictures/layout';
import { namesIn, pictureListOf } from './catalogue';

/** Of a picture's id. SQLite may split a value between two pages, but that leaves one half of an id whole. */
const HALF = 32;

export const storedPictures = (data: string): string[] => [
  ...new Set(namesIn(join(data, PICTURES)).flatMap((name) => pictureIdOfFolder(name) ?? [])),
];

/** Those of the ids that a database file holds anywhere. It reads the bytes, and so suits every layout and format. */
export async function picturesMentionedIn(file: string, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const halvesOf = (id: string): string[] => [id.slice(0, HALF), id.slice(HALF)];
  const unseen = new Set(ids.flatMap(halvesOf));
  // Each piece is a whole number of pages.
  for await (const piece of createReadStream(file, { encoding: 'latin1', highWaterMark: 2 ** 20 })) {
    for (const [run] of (piece as string).matchAll(/[0-9a-f]{32,}/g))
      for (let start = 0; start + HALF <= run.length; start++) unseen.delete(run.slice(start, start + HALF));
  }
  return ids.filter((id) => halvesOf(id).some((half) => !unseen.has(half)));
}

export function writePictureList(file: string, ids: string[]): void {
  writeFileSync(pictureListOf(file), ids.map((id) => `${id}\n`).join(''), { mode: 0o600, flush: true });
}
