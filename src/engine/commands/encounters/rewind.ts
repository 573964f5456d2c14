import { writeLog } from '../../contract/play';
import type { Kind, Put } from '../../store/records';
import type { Reader, Transaction } from '../../store/state';
import type { CommandOf } from '../command';
import type { Handled, Sender } from '../sender';

// Going back to how things stood. It is a step like any other, so the history and the log keep what came between.

// biome-ignore format: a table
export const REWOUND: Record<Kind, boolean> = {
  game: true, scene: true, fight: true, pack: true, fog: true, watch: true, prompt: true, agenda: true, dice: true,
  unit: true, feature: true, area: true, tile: true, fogChunk: true, removed: true, notice: true, annotation: true,
  script: true, fired: true, progress: true, roadRules: true,
  sides: true, trace: true,
  log: false, logMark: false, listing: false, revision: false, handout: false,
};

const KINDS = Object.keys(REWOUND) as Kind[];

/** How an encounter stands, to play on from elsewhere. */
export function snapshotOf(state: Reader): Put[] {
  const puts: Put[] = [];
  for (const kind of KINDS.filter((each) => REWOUND[each]))
    for (const [id, after] of state.entries(kind)) if (after) puts.push({ kind, id, after } as Put);
  return puts;
}

/** `records` are those that have changed since, as they were. */
export function rewind(transaction: Transaction, _: Sender, { records, to }: CommandOf<'rewind'>): Handled {
  for (const { kind, id, after } of records) if (REWOUND[kind]) transaction.put(kind, after, id);
  // The GM's name for a moment may say what comes next.
  writeLog(transaction, { says: ['The GM goes back to an earlier moment'], gmVerdict: { text: to, tone: 'plain' } });
  return { label: `Go back to ${to}` };
}
