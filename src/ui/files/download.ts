import type { Refusal } from '../../engine/store/refusal';
import { post } from '../home/post';

/** Leaves out what Windows does not allow in a file's name. */
const fileNameOf = (name: string): string => name.replaceAll(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').replace(/^[. ]+/, '');

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: fileNameOf(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves the answer to a call as a file. */
export async function download(path: string, body: unknown, key: string | null, name: string): Promise<Blob | Refusal> {
  const reply = await post<Blob>(path, body, key, (response) => (response.ok ? response.blob() : response.json()));
  if (!('refused' in reply)) saveFile(reply, name);
  return reply;
}

export const exportTable = (key: string, title: string, history = true): Promise<Blob | Refusal> =>
  download('/api/table/export', { history }, key, `${title}.hexroad.zip`);
