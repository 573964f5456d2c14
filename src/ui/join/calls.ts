import type { Refusal } from '../../engine/store/refusal';
import { type Joined, tablePath } from '../../protocol/home';
import { keepPlayerKey } from '../home/keyring';
import { post, UNREACHABLE } from '../home/post';

const UNANSWERED_MS = 5000;

/** On a weak link a reply may never come, and the page must not wait for ever. */
export const call = <Reply>(path: string, body: object): Promise<Reply | Refusal> =>
  Promise.race([
    post<Reply>(path, body),
    new Promise<Refusal>((resolve) => setTimeout(resolve, UNANSWERED_MS, UNREACHABLE)),
  ]);

export function takeSeat({ table, key }: Joined): void {
  keepPlayerKey(table, key);
  location.replace(tablePath(key));
}
