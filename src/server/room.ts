import { Feed, type Update } from '../engine/feed';
import type { Put } from '../engine/records';
import type { Rulesets } from '../engine/ruleset';
import { rulesetOf } from '../engine/ruleset';
import type { Seat } from '../engine/seat';
import { State } from '../engine/state';
import { Table } from '../engine/table';
import type { CommandMessage, Preferences, Reply, ToScreen } from '../protocol/messages';
import { Failure, messageOf } from './failure';
import type { Database } from './storage/database';
import { SqliteJournal } from './storage/journal';
import { recentLog, recordsButLog } from './storage/records';
import { seatsAt, updateSeat } from './storage/seats';
import { headingOf, upgradeTable } from './storage/tables';

/** One open browser page. */
export interface Screen {
  seatId: string;
  send: ToScreen;
  /** Breaks the connection. The page connects again by itself, and is sent its whole view. */
  drop(): void;
}

/** A table in memory, and the screens that show it. */
export class Room {
  private readonly title: string;
  private readonly table: Table;
  private readonly feeds = new Map<Screen, Feed>();

  constructor(
    private readonly database: Database,
    readonly id: string,
    rulesets: Rulesets,
  ) {
    upgradeTable(database, id);
    const { title, stepsDone } = headingOf(database, id);
    const state = new State(recordsButLog(database, id));
    this.title = title;
    try {
      this.table = new Table(rulesetOf(rulesets, state), state, new SqliteJournal(database, id, stepsDone));
    } catch (unknownRules) {
      throw new Failure(messageOf(unknownRules));
    }
  }

  get isEmpty(): boolean {
    return this.feeds.size === 0;
  }

  join(screen: Screen): void {
    const seat = this.seatOf(screen);
    const feed = new Feed(this.table, seat);
    screen.send.welcome({ table: { id: this.id, title: this.title }, seat, view: this.snapshot(feed) });
    this.feeds.set(screen, feed);
  }

  leave(screen: Screen): void {
    this.feeds.delete(screen);
  }

  /** If this throws, nothing was changed. */
  command(from: Screen, { id, command }: CommandMessage): Reply {
    const applied = this.table.execute(this.seatOf(from), seatsAt(this.database, this.id), id, command);
    if ('refused' in applied) return applied;
    for (const [screen, feed] of this.feeds) {
      try {
        const update = feed.update(applied);
        if (update) screen.send.update(update);
      } catch (error) {
        // The command is saved, so it must not be refused now.
        console.error(error);
        screen.drop();
      }
    }
    return { done: true };
  }

  prefer(from: Screen, preferences: Preferences): Reply {
    const seat = { ...this.seatOf(from), ...preferences };
    this.database.write(() => updateSeat(this.database, this.id, seat));
    for (const screen of this.feeds.keys()) if (screen.seatId === seat.id) screen.send.seat(seat);
    return { done: true };
  }

  private seatOf({ seatId }: Screen): Seat {
    const seat = seatsAt(this.database, this.id).find(({ id }) => id === seatId);
    if (!seat) throw new Failure('Your seat is no longer at this table.');
    return seat;
  }

  /** Only a joining screen reads the log. Its recent lines are loaded afresh, since undo uncovers older ones. */
  private snapshot(feed: Feed): Update {
    const { state } = this.table;
    const dropped = [...state.entries('log').keys()].map((id): Put => ({ kind: 'log', id, after: null }));
    state.apply([...dropped, ...recentLog(this.database, this.id)]);
    return feed.snapshot();
  }
}
