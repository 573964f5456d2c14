import { open, readFile, stat } from 'node:fs/promises';
import { type Refusal, refuse } from '../engine/store/refusal';
import { isZip } from '../formats/archive';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../protocol/uploads';
import { messageOf } from '../server/failure';

const UNREADABLE: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'That is a folder, not a file.',
  EACCES: 'Hexroad is not allowed to read that file.',
};

export async function bytesOf(path: string): Promise<Uint8Array | Refusal> {
  try {
    if ((await stat(path)).size > MAX_FILE_BYTES) return FILE_TOO_LARGE;
    const bytes = await readFile(path);
    return bytes.length > 0 ? bytes : refuse('That file is empty.');
  } catch (error) {
    return unreadable(error);
  }
}

export async function holdsZip(path: string): Promise<boolean | Refusal> {
  try {
    const file = await open(path);
    return isZip((await file.read().finally(() => file.close())).buffer);
  } catch (error) {
    return unreadable(error);
  }
}

const unreadable = (error: unknown): Refusal =>
  refuse(UNREADABLE[(error as NodeJS.ErrnoException).code ?? ''] ?? `${messageOf(error)}.`);

/** Text from a file must not send control characters to the terminal. */
export const printable = (text: string): string => text.replaceAll(/\p{Cc}/gu, ' ');
