import type { Put } from '../engine/store/records';

/** The records of the encounters that a trial run may go on to, by id. */
export type Following = Record<string, Put[]>;

export const onwardIn = (records: readonly Put[]): string | undefined =>
  records.find((put) => put.kind === 'script')?.after?.onward?.to;

/** Each encounter that follows from these records. It stops at one that `read` does not find, or has found before. */
export async function followingFrom(
  records: readonly Put[],
  read: (encounter: string) => Promise<Put[] | undefined> | Put[] | undefined,
): Promise<Following> {
  const found = new Map<string, Put[]>();
  const first = records.find((put) => put.kind === 'game')?.after?.encounter;
  for (let to = onwardIn(records); to && to !== first && !found.has(to); ) {
    const next = await read(to);
    if (!next) break;
    found.set(to, next);
    to = onwardIn(next);
  }
  return Object.fromEntries(found);
}
