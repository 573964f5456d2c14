import { memo } from '../../geometry/memo';
import { MAX_CELLS, NO_CONSTRAINTS, QUICK_CELLS } from '../../movement/plan';
import { type Advice, PlannerService, type Problems, type Query } from './planner-service';

/** `settled` is false while a later query is still being worked on. Null advice means that planning failed. */
export type Listener = (advice: Advice | null, settled: boolean) => void;

export interface PlannerClient {
  ask(query: Query): void;
  /** Abandons any work in progress. */
  close(): void;
}

const latestService = memo<PlannerService | null>(1);

/** Null if the moves are too long to plan on the page. */
function quickService(json: string): PlannerService | null {
  return latestService(json, () => {
    const problems: Problems = JSON.parse(json);
    const gaits = Object.values(problems).flatMap((problem) => problem.gaits);
    return gaits.every(({ max }) => max <= QUICK_CELLS || max > MAX_CELLS) ? new PlannerService(problems) : null;
  });
}

/** Works out a short move's reach before it is asked for. Gives false for a long move. */
export function planAhead(json: string, offer: string): boolean {
  return (
    quickService(json)?.advise({ offer, ramOffer: null, constraints: NO_CONSTRAINTS, aim: null, facing: null }) !==
    undefined
  );
}

/** `json` holds the `Problems`. Short moves are planned at once. Long ones go to a worker, which skips to the latest query. */
export function openPlannerClient(json: string, listener: Listener): PlannerClient {
  const service = quickService(json)?.reopened();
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
  worker.postMessage({ problems: JSON.parse(json) });
  return { ask, close: () => worker.terminate() };
}
