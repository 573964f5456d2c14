import type { Job } from './job';
import type { Transaction } from './state';

export function schedule(transaction: Transaction, job: Job, when: 'first' | 'last'): void {
  const agenda = transaction.get('agenda') ?? [];
  const item = { job, answers: {} };
  transaction.put('agenda', when === 'first' ? [item, ...agenda] : [...agenda, item]);
}
