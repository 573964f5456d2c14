import { z } from 'zod';
import type { Ruleset, Rulesets } from '../engine/contract/ruleset';
import { type Refusal, refuse } from '../engine/store/refusal';
import { MAX_FILE_MB, MB } from '../world/file-size';
import { plainText } from '../world/plain-text';
import { ArchiveWriter, isZip, type Member, membersOf } from './archive';
import { checkSave } from './check-save';
import { CorruptFileError, checked } from './corrupt-file';
import { type Format1Game, partsOfFormat1 } from './format-2/campaign';
import { SAVE_VERSION } from './migrations';
import { pictureIdOf } from './picture-file';
import { picturesIn } from './picture-uses';
import { MAX_CHECKPOINTS, MAX_TITLE_LETTERS, type SavePart, type WholeSave } from './save';
import { refuseNewer, upgradePart } from './upgrade';
import { isVehicleFile, rulesNamed } from './vehicle-file';
import { yieldToEventLoop } from './yield';

// A whole table as a zip. Its lists have an item to a line, so that they can be read and written in small batches.

const MAX_UNPACKED_MB = 500;
const MAX_LINE_MB = 100;
/** Far deeper than any record, and far short of what SQLite and the call stack can take. */
const MAX_DEPTH = 64;

const FORMAT = 'hexroad-table';
const HEADING = 'table.json';
const PICTURES = 'pictures/';

export interface TableFile {
  save: WholeSave;
  ruleset: Ruleset;
  /** Every picture that the game uses, by its id. */
  pictures: Map<string, Uint8Array>;
}

const title = plainText.min(1).max(MAX_TITLE_LETTERS);
const stamp = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const heading = z.object({ title, starter: plainText.max(100), stepsDone: z.int().min(0) });
// These hold for every version. What is inside a record is checked after the upgrade.
const side = z.union([z.null(), z.looseObject({}), z.array(z.unknown())]);
const put = z.strictObject({ kind: z.string(), id: plainText, after: side });
const entry = z.object({
  step: z.int().min(1),
  label: z.string(),
  seat: z.string(),
  command: z.string(),
  changes: z.array(put.extend({ before: side })),
  events: z.array(z.looseObject({})),
  unwatched: z.boolean().optional(),
  backstage: plainText.optional(),
  holder: plainText.optional(),
});
const moment = z.object({ name: title, savedAt: z.int().min(0).max(1e14) });
const number = z.int().min(1).max(1e9);
const FORMAT_1 = { put, checkpoint: moment.extend({ records: z.array(put) }) };
const LATER = {
  put: put.extend({ holder: plainText, since: number, until: number.optional() }),
  checkpoint: moment.extend({ number }),
};

async function* linesOf(items: Iterable<unknown>, pictures: Set<string>): AsyncGenerator<Uint8Array> {
  for (const item of items) {
    const line = JSON.stringify(item);
    for (const id of picturesIn(line)) pictures.add(id);
    yield Buffer.from(`${line}\n`);
    await yieldToEventLoop();
  }
}

/** The pieces of the file. One that could not be imported again is refused. */
export async function writeTableFile(
  { parts, ...rest }: WholeSave,
  readPicture: (id: string) => Promise<Uint8Array>,
): Promise<Uint8Array[] | Refusal> {
  const records = parts.flatMap((part) => ('record' in part ? part.record : []));
  const history = parts.flatMap((part) => ('entry' in part ? part.entry : []));
  const checkpoints = parts.flatMap((part) => ('checkpoint' in part ? part.checkpoint : []));
  const [archive, pictures] = [new ArchiveWriter(), new Set<string>()];
  await archive.add(HEADING, [Buffer.from(`${JSON.stringify({ format: FORMAT, ...rest }, null, 2)}\n`)], 'store');
  for (const [name, items] of Object.entries({ records, history, checkpoints }))
    await archive.add(`${name}.jsonl`, linesOf(items, pictures), 'deflate');
  const tooLarge = (): boolean =>
    archive.packedBytes > MAX_FILE_MB * MB || archive.unpackedBytes > MAX_UNPACKED_MB * MB;
  // Pictures are packed already.
  for (const id of pictures) if (!tooLarge()) await archive.add(PICTURES + id, [await readPicture(id)], 'store');
  await archive.end();
  if (!tooLarge()) return archive.pieces;
  return refuse(
    `This table is over the limit of ${MAX_FILE_MB} MB a file, or ${MAX_UNPACKED_MB} MB unpacked. ` +
      'Export it without its history, or delete some encounters and checkpoints first.',
  );
}

