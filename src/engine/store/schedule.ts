import type { Job } from './job';
import type { Draft } from './state';

export function schedule(draft: Draft, job: Job, when: 'first' | 'last'): void {
  const agenda = draft.get('agenda') ?? [];
  const item = { job, answers: {} };
  draft.put('agenda', when === 'first' ? [item, ...agenda] : [...agenda, item]);
}
