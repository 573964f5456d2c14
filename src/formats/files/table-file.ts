import { z } from 'zod';
import type { Entry } from '../../engine/store/journal';
import { TABLE } from '../../engine/store/records';
import { plainText } from '../../world/plain-text';
import { unpackWhole } from '../archive';
import { CorruptFileError, checked } from '../corrupt-file';
import { type Format1Game, partsOfFormat1 } from '../format-2/campaign';
import type { OldPut } from '../format-2/shelves';
import { SAVE_VERSION } from '../migrations';
import type { Checkpoint, SavedRecord, SaveHeading, SavePart } from '../save';
import { headingName, type ListName } from './layout';
import { isBlank, linesOfWhole } from './lines';
import { entrySchema, itemIn, itemsOf, momentSchema, type OnRead, putSchema, titleSchema } from './lists';
import type { SavedFile } from './saved-file';

// A table file's lists, as the parts of a save: not yet upgraded, and checked only in outline.

/** Hexroad 0.1.0 wrote nothing larger. */
const MAX_FORMAT_1_MB = 500;

const heading = z.object({ title: titleSchema, starter: plainText.max(100), stepsDone: z.int().min(0) });
const number = z.int().min(1).max(1e9);
const recordSchema = putSchema.extend({ holder: plainText.max(100), since: number, until: number.optional() });
const checkpointSchema = momentSchema.extend({ number });
const oldCheckpointSchema = momentSchema.extend({ records: z.array(putSchema) });

export function headingOfTable(file: SavedFile): SaveHeading {
  const { title, starter, stepsDone } = checked(heading, file.heading, headingName('table'));
  return { version: SAVE_VERSION, title, starter, stepsDone };
}

/** The id of its rules, as yet unchecked. The table's own records come first. */
export async function rulesOfTable(file: SavedFile): Promise<string> {
  const lines = file.version === 1 ? await oldList<OldPut>(file, 'records', putSchema) : records(file);
  for await (const { kind, after } of lines)
    if (kind === 'game') return checked(z.object({ ruleset: z.string() }), after, 'its game record').ruleset;
  throw new CorruptFileError('the table has no game record');
}

const records = (file: SavedFile, onRead?: OnRead): AsyncGenerator<SavedRecord> =>
  itemsOf(file, 'records', recordSchema, onRead);

export async function* partsOfTable(file: SavedFile, onRead: OnRead): AsyncGenerator<SavePart> {
  if (file.version === 1) return yield* partsOfOldTable(file, onRead);
  for await (const checkpoint of itemsOf<Checkpoint>(file, 'checkpoints', checkpointSchema, onRead))
    yield { checkpoint };
  for await (const record of records(file, onRead)) yield { record };
  for await (const entry of itemsOf<Entry>(file, 'history', entrySchema, onRead)) yield { entry };
}

/** In format 1 a line can hold a whole table, so a list is kept as bytes and a line is parsed when it is reached. */
async function oldList<Item>(
  file: SavedFile,
  list: ListName,
  schema: z.ZodType,
  onRead?: OnRead,
): Promise<Iterable<Item>> {
  const bytes = await unpackWhole(file.member(`${list}.jsonl`), MAX_FORMAT_1_MB);
  return {
    *[Symbol.iterator](): Generator<Item> {
      let count = 0;
      for (const line of linesOfWhole(bytes)) {
        count++;
        if (!isBlank(line)) yield itemIn<Item>(line, count, list, schema);
        onRead?.(line.length);
      }
    },
  };
}

/** It takes memory, and blocks its thread, in proportion to the table. */
async function* partsOfOldTable(file: SavedFile, onRead: OnRead): AsyncGenerator<SavePart> {
  const game: Format1Game = {
    stepsDone: headingOfTable(file).stepsDone,
    records: [...(await oldList<OldPut>(file, 'records', putSchema))],
    // It is read twice.
    history: await oldList(file, 'history', entrySchema, (bytes) => onRead(bytes / 2)),
    checkpoints: await oldList(file, 'checkpoints', oldCheckpointSchema, onRead),
  };
  const byHolder = new Map<string, SavePart[]>([[TABLE, []]]);
  for (const part of converted(game)) {
    if (!('record' in part)) yield part;
    else if (byHolder.has(part.record.holder)) byHolder.get(part.record.holder)?.push(part);
    else byHolder.set(part.record.holder, [part]);
  }
  for (const parts of byHolder.values()) {
    yield* parts;
    onRead(file.member('records.jsonl').size / byHolder.size);
  }
}

/** The conversion does not check its input, so if it throws, it has been given a corrupt file. */
function* converted(game: Format1Game): Generator<SavePart> {
  try {
    yield* partsOfFormat1(game);
  } catch (error) {
    throw error instanceof CorruptFileError ? error : new CorruptFileError('its records are not those of format 1');
  }
}
