import type { Play } from '../../contract/play';
import type { Ruleset } from '../../contract/ruleset';
import type { Job, JobOf } from '../../store/job';
import { nameOf } from '../../store/log';
import { faultIn, isSpent, scriptOf } from '../../store/script/queries';
import { triggerInWords } from '../../store/script/trigger-words';
import { isNoticed } from '../../visibility/noticed';
import { carryOut } from './effects';

const ANSWERS = [
  { id: 'yes', label: 'Yes', note: '' },
  { id: 'no', label: 'No', note: '' },
];

function count(play: Play, id: string, what: 'times' | 'noticed'): void {
  const fired = play.get('fired') ?? [];
  const own = fired.find((each) => each.id === id) ?? { id, times: 0 };
  play.put('fired', [...fired.filter((each) => each !== own), { ...own, [what]: (own[what] ?? 0) + 1 }]);
}

/** Carries out one effect of an event. It gives the jobs that follow from it, and last, the job for the next effect. */
export function runEvent(play: Play, job: JobOf<'event'>, ruleset: Ruleset): Job[] {
  const event = scriptOf(play).events.find(({ id }) => id === job.event);
  const effect = event?.effects[job.effect];
  const isFirst = job.effect === 0;
  if (!event || !effect || faultIn(play, event) || (isFirst && isSpent(play, event))) return [];
  const [words, them] = [triggerInWords(play, event.when, event.repeats), play.get('unit', job.unit ?? '')];

  if (effect.kind === 'ask') {
    const key = `event ${event.id} ${job.effect}`;
    const detail = them && !words.includes(them.name) ? `${words}: ${them.name}` : words;
    const yes = play.choose({ key, unit: null, title: effect.text, detail, options: ANSWERS, secret: true }) === 'yes';
    play.log({ says: [effect.text], verdict: { text: yes ? 'Yes' : 'No', tone: 'plain' }, secret: true });
    // Ruling: an event that is turned down before it has done anything is not used up.
    if (!yes) return [];
  }
  if (isFirst) {
    count(play, event.id, 'times');
    const by = them && !words.includes(them.name) ? [': ', nameOf(them)] : [];
    play.log({ says: [words, ...by], verdict: { text: 'Event', tone: 'plain' }, secret: true });
  }
  if (isNoticed(play, effect, job.unit)) count(play, event.id, 'noticed');
  const jobs = effect.kind === 'ask' ? [] : carryOut(play, effect, { when: event.when, them: job.unit, ruleset });
  return job.effect + 1 < event.effects.length ? [...jobs, { ...job, effect: job.effect + 1 }] : jobs;
}
