import { batch, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { ReachMap } from '../../movement/plan';
import { isSameData } from '../same-data';
import { openPlannerClient, type PlannerClient } from './planner-client';
import type { Advice, Problems, Query } from './planner-service';

/** The planner's latest answer. It starts afresh when the problems change, and is asked again when the query does. */
export class PathSearch {
  readonly reachMap = signal<ReachMap | null>(null);
  readonly result = signal<Omit<Advice, 'reachMap'> | null>(null);
  /** `working` means that the result is for an earlier query. */
  readonly status = signal<'settled' | 'working' | 'failed'>('settled');

  constructor(problems: ReadonlySignal<Problems | null>, query: ReadonlySignal<Query | null>) {
    const client = signal<(PlannerClient & { problems: Problems }) | null>(null);
    effect(() => {
      const now = problems.value;
      const opened = now && { ...openPlannerClient(now, (...answer) => this.receive(...answer)), problems: now };
      batch(() => {
        client.value = opened;
        this.result.value = null;
        this.reachMap.value = null;
        this.status.value = 'settled';
      });
      return () => opened?.close();
    });
    effect(() => {
      const [asked, planner] = [query.value, client.value];
      // When both change at once, this may run before the new planner has been opened.
      if (!asked || !planner || planner.problems !== problems.peek()) return;
      untracked(() => {
        if (this.status.value !== 'failed') this.status.value = 'working';
        planner.ask(asked);
      });
    });
  }

  private receive(advice: Advice | null, settled: boolean): void {
    const result = advice && { offer: advice.offer, proposal: advice.proposal };
    batch(() => {
      if (advice?.reachMap) this.reachMap.value = advice.reachMap;
      // Most moves of a pointer stay in one cell, and then nothing need be worked out or drawn again.
      if (!isSameData(result, this.result.peek())) this.result.value = result;
      this.status.value = !advice ? 'failed' : settled ? 'settled' : 'working';
    });
  }
}
