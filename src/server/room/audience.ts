import type { Table } from '../../engine/commands/table';
import type { Applied } from '../../engine/store/journal';
import type { Put } from '../../engine/store/records';
import type { Seat } from '../../engine/store/seat';
import { Feed } from '../../engine/visibility/feed';
import type { Welcome } from '../../protocol/messages';
import type { RoomStatus } from '../../protocol/room';
import { newId } from '../keys';
import type { Connection, Screen } from './connection';
import type { Replay } from './replay';

/** A player counts as watching for this long after their phone sleeps or loses its connection. */
const PLAYER_GRACE_MS = 10 * 60 * 1000;

const isPlayersScreen = ({ seat, screen }: Connection): boolean => seat.role !== 'gm' && !screen.preview;

/** The screens at a table, and what each is sent: the game, or a replay of it. */
export class Audience {
  replay: Replay | null = null;
  private readonly connections = new Map<Screen, Connection>();
  private playerLeftAt = -Infinity;

  constructor(
    private readonly table: Table,
    private readonly heading: Welcome['table'],
    private readonly recentLog: () => Put[],
    private readonly roomStatuses: () => (seat: Seat) => RoomStatus,
  ) {
    table.isWatched = () => this.all.some(isPlayersScreen) || Date.now() - this.playerLeftAt < PLAYER_GRACE_MS;
  }

  get all(): Connection[] {
    return [...this.connections.values()];
  }

  connectionOf(screen: Screen): Connection | undefined {
    return this.connections.get(screen);
  }

  isReplaying(seat: Seat): boolean {
    return this.replay?.isShownTo(seat) ?? false;
  }

  add(screen: Screen, seat: Seat): void {
    const connection = { id: newId(), screen, seat, feed: new Feed(this.table, seat), roomStatus: '' };
    this.connections.set(screen, connection);
    this.welcome(connection);
  }

  /** Returns whether it was connected. */
  remove(screen: Screen): boolean {
    const connection = this.connections.get(screen);
    if (connection && isPlayersScreen(connection)) this.playerLeftAt = Date.now();
    return this.connections.delete(screen);
  }

  disconnect({ screen }: Connection): void {
    this.remove(screen);
    screen.drop();
  }

  /** Sends a screen its whole view. */
  welcome(connection: Connection): void {
    const { seat, screen } = connection;
    const replay = this.isReplaying(seat) ? this.replay : null;
    if (!replay) this.reloadLog();
    connection.feed = new Feed(replay ?? this.table, seat);
    const roomStatus = this.roomStatuses()(seat);
    connection.roomStatus = JSON.stringify(roomStatus);
    screen.send.welcome({ table: this.heading, seat: { ...seat }, view: connection.feed.snapshot(), roomStatus });
  }

  update(connection: Connection, applied: Applied): void {
    try {
      const update = connection.feed.update(applied);
      if (update) connection.screen.send.update(update);
    } catch (error) {
      // The change is saved, so it must not be refused now.
      console.error(error);
      this.disconnect(connection);
    }
  }

  /** Sends each screen whatever has changed for it. */
  broadcast(applied?: Applied): void {
    for (const connection of this.all)
      if (applied && !this.isReplaying(connection.seat)) this.update(connection, applied);
    const statusFor = this.roomStatuses();
    for (const connection of this.all) {
      const roomStatus = statusFor(connection.seat);
      const json = JSON.stringify(roomStatus);
      if (json !== connection.roomStatus) connection.screen.send.roomStatus(roomStatus);
      connection.roomStatus = json;
    }
  }

  /** Only a joining screen reads the log. Its recent lines are loaded afresh, since undo uncovers older ones. */
  private reloadLog(): void {
    const { state } = this.table;
    const dropped = [...state.entries('log').keys()].map((id): Put => ({ kind: 'log', id, after: null }));
    state.apply([...dropped, ...this.recentLog()]);
  }
}
