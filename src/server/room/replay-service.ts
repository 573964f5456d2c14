import type { Command } from '../../engine/commands/command';
import { snapshotOf } from '../../engine/commands/rewind';
import type { Table } from '../../engine/commands/table';
import type { Applied } from '../../engine/store/journal';
import { refuse } from '../../engine/store/refusal';
import { stepsNeverSeen } from '../../engine/visibility/unwatched';
import { DONE, type Reply } from '../../protocol/messages';
import type { ReplayRequest } from '../../protocol/replay';
import { saveCheckpoint } from '../storage/checkpoints';
import type { Database } from '../storage/database';
import { allRecords } from '../storage/records';
import { timelineOf, unwatchedSteps } from '../storage/timeline';
import type { Audience } from './audience';
import { Replay } from './replay';

/** Carries out the GM's requests of a table's replay. */
export class ReplayService {
  constructor(
    private readonly database: Database,
    private readonly room: { id: string; table: Table; commandAsGm(command: Command): Reply },
    private readonly audience: Audience,
  ) {}

  handle(request: ReplayRequest): Reply {
    const { replay } = this.audience;
    if (!replay && request.type === 'open') this.open();
    else if (!replay) return refuse('The replay has been closed.');
    else if (request.type === 'resume') return this.resume(replay);
    else if (request.type === 'close') this.close();
    else if (request.type === 'play') replay.play(request.on);
    else if (request.type === 'seek') {
      replay.play(false);
      this.show(replay.seek(request.step));
    } else if (request.type === 'table-screen') {
      replay.putOnTableScreen(request.on);
      for (const connection of this.audience.all)
        if (connection.seat.role !== 'player') this.audience.welcome(connection);
    }
    return DONE;
  }

  close(): void {
    const { audience } = this;
    const taskOptions = audience.all.filter(({ seat }) => audience.isReplaying(seat));
    audience.replay?.play(false);
    audience.replay = null;
    for (const connection of taskOptions) audience.welcome(connection);
  }

  private open(): void {
    const { database, audience } = this;
    const { id, table } = this.room;
    const timeline = timelineOf(database, id, table.journal.stepsDone);
    const neverSeen = stepsNeverSeen(unwatchedSteps(database, id, timeline), (step) => table.journal.entriesOf(step));
    const records = allRecords(database, id);
    audience.replay = new Replay(table.ruleset, records, table.journal, timeline, neverSeen, (applied) => {
      this.show(applied);
      audience.broadcast();
    });
    audience.replay.seek(timeline.first);
    this.show(null);
  }

  private show(applied: Applied | null): void {
    const { audience } = this;
    for (const connection of audience.all.filter(({ seat }) => audience.isReplaying(seat))) {
      if (applied) audience.update(connection, applied);
      else audience.welcome(connection);
    }
  }

  private resume({ state, controls }: Replay): Reply {
    const { id, table } = this.room;
    const full = saveCheckpoint(this.database, id, table.state, `Round ${table.state.fight.round}, before going back`);
    if (full) return full;
    this.close();
    const to = `round ${state.fight.round} (${controls.label})`;
    return this.room.commandAsGm({ type: 'rewind', records: snapshotOf(state), to });
  }
}