/** The game in a table file, in the latest version of the format. */
export async function readTableFile(bytes: Uint8Array, rulesets: Rulesets): Promise<TableFile | Refusal> {
  if (bytes.length === 0) return refuse('That file is empty.');
  if (bytes.length > MAX_FILE_MB * MB) return refuse(`That file is over the limit of ${MAX_FILE_MB} MB.`);
  if (isVehicleFile(bytes)) return refuse('That file holds a vehicle, not a table. Import it in the garage.');
  if (!isZip(bytes)) return refuse('That is not a table file. A table file is a zip that Hexroad has exported.');
  try {
    return await read(await membersOf(bytes), rulesets);
  } catch (error) {
    if (error instanceof CorruptFileError) return refuse(`That table file is damaged: ${error.message}.`);
    throw error;
  }
}

async function read(members: Member[], rulesets: Rulesets): Promise<TableFile | Refusal> {
  // One that was unpacked and packed again has everything inside a folder.
  const first = members.find(({ name }) => name === HEADING || name.endsWith(`/${HEADING}`));
  if (!first) return refuse(`That zip is not a table file: it has no ${HEADING}.`);
  if (members.reduce((total, { size }) => total + size, 0) > MAX_UNPACKED_MB * MB)
    return refuse(`That file unpacks to more than the limit of ${MAX_UNPACKED_MB} MB.`);
  const unpack = (wanted: string): Promise<Uint8Array> => {
    const member = members.find(({ name }) => name === first.name.replace(/[^/]+$/, wanted));
    if (!member) throw new CorruptFileError(`${wanted} is missing`);
    return member.unpack();
  };
  const list = async (name: string, schema: z.ZodType): Promise<unknown[]> =>
    itemsIn(await unpack(`${name}.jsonl`), `${name}.jsonl`, schema);

  const top = jsonIn(await first.unpack(), HEADING);
  const { version } = checked(stamp, top, HEADING);
  const newer = refuseNewer('That table', version);
  if (newer) return newer;
  const { title, starter, stepsDone } = checked(heading, top, HEADING);
  const shapes = version === 1 ? FORMAT_1 : LATER;
  const lists = {
    records: await list('records', shapes.put),
    history: await list('history', entry),
    checkpoints: await list('checkpoints', shapes.checkpoint),
  };
  if (lists.checkpoints.length > MAX_CHECKPOINTS)
    throw new CorruptFileError(`it has over ${MAX_CHECKPOINTS} checkpoints`);
  const old = { stepsDone, ...lists } as Format1Game;
  const found = old.records.find(({ kind }) => kind === 'game')?.after;
  const game = checked(z.object({ ruleset: z.string() }), found, 'its game record');
  const ruleset = rulesNamed(rulesets, game.ruleset);
  if ('refused' in ruleset) return ruleset;
  const save = { version: SAVE_VERSION, title, starter, stepsDone, parts: upgraded(old, ruleset.id, version) };
  await checkSave(save, ruleset);

  const pictures = new Map<string, Uint8Array>();
  for (const id of new Set(save.parts.flatMap((part) => picturesIn(JSON.stringify(part))))) {
    const bytes = await unpack(PICTURES + id);
    if ((await pictureIdOf(bytes)) !== id)
      throw new CorruptFileError(`${PICTURES}${id} is not the picture that it was`);
    pictures.set(id, bytes);
  }
  return { save, ruleset, pictures };
}

/** Migrations do not check their input, so one that throws has been given a corrupt file. */
function upgraded(old: Format1Game, ruleset: string, version: number): SavePart[] {
  const listed = (): unknown[] => [
    ...old.records.map((record) => ({ record })),
    ...[...old.history].map((entry) => ({ entry })),
    ...[...old.checkpoints].map((checkpoint) => ({ checkpoint })),
  ];
  try {
    const parts = version === 1 ? [...partsOfFormat1(old)] : (listed() as SavePart[]);
    return parts.map((part) => upgradePart(part, ruleset, version));
  } catch {
    throw new CorruptFileError(`its records are not those of format ${version}`);
  }
}

function jsonIn(bytes: Uint8Array, where: string): unknown {
  if (bytes.length > MAX_LINE_MB * MB) throw new CorruptFileError(`${where} is over the limit of ${MAX_LINE_MB} MB`);
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new CorruptFileError(`${where} is not JSON`);
  }
  if (isDeeperThan(MAX_DEPTH, json)) throw new CorruptFileError(`${where} is nested too deeply`);
  return json;
}

const isDeeperThan = (depth: number, value: unknown): boolean =>
  value instanceof Object && (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

async function itemsIn(bytes: Uint8Array, name: string, schema: z.ZodType): Promise<unknown[]> {
  const items: unknown[] = [];
  for (let from = 0; from < bytes.length; ) {
    const to = bytes.indexOf(0x0a, from) + 1 || bytes.length;
    const where = `line ${items.length + 1} of ${name}`;
    items.push(checked(schema, jsonIn(bytes.subarray(from, to), where), where));
    from = to;
    await yieldToEventLoop();
  }
  return items;
}
