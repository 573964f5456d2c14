import { type Refusal, refuse } from '../../engine/command';
import { hostKey } from './keyring';

/** `key` is the host's, or a GM's. */
export async function post<Reply>(path: string, body: unknown, key = hostKey()): Promise<Reply | Refusal> {
  const headers = { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) };
  try {
    return await (await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  } catch {
    return refuse('The server cannot be reached. Is Hexroad still running?');
  }
}
