import { meetHazard, noteLandings } from '../contract/hazards/meet';
import { unitIdsIn } from '../contract/job-schema';
import { Gone, Play, Unanswered, writeLog } from '../contract/play';
import { rollDice } from '../contract/roll-dice';
import { rollForVerbs } from '../contract/rolled-verb';
import type { Ruleset } from '../contract/ruleset';
import { shove } from '../contract/shove';
import { noteGoals } from '../goals/note';
import { advancePatrols } from '../space/patrol';
import type { GameEvent } from '../store/game-event';
import type { Job } from '../store/job';
import type { Witnessed } from '../store/map-event';
import type { Question } from '../store/prompt';
import type { Transaction } from '../store/state';
import { keepWatch } from '../visibility/watch';
import { gameEventsBetween, jobsAfter, trafficForTiles } from './game-events';
import { noteDeeds } from './harm/tally';
import { tellHarm } from './harm/tell';
import { noteWear } from './harm/wear';
import { noteWrecks } from './harm/wrecks';
import { landscapeNewTiles } from './scenery/lands';
import { Chains } from './script/chains';
import { showWhoContests } from './script/contested';
import { runEvent } from './script/run-event';
import type { Context } from './sender';
import { runTraffic } from './traffic/drive';
import { runTrain } from './trains';

/** Far more than any chain of consequences needs. It turns an endless one into an error. */
const MAX_JOBS = 10_000;

export interface Progress {
  events: Witnessed[];
  gameEvents: GameEvent[];
  question: Question | null;
}

/**
 * Runs jobs until none is left, or one needs a person. The first `interjected` jobs do not displace an open question:
 * if they come to one of their own, what is left of them waits behind it.
 */
export function runAgenda(transaction: Transaction, { ruleset, seats }: Context, interjected = 0): Progress {
  const agenda = structuredClone(transaction.get('agenda') ?? []);
  const progress: Progress = { events: [], gameEvents: [], question: null };
  const asking = interjected > 0 && transaction.get('prompt') ? agenda[interjected] : undefined;
  const chains = new Chains(transaction);
  keepWatch(transaction, ruleset);
  for (let count = 0; agenda[0] && !progress.question; count++) {
    if (count > MAX_JOBS) throw new Error('The rules never came to rest.');
    const { job, answers } = agenda[0];
    const causes = chains.follow(agenda[0]);
    if (!causes) {
      agenda.shift();
      continue;
    }
    const play = new Play(transaction, seats, answers, () => subjectsOf(job, ruleset));
    try {
      const rest = runJob(play, job, ruleset);
      landscapeNewTiles(play);
      // To settle first of all is to tidy up after an edit or an arrival, and with no fight on, after its end.
      tellHarm(play, transaction, ruleset, job.kind === 'settle' && (count === 0 || !play.fight.on));
      noteWear(play, ruleset, job);
      noteWrecks(play, transaction, ruleset);
      const by = noteDeeds(play, transaction, ruleset, agenda[0]);
      noteLandings(play, transaction);
      ruleset.roads?.noteCrossings(play, transaction);
      noteGoals(play, transaction, ruleset, play.events);
      const gameEvents = gameEventsBetween(transaction, play, ruleset, play.events);
      for (const { kind, id, after } of play.changes()) transaction.put(kind, after, id);
      advancePatrols(transaction, play.events);
      keepWatch(transaction, ruleset, play.events);
      if (gameEvents.some((event) => event.kind === 'round-began' && event.round > 1))
        showWhoContests(transaction, ruleset);
      progress.events.push(...play.events);
      progress.gameEvents.push(...gameEvents);
      const next = [
        ...play.ahead,
        ...trafficForTiles(transaction, play.events),
        ...jobsAfter(transaction, gameEvents, ruleset),
        ...play.queued.map((task): Job => ({ kind: 'rule', task })),
        ...rest,
      ];
      const origin = { ...(causes.length > 0 && { causes }), ...(by !== undefined && { by }) };
      agenda.splice(0, 1, ...next.map((job) => ({ job, answers: {}, ...origin })));
      // An event may have changed who takes turns.
      if (job.kind === 'event' && agenda.at(-1)?.job.kind !== 'settle')
        agenda.push({ job: { kind: 'settle' }, answers: {} });
    } catch (stop) {
      const ahead = asking ? agenda.indexOf(asking) : 0;
      if (stop instanceof Unanswered && ahead > 0) {
        agenda.unshift(...agenda.splice(ahead, 1));
        const verdict = { text: 'After this answer', tone: 'plain' } as const;
        writeLog(transaction, { says: [stop.question.title], verdict, secret: true });
      } else if (stop instanceof Unanswered) progress.question = stop.question;
      else if (stop instanceof Gone) agenda.shift();
      else throw stop;
    }
  }
  transaction.put('agenda', agenda.length > 0 ? agenda : null);
  return progress;
}

function subjectsOf(job: Job, { actionSchema, taskSchema }: Ruleset): string[] {
  if (job.kind === 'act') return unitIdsIn(actionSchema, job.action);
  if (job.kind === 'rule') return unitIdsIn(taskSchema, job.task);
  return job.kind === 'verb' || job.kind === 'shove' || job.kind === 'hazard' ? [job.unit] : [];
}

/** Gives any jobs that are to follow it. */
function runJob(play: Play, job: Job, ruleset: Ruleset): Job[] {
  if (job.kind === 'rolled-verbs') return rollForVerbs(play, job);
  if (job.kind === 'event') return runEvent(play, job, ruleset);
  if (job.kind === 'hazard') return meetHazard(play, job, ruleset);
  if (job.kind === 'train') return runTrain(play, job, ruleset);
  if (job.kind === 'shove') return shove(play, job);
  if (job.kind === 'act') ruleset.perform(play, job.action);
  else if (job.kind === 'rule') ruleset.run(play, job.task);
  else if (job.kind === 'verb') ruleset.apply(play, job.unit, job.verb);
  else if (job.kind === 'turn') ruleset.turnOrder.change(play, job.change);
  else if (job.kind === 'settle') ruleset.settle(play);
  else if (job.kind === 'traffic') runTraffic(play, job, ruleset);
  else rollPlainDice(play, job);
  return [];
}

function rollPlainDice(play: Play, { dice, secret, player }: Extract<Job, { kind: 'roll' }>): void {
  const question = { key: 'plain', unit: null, title: `Roll ${dice.text}`, detail: '', secret };
  const { total, terms } = rollDice(play, { ...question, ...(player !== undefined && { automatic: true }) }, dice);
  play.log({
    says: [{ name: player ?? 'The GM' }, ` rolls ${dice.text}`],
    verdict: { text: String(total), tone: 'plain' },
    sums: [{ terms, total: { label: 'total', value: total } }],
    secret,
  });
}
