import { MOST_CELLS, QUICK_CELLS } from '../movement/plan';
import { type Advice, PlanDesk, type Problems, type Query } from './plan-desk';

/** `settled` is false while a later query is still being worked on. Null advice means that planning failed. */
export type Listener = (advice: Advice | null, settled: boolean) => void;

export interface PlanLine {
  ask(query: Query): void;
  /** Abandons any work in progress. */
  close(): void;
}

/** Short moves are planned at once. Long ones go to a worker, which skips to the latest query. */
export function openPlanLine(problems: Problems, listener: Listener): PlanLine {
  const gaits = Object.values(problems).flatMap((problem) => problem.gaits);
  if (gaits.every(({ max }) => max <= QUICK_CELLS || max > MOST_CELLS)) {
    const desk = new PlanDesk(problems);
    return { ask: (query) => listener(desk.advise(query), true), close: () => {} };
  }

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
