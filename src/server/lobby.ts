import { getRandomValues } from 'node:crypto';
import { type Refusal, refuse } from '../engine/command';
import { seededStreams, streamsFrom } from '../engine/dice';
import { openingOf, openStarter } from '../engine/open';
import { type Rulesets, startersOf } from '../engine/ruleset';
import { SAVE_VERSION } from '../formats/migrations';
import type { Save } from '../formats/save';
import type { NewTable, TableSummary } from '../protocol/home';
import { newId } from './keys';
import { Room, type Screen } from './room';
import type { Database } from './storage/database';
import { hostKeyOf, insertSeat, type Ticket, ticketFor } from './storage/seats';
import { listTables, putSave } from './storage/tables';

/** Every table of a data folder. Only those that a screen shows are in memory. */
export class Lobby {
  readonly hostKey: string;
  private readonly rooms = new Map<string, Room>();

  constructor(
    private readonly database: Database,
    private readonly rulesets: Rulesets,
  ) {
    this.hostKey = hostKeyOf(database);
  }

  tables(): TableSummary[] {
    return listTables(this.database);
  }

  createTable({ starter: starterId, setup, seed: given }: NewTable): TableSummary | Refusal {
    const found = startersOf(this.rulesets).find(({ starter }) => starter.id === starterId);
    if (!found) return refuse(`There is no starter called "${starterId}".`);
    const { ruleset, starter } = found;
    const opening = openingOf(starter, setup);
    if ('refused' in opening) return opening;
    const seed = given ?? opening.seed;
    const dice = seed === undefined ? streamsFrom(() => [...getRandomValues(new Int32Array(4))]) : seededStreams(seed);
    const records = openStarter(ruleset, opening, dice);
    const { id, title } = starter;
    return this.addTable({ version: SAVE_VERSION, title, starter: id, records, history: [], stepsDone: 0 });
  }

  /** Stores a game as a new table, with a new GM's seat. */
  addTable(save: Save): TableSummary {
    const table = newId();
    this.database.write(() => {
      putSave(this.database, table, { ...save, title: this.freeTitle(save.title) });
      insertSeat(this.database, table, 'gm', 'GM');
    });
    return this.tables().find(({ id }) => id === table) as TableSummary;
  }

  addSeat(table: string, role: 'player' | 'screen', name: string): Ticket {
    return this.database.write(() => insertSeat(this.database, table, role, name));
  }

  ticketFor(key: string): Ticket | undefined {
    return ticketFor(this.database, key);
  }

  /** Throws if the table cannot be read. */
  roomOf(table: string): Room {
    const room = this.rooms.get(table) ?? new Room(this.database, table, this.rulesets);
    this.rooms.set(table, room);
    return room;
  }

  leave(room: Room, screen: Screen): void {
    room.leave(screen);
    if (room.isEmpty) this.rooms.delete(room.id);
  }

  private freeTitle(wanted: string): string {
    const taken = new Set(this.tables().map(({ title }) => title));
    let title = wanted;
    for (let count = 2; taken.has(title); count++) title = `${wanted} ${count}`;
    return title;
  }
}
