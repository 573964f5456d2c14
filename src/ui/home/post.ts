import { type Refusal, refuse } from '../../engine/store/refusal';
import { hostKey } from './keyring';

export const UNREACHABLE = refuse('The server cannot be reached. Is Hexroad still running?');

/** `key` is the host's, or a GM's. */
export async function post<Reply>(
  path: string,
  body: unknown,
  key = hostKey(),
  read = (response: Response): Promise<Reply | Refusal> => response.json(),
): Promise<Reply | Refusal> {
  const headers = { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) };
  try {
    return await read(await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) }));
  } catch {
    return UNREACHABLE;
  }
}
