import type { Table } from '../../engine/commands/table';
import type { Applied } from '../../engine/store/journal';
import { type Put, TABLE } from '../../engine/store/records';
import type { Seat } from '../../engine/store/seat';
import { Feed } from '../../engine/visibility/feed';
import type { Welcome } from '../../protocol/messages';
import type { RoomStatus } from '../../protocol/room';
import { type Campaign, idOf, type Updates } from '../campaign/campaign';
import { newId } from '../keys';
import { recentLog } from '../storage/records';
import type { Connection, Screen } from './connection';
import type { Replay } from './replay';

/** A player counts as watching for this long after their phone sleeps or loses its connection. */
const PLAYER_GRACE_MS = 10 * 60 * 1000;

const isPlayersScreen = ({ seat, screen }: Connection): boolean => seat.role !== 'gm' && !screen.preview;

/** The screens of a room, and what each is sent: the game, a replay of it, or an encounter backstage. */
export class Audience {
  replay: Replay | null = null;
  private readonly connections = new Map<Screen, Connection>();
  private playerLeftAt = -Infinity;

  constructor(
    private readonly campaign: Campaign,
    private readonly heading: Welcome['table'],
    private readonly roomStatuses: () => (connection: Connection) => RoomStatus,
  ) {}

  get all(): Connection[] {
    return [...this.connections.values()];
  }

  get atTable(): Connection[] {
    return this.all.filter(({ table }) => !table.isBackstage);
  }

  get isWatching(): boolean {
    return this.all.some(isPlayersScreen) || Date.now() - this.playerLeftAt < PLAYER_GRACE_MS;
  }

  connectionOf(screen: Screen): Connection | undefined {
    return this.connections.get(screen);
  }

  isReplaying({ seat, table }: Connection): boolean {
    return !table.isBackstage && (this.replay?.isShownTo(seat) ?? false);
  }

  add(screen: Screen, seat: Seat, table: Table): void {
    const connection = { id: newId(), screen, seat, table, feed: new Feed(table, seat), roomStatus: '' };
    this.connections.set(screen, connection);
    this.welcome(connection);
  }

  move(connection: Connection, table: Table): void {
    if (connection.table === table || !this.connections.has(connection.screen)) return;
    connection.table = table;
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
    const { seat, screen, table } = connection;
    const replay = this.isReplaying(connection) ? this.replay : null;
    if (!replay) this.reloadLog(table);
    connection.feed = new Feed(replay ?? table, seat);
    const roomStatus = this.roomStatuses()(connection);
    connection.roomStatus = JSON.stringify(roomStatus);
    screen.send.welcome({ table: this.heading, seat: { ...seat }, view: connection.feed.snapshot(), roomStatus });
  }

  update(connection: Connection, applied: Applied): void {
    this.guarded(connection, () => {
      const update = connection.feed.update(applied);
      if (update) connection.screen.send.update(update);
    });
  }

  /** Sends each screen whatever has changed for it. One whose encounter has left its place is brought to the table. */
  show(updates: Updates): void {
    const { campaign } = this;
    for (const connection of this.all) {
      const { table } = connection;
      const stays = campaign.inMemory(idOf(table)) === table && !table.state.get('listing')?.deleted;
      const applied = updates.get(table);
      if (!stays) this.guarded(connection, () => this.move(connection, campaign.table));
      else if (applied && !this.isReplaying(connection)) this.update(connection, applied);
    }
    campaign.keepOnly((table) => this.all.some((connection) => connection.table === table));
  }

  sendRoomStatus(): void {
    const statusFor = this.roomStatuses();
    for (const connection of this.all) {
      const roomStatus = statusFor(connection);
      const json = JSON.stringify(roomStatus);
      if (json !== connection.roomStatus) connection.screen.send.roomStatus(roomStatus);
      connection.roomStatus = json;
    }
  }

  /** The change is saved, so it must not be refused now. */
  private guarded(connection: Connection, send: () => void): void {
    try {
      send();
    } catch (error) {
      console.error(error);
      this.disconnect(connection);
    }
  }

  /** Only a joining screen reads the log. Its recent lines are loaded afresh, since undo uncovers older ones. */
  private reloadLog(table: Table): void {
    const { state, isBackstage } = table;
    const address = this.campaign.addressOf(isBackstage ? idOf(table) : TABLE);
    const dropped = [...state.entries('log').keys()].map((id): Put => ({ kind: 'log', id, after: null }));
    state.apply([...dropped, ...recentLog(this.campaign.database, address)]);
  }
}
