import { writeLog } from '../../contract/play';
import type { Agenda, Cause } from '../../store/job';
import type { ScriptEvent } from '../../store/script/event';
import { scriptOf } from '../../store/script/queries';
import { triggerInWords } from '../../store/script/trigger-words';
import type { Transaction } from '../../store/state';

/** In one command. It leaves room for a blast on hundreds of units, and for the rules to finish what was begun. */
const MAX_JOBS_FROM_EVENTS = 3000;

/** Follows each job back to the events that led to it, and stops an event that would set itself off. */
export class Chains {
  private jobs = 0;
  private readonly reported = new Set<string>();

  constructor(private readonly transaction: Transaction) {}

  /** The events behind a job and whatever follows from it, earliest first. Null if the job must not run. */
  follow({ job, causes = [] }: Agenda[number]): Cause[] | null {
    if (causes.length > 0) this.jobs++;
    const event = job.kind === 'event' && job.effect === 0 && this.eventOf(job.event);
    if (!event) return causes;
    const { when, repeats } = event;
    // A chain of wrecks comes to an end by itself, but units can hurt each other for ever.
    const isEndless = when.kind === 'hurt' && when.how === 'at-all';
    const cause = { event: event.id, ...(!isEndless && job.unit !== undefined && { unit: job.unit }) };
    if (when.kind === 'round') return [cause];
    const start = causes.findIndex((each) => each.event === cause.event && each.unit === cause.unit);
    if (repeats && start >= 0) return this.stop(this.loopInWords(causes.slice(start)));
    if (this.jobs > MAX_JOBS_FROM_EVENTS)
      return this.stop(`${this.nameOf(causes[0] ?? cause)} set off too much at once`);
    return [...causes, cause];
  }

  private eventOf(id: string): ScriptEvent | undefined {
    return scriptOf(this.transaction).events.find((event) => event.id === id);
  }

  private nameOf(cause: Cause): string {
    const event = this.eventOf(cause.event);
    return event ? `“${triggerInWords(this.transaction, event.when, event.repeats)}”` : 'A deleted event';
  }

  private loopInWords(loop: readonly Cause[]): string {
    const [first, ...others] = loop.map((cause) => this.nameOf(cause));
    return others.length === 0
      ? `${first} set itself off again`
      : `${first} set off ${others.join(', then ')}, which set off the first again`;
  }

  private stop(why: string): null {
    if (!this.reported.has(why))
      writeLog(this.transaction, { says: [why], verdict: { text: 'Stopped', tone: 'risk' }, secret: true, said: true });
    this.reported.add(why);
    return null;
  }
}
