import type { TableCommand } from '../../engine/commands/command';
import { NOTHING } from '../../engine/commands/table';
import type { Applied } from '../../engine/store/journal';
import { TABLE } from '../../engine/store/records';
import { type Refusal, refuse } from '../../engine/store/refusal';
import type { Sliced } from '../../engine/store/sliced';
import { Transaction } from '../../engine/store/state';
import { stepsNeverSeen } from '../../engine/visibility/unwatched';
import { inSlices } from '../../formats/yield';
import { DONE, type Reply } from '../../protocol/messages';
import type { ReplayRequest } from '../../protocol/replay';
import { type Campaign, idOf } from '../campaign/campaign';
import { saveCheckpoint } from '../storage/checkpoints';
import { pagesOf } from '../storage/records';
import { timelineOf, unwatchedSteps } from '../storage/timeline';
import type { Audience } from './audience';
import { delayAfter } from './delay';
import { Replay } from './replay';

export const IN_A_REPLAY = refuse('This is a replay. Close it, or resume play from here.');

const CLOSED = refuse('The replay has been closed.');

/** What the service needs of its room. */
interface Host {
  commandAsGm(command: TableCommand): Reply;
  /** Tells the screens and the autopilot how things stand. */
  broadcast(): void;
}

/** Carries out the GM's requests of a table's replay. A long history takes a while, so each waits for those before it. */
export class ReplayService {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly campaign: Campaign,
    private readonly audience: Audience,
    private readonly host: Host,
  ) {}

  handle(request: ReplayRequest): Promise<Reply> {
    return this.inTurn(() => {
      const { replay } = this.audience;
      if (replay) return this.control(replay, request);
      return request.type === 'open' ? this.open() : CLOSED;
    });
  }

  close(): void {
    const { audience } = this;
    const watching = audience.all.filter((connection) => audience.isReplaying(connection));
    audience.replay?.play(false);
    audience.replay = null;
    for (const connection of watching) audience.welcome(connection);
  }

  /** The work is dropped if the replay is closed meanwhile. If it fails, the replay is closed. */
  private inTurn(begin: () => Sliced<Reply> | Refusal): Promise<Reply> {
    const { audience } = this;
    const reply = this.queue.then(async () => {
      const work = begin();
      if ('refused' in work) return work;
      const { replay } = audience;
      try {
        return (await inSlices(work, () => audience.replay === replay))?.result ?? CLOSED;
      } catch (error) {
        this.close();
        throw error;
      } finally {
        this.host.broadcast();
      }
    });
    this.queue = reply.catch(() => {});
    return reply;
  }

  private *control(replay: Replay, request: ReplayRequest): Sliced<Reply> {
    if (request.type === 'resume') return this.resume(replay);
    if (request.type === 'close') this.close();
    else if (request.type === 'play') replay.play(request.on);
    else if (request.type === 'seek') {
      replay.play(false);
      this.show(yield* replay.seek(request.step));
    } else if (request.type === 'table-screen') {
      yield* replay.putOnTableScreen(request.on);
      for (const connection of this.audience.atTable)
        if (connection.seat.role !== 'player') this.audience.welcome(connection);
    }
    return DONE;
  }

  private open(): Sliced<Reply> | Refusal {
    const { ruleset, state, journal } = this.campaign.table;
    // The game waits, so the replay can lie over it. Only the units' owners and the log in memory may change meanwhile.
    const records = new Transaction(state);
    for (const unit of state.all('unit')) records.put('unit', unit, unit.id);
    const replay: Replay = new Replay(ruleset, records, journal, () => {
      this.inTurn(() => (replay.isPlaying ? this.playOn(replay) : CLOSED)).catch(console.error);
    });
    this.audience.replay = replay;
    this.host.broadcast();
    return this.audience.replay ? this.read(replay) : CLOSED;
  }

  private *read(replay: Replay): Sliced<Reply> {
    const { campaign } = this;
    const { database, id, table } = campaign;
    const timeline = yield* timelineOf(database, campaign.addressOf(idOf(table)), table.journal.stepsDone);
    const unwatched = yield* unwatchedSteps(database, id, timeline);
    const neverSeen = yield* stepsNeverSeen(unwatched, (step) => table.journal.entriesOf(step));
    for (const page of pagesOf(database, campaign.addressOf(TABLE), ['log'])) {
      for (const { kind, id, after } of page) replay.state.put(kind, after, id);
      yield;
    }
    yield* replay.open(timeline, neverSeen);
    this.show(null);
    return DONE;
  }

  private *playOn(replay: Replay): Sliced<Reply> {
    const applied = yield* replay.seekNext();
    replay.play(true, delayAfter(applied ?? NOTHING));
    this.show(applied);
    return DONE;
  }

  private show(applied: Applied | null): void {
    const { audience } = this;
    for (const connection of audience.all.filter((each) => audience.isReplaying(each))) {
      if (applied) audience.update(connection, applied);
      else audience.welcome(connection);
    }
  }

  private resume({ state, controls }: Replay): Reply {
    const { database, id, table } = this.campaign;
    const full = saveCheckpoint(database, id, `Round ${table.state.fight.round}, before going back`);
    if (full) return full;
    this.close();
    const to = `round ${state.fight.round} (${controls?.label})`;
    return this.host.commandAsGm({ type: 'rewind', records: state.changes(), to });
  }
}
