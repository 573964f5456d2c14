import { z } from 'zod';
import { MAX_TITLE_LETTERS, plainText } from '../../world/plain-text';
import { checked } from '../corrupt-file';
import type { ListName } from './layout';
import { isBlank, jsonIn, linesOf } from './lines';
import type { SavedFile } from './saved-file';

// The shapes of a file's lines, which hold for every version. What is inside a record is checked after the upgrade.

const side = z.union([z.null(), z.looseObject({}), z.array(z.unknown())]);

export const titleSchema = plainText.min(1).max(MAX_TITLE_LETTERS);
export const putSchema = z.strictObject({ kind: z.string(), id: plainText, after: side });
export const momentSchema = z.object({ name: titleSchema, savedAt: z.int().min(0).max(1e14) });
export const entrySchema = z.object({
  step: z.int().min(1).max(1e9),
  label: z.string(),
  seat: z.string(),
  command: z.string(),
  changes: z.array(putSchema.extend({ before: side })),
  events: z.array(z.looseObject({})),
  unwatched: z.boolean().optional(),
  backstage: plainText.min(1).optional(),
  holder: plainText.optional(),
});

/** Told of each line's length in bytes, as it is read. */
export type OnRead = (bytes: number) => void;

export function itemIn<Item>(line: Uint8Array, number: number, list: ListName, schema: z.ZodType): Item {
  const where = `line ${number} of ${list}.jsonl`;
  return checked(schema, jsonIn(line, where), where) as Item;
}

export async function* itemsOf<Item>(
  file: SavedFile,
  list: ListName,
  schema: z.ZodType,
  onRead?: OnRead,
): AsyncGenerator<Item> {
  let number = 0;
  for await (const line of linesOf(file.member(`${list}.jsonl`).pieces(), `${list}.jsonl`)) {
    number++;
    onRead?.(line.length);
    if (!isBlank(line)) yield itemIn<Item>(line, number, list, schema);
  }
}
