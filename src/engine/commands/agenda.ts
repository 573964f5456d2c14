import { Gone, Play, Unanswered } from '../contract/play';
import type { Ruleset } from '../contract/ruleset';
import { sum } from '../store/dice';
import type { Job } from '../store/job';
import type { Witnessed } from '../store/map-event';
import type { Question } from '../store/prompt';
import type { Seat } from '../store/seat';
import type { Transaction } from '../store/state';
import { keepWatch } from '../visibility/watch';
import { noteCrossings } from './finish';

export interface Context {
  ruleset: Ruleset;
  seats: readonly Seat[];
}

/** Far more than any chain of consequences needs. It turns an endless one into an error. */
const MAX_JOBS = 10_000;

/** Runs jobs until none is left, or one needs a person. */
export function runAgenda(
  transaction: Transaction,
  { ruleset, seats }: Context,
): { events: Witnessed[]; question: Question | null } {
  const agenda = structuredClone(transaction.get('agenda') ?? []);
  const events: Witnessed[] = [];
  let question: Question | null = null;
  keepWatch(transaction, ruleset);
  for (let count = 0; agenda[0] && !question; count++) {
    if (count > MAX_JOBS) throw new Error('The rules never came to rest.');
    const play = new Play(transaction, seats, agenda[0].answers, agenda[0].job);
    try {
      runJob(play, agenda[0].job, ruleset);
      noteCrossings(play, transaction, ruleset);
      for (const { kind, id, after } of play.changes()) transaction.put(kind, after, id);
      keepWatch(transaction, ruleset);
      events.push(...play.events);
      agenda.splice(0, 1, ...play.queued.map((task) => ({ job: { kind: 'rule' as const, task }, answers: {} })));
    } catch (stop) {
      if (stop instanceof Unanswered) question = stop.question;
      else if (stop instanceof Gone) agenda.shift();
      else throw stop;
    }
  }
  transaction.put('agenda', agenda.length > 0 ? agenda : null);
  return { events, question };
}

function runJob(play: Play, job: Job, ruleset: Ruleset): void {
  if (job.kind === 'act') ruleset.perform(play, job.unit, job.offer, job.choice);
  else if (job.kind === 'rule') ruleset.run(play, job.task);
  else if (job.kind === 'settle') ruleset.settle(play);
  else rollPlainDice(play, job);
}

function rollPlainDice(play: Play, { text, dice, bonus, secret }: Extract<Job, { kind: 'roll' }>): void {
  const faces = play.roll({ key: 'plain', unit: null, title: `Roll ${text}`, detail: '', dice, secret });
  const total = sum(faces) + bonus;
  const terms = [
    { label: 'dice', value: sum(faces), faces },
    ...(bonus === 0 ? [] : [{ label: 'bonus', value: bonus }]),
  ];
  play.log({
    says: [{ name: 'The GM' }, ` rolls ${text}`],
    verdict: { text: String(total), tone: 'plain' },
    sums: [{ terms, total: { label: 'total', value: total } }],
    secret,
  });
}
