import { batch, signal } from '@preact/signals';
import { type Following, onwardIn } from '../../autopilot/following';
import type { Results } from '../../autopilot/results';
import type { Session } from '../../client/connection/session';
import { snapshotOf } from '../../engine/commands/encounters/rewind';
import type { Kind, Put } from '../../engine/store/records';
import type { Refusal } from '../../engine/store/refusal';
import type { Reader } from '../../engine/store/state';
import { post } from '../home/post';
import type { Trial } from './trial';

/** A change to these cannot change how a fight goes. */
const BESIDE_THE_POINT: readonly Kind[] = ['annotation', 'notice', 'removed', 'fogChunk'];

const bearingOn = (records: readonly Put[]): Put[] => records.filter(({ kind }) => !BESIDE_THE_POINT.includes(kind));

/** Whether an encounter is still as it was. Undo makes it so again. */
export function isUnchanged(before: readonly Put[], view: Reader): boolean {
  const tried = bearingOn(before);
  const isSame = ({ kind, id, after }: Put): boolean => {
    const now = view.get(kind, id);
    return now === after || JSON.stringify(now) === JSON.stringify(after);
  };
  return tried.length === bearingOn(snapshotOf(view)).length && tried.every(isSame);
}

/** The latest trial of one encounter. The dialog and the Scene panel both show it, and it outlasts them. */
export class Runner {
  /** How many runs are wanted, while they are being played. */
  readonly playing = signal<number | null>(null);
  readonly results = signal<Results | null>(null);
  readonly error = signal<string | null>(null);
  private tried: Put[] = [];
  private worker: Worker | undefined;

  constructor(private readonly session: Session) {}

  get isStale(): boolean {
    return this.results.value !== null && !isUnchanged(this.tried, this.session.view);
  }

  start(runs: number, arrivals: Pick<Trial, 'travellers' | 'sides'>): void {
    this.stop();
    this.tried = snapshotOf(this.session.view);
    batch(() => {
      this.playing.value = runs;
      this.results.value = null;
      this.error.value = null;
    });
    this.worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<Results | Refusal>): void => {
      if ('refused' in data) this.fail(data.refused);
      else this.results.value = data;
      if ('runs' in data && data.runs === runs) this.stop();
    };
    this.worker.onerror = ({ message }): void => this.fail(`A run could not be finished. ${message ?? ''}`);
    void this.send(this.worker, { records: this.tried, ...arrivals, runs, seed: 1 });
  }

  /** The runs play on through the encounters that this one leads to, which only the server holds. */
  private async send(worker: Worker, trial: Trial): Promise<void> {
    const { view, key } = this.session;
    const linked = onwardIn(trial.records)
      ? await post<{ following: Following }>('/api/table/encounters/following', { id: view.game.encounter }, key)
      : { following: {} };
    if (!('refused' in linked)) worker.postMessage({ ...trial, ...linked } satisfies Trial);
    else if (worker === this.worker) this.fail(linked.refused);
  }

  stop(): void {
    this.worker?.terminate();
    this.playing.value = null;
  }

  fail(error: string): void {
    this.stop();
    this.error.value = error;
  }
}

let latest: { session: Session; encounter: string; runner: Runner } | undefined;

export function runnerOf(session: Session): Runner {
  const { encounter } = session.view.game;
  if (latest?.session !== session || latest.encounter !== encounter) {
    latest?.runner.stop();
    latest = { session, encounter, runner: new Runner(session) };
  }
  return latest.runner;
}
