import { mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { checkedParts, rulesOf } from '../../src/formats/files/reading';
import { withSavedFile } from '../../src/formats/files/saved-file';
import { headingOfTable } from '../../src/formats/files/table-file';
import { pack } from '../../src/formats/files/writing';
import { picturesIn } from '../../src/formats/picture-uses';
import { onTableAt } from '../../src/formats/save';
import { RULESETS } from '../../src/rules/registry';
import { inParts } from './saves';

async function onDisk(bytes, work) {
  const folder = mkdtempSync(join(tmpdir(), 'hexroad-file-'));
  writeFileSync(join(folder, 'file'), bytes);
  try {
    return await work(join(folder, 'file'));
  } finally {
    await rm(folder, { recursive: true });
  }
}

const listsOf = (parts) => {
  const all = (name) => parts.flatMap((part) => part[name] ?? []);
  return { records: all('record'), history: all('entry'), checkpoints: all('checkpoint') };
};

/** What `pack` is given for a game that was played in memory. */
export function contentsOf(game, pathOf = (_id) => undefined) {
  const { parts, ...heading } = inParts(game);
  const lists = listsOf(parts);
  lists.records.sort((a, b) => a.holder.localeCompare(b.holder));
  return { kind: 'table', heading, lines: (list) => lists[list].map((item) => JSON.stringify(item)), pathOf };
}

/** The file of such a game, which may use one picture. */
export const tableFileOf = (game, picture = new Uint8Array()) =>
  onDisk(picture, async (path) => {
    const [{ write }, stream] = [await pack(contentsOf(game, () => path)), new PassThrough()];
    return (await Promise.all([buffer(stream), write(stream)]))[0];
  });

/** All that a table file holds, checked and upgraded, or its refusal. `records` are those on the table now. */
export const readTable = (bytes) =>
  onDisk(bytes, (path) =>
    withSavedFile(path, 'table', async (file) => {
      const [parts, pictures] = [[], new Map()];
      for await (const part of checkedParts(file, await rulesOf(file, RULESETS))) parts.push(part);
      for (const id of picturesIn(JSON.stringify(parts))) pictures.set(id, await file.picture(id));
      const { records: stored, ...lists } = listsOf(parts);
      return { ...headingOfTable(file), ...lists, stored, records: onTableAt(stored), pictures };
    }),
  );
