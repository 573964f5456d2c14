import type { Refusal } from '../../engine/store/refusal';
import type { Ticket } from '../../protocol/files';
import { post } from '../home/post';

/** Leaves out what Windows does not allow in a file's name. */
const fileNameOf = (name: string): string => name.replaceAll(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').replace(/^[. ]+/, '');

function saveFrom(href: string, name: string): void {
  Object.assign(document.createElement('a'), { href, download: fileNameOf(name) }).click();
}

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  saveFrom(href, name);
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves the answer to a call as a file. */
export async function download(path: string, body: unknown, key: string | null, name: string): Promise<Blob | Refusal> {
  const reply = await post<Blob>(path, body, key, (response) => (response.ok ? response.blob() : response.json()));
  if (!('refused' in reply)) saveFile(reply, name);
  return reply;
}

/** A file is on its way to the GM's downloads. */
export type Exported = Pick<Ticket, 'warning'>;

/** The browser itself fetches the file, straight to the disk. It cannot send a key, so it is given a ticket. */
export async function downloadByTicket(
  path: string,
  body: object,
  key: string,
  name: string,
): Promise<Exported | Refusal> {
  const ticket = await post<Ticket>(`${path}/ticket`, body, key);
  if ('refused' in ticket) return ticket;
  saveFrom(ticket.url, name);
  return { warning: ticket.warning };
}

export const exportTable = (key: string, title: string, history = true): Promise<Exported | Refusal> =>
  downloadByTicket('/api/table/export', { history }, key, `${title}.hexroad.zip`);
