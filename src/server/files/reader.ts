import { once } from 'node:events';
import { checkedParts, rulesOf } from '../../formats/files/reading';
import { withSavedFile } from '../../formats/files/saved-file';
import { picturesIn } from '../../formats/picture-uses';
import { RULESETS } from '../../rules/registry';
import type { ReaderNews } from './reader-news';

// A program of its own, which `Reading` runs on a file. It unpacks, upgrades and checks the game, and prints its parts.

const LETTERS_A_LINE = 100_000;

async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

// The server has gone.
process.stdout.on('error', () => process.exit(1));

const last: ReaderNews = await withSavedFile(process.argv[2] as string, null, async (file) => {
  const pictures = new Set<string>();
  let [waiting, progress] = ['', 0];
  const flush = async (): Promise<void> => {
    for (const id of picturesIn(waiting)) pictures.add(id);
    await print(`{"parts":[${waiting.slice(1)}],"progress":${progress}}`);
    waiting = '';
  };
  const noteProgress = (share: number): void => {
    progress = share;
  };
  for await (const part of checkedParts(file, await rulesOf(file, RULESETS), noteProgress)) {
    waiting += `,${JSON.stringify(part)}`;
    if (waiting.length > LETTERS_A_LINE) await flush();
  }
  await flush();
  return { pictures: [...pictures] };
});
await print(JSON.stringify(last));
