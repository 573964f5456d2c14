import type { TableCommand } from '../../engine/commands/command';
import type { Applied } from '../../engine/store/journal';
import { TABLE } from '../../engine/store/records';
import { refuse } from '../../engine/store/refusal';
import { Transaction } from '../../engine/store/state';
import { stepsNeverSeen } from '../../engine/visibility/unwatched';
import { DONE, type Reply } from '../../protocol/messages';
import type { ReplayRequest } from '../../protocol/replay';
import { type Campaign, idOf } from '../campaign/campaign';
import { saveCheckpoint } from '../storage/checkpoints';
import { pagesOf } from '../storage/records';
import { timelineOf, unwatchedSteps } from '../storage/timeline';
import type { Audience } from './audience';
import { Replay } from './replay';

export const IN_A_REPLAY = refuse('This is a replay. Close it, or resume play from here.');

/** Carries out the GM's requests of a table's replay. */
export class ReplayService {
  constructor(
    private readonly campaign: Campaign,
    private readonly audience: Audience,
    private readonly commandAsGm: (command: TableCommand) => Reply,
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
      for (const connection of this.audience.atTable)
        if (connection.seat.role !== 'player') this.audience.welcome(connection);
    }
    return DONE;
  }

  close(): void {
    const { audience } = this;
    const watching = audience.all.filter((connection) => audience.isReplaying(connection));
    audience.replay?.play(false);
    audience.replay = null;
    for (const connection of watching) audience.welcome(connection);
  }

  private open(): void {
    const { audience, campaign } = this;
    const { database, id, table } = campaign;
    const timeline = timelineOf(database, campaign.addressOf(idOf(table)), table.journal.stepsDone);
    const neverSeen = stepsNeverSeen(unwatchedSteps(database, id, timeline), (step) => table.journal.entriesOf(step));
    // The game waits, so the replay can lie over it. Only the units' owners and the log in memory may change meanwhile.
    const records = new Transaction(table.state);
    for (const unit of table.state.all('unit')) records.put('unit', unit, unit.id);
    for (const page of pagesOf(database, campaign.addressOf(TABLE), ['log']))
      for (const { kind, id, after } of page) records.put(kind, after, id);
    audience.replay = new Replay(table.ruleset, records, table.journal, timeline, neverSeen, (applied) => {
      this.show(applied);
      audience.sendRoomStatus();
    });
    audience.replay.seek(timeline.first);
    this.show(null);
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
    const to = `round ${state.fight.round} (${controls.label})`;
    return this.commandAsGm({ type: 'rewind', records: state.changes(), to });
  }
}
