import { MAX_CELLS, NO_CONSTRAINTS, QUICK_CELLS } from '../../movement/plan';
import { type Advice, PlannerService, type Problems, type Query } from './planner-service';

/** `settled` is false while a later query is still being worked on. Null advice means that planning failed. */
export type Listener = (advice: Advice | null, settled: boolean) => void;

export interface PlannerClient {
  ask(query: Query): void;
  /** Abandons any work in progress. */
  close(): void;
}

let latest: { problems: Problems; service: PlannerService | null } | null = null;

/** Null if the moves are too long to plan on the page. The last one is kept, with what it has worked out. */
function quickService(problems: Problems): PlannerService | null {
  if (latest?.problems !== problems) {
    const gaits = Object.values(problems).flatMap((problem) => problem.gaits);
    const isQuick = gaits.every(({ max }) => max <= QUICK_CELLS || max > MAX_CELLS);
    latest = { problems, service: isQuick ? new PlannerService(problems) : null };
  }
  return latest.service;
}

/** Works out a short move's reach before it is asked for. A long move is left until then. */
export function planAhead(problems: Problems, offer: string): void {
  quickService(problems)?.advise({ offer, ramOffer: null, constraints: NO_CONSTRAINTS, aim: null, facing: null });
}

/** Short moves are planned at once. Long ones go to a worker, which skips to the latest query. */
export function openPlannerClient(problems: Problems, listener: Listener): PlannerClient {
  const service = quickService(problems)?.reopened();
  if (service) return { ask: (query) => listener(service.advise(query), true), close: () => {} };

  const worker = new Worker(new URL('./plan-worker.ts', import.meta.url), { type: 'module' });
  let busy = false;
  let waiting: Query | null = null;
  const ask = (query: Query): void => {
    waiting = busy ? query : null;
    if (!busy) worker.postMessage({ query });
    busy = true;
  };
  worker.onmessage = ({ data }: MessageEvent<Advice>): void => {
    const next = waiting;
    busy = false;
    if (next) ask(next);
    listener(data, !next);
  };
  worker.onerror = (): void => listener(null, true);
  worker.postMessage({ problems });
  return { ask, close: () => worker.terminate() };
}
