import { getRandomValues } from 'node:crypto';
import { openingOf, openStarter } from '../engine/commands/open';
import { type Opening, type Ruleset, type Rulesets, type Starter, startersOf } from '../engine/contract/ruleset';
import { seededStreams, streamsFrom } from '../engine/store/dice';
import { type Refusal, refuse } from '../engine/store/refusal';
import { numbered } from '../engine/visibility/names';
import { asUnwatched } from '../engine/visibility/unwatched';
import { SAVE_VERSION } from '../formats/migrations';
import { MAX_TITLE_LETTERS, type Save } from '../formats/save';
import { type Invited, type NameTaken, type NewTable, TABLE_DELETED, type TableSummary } from '../protocol/home';
import { DONE, type Reply } from '../protocol/messages';
import { invitationIn, newId } from './keys';
import { MAX_PLAYERS } from './limits';
import { Pictures } from './pictures/store';
import { comparableName, isReadable } from './player-names';
import type { Screen } from './room/connection';
import { Room } from './room/room';
import { sweepImports } from './storage/broken-imports';
import type { Database } from './storage/database';
import { isMentioned, usesPicture } from './storage/mentions';
import { invitedBy, renewInvitation } from './storage/roster';
import { accessFor, hostKeyOf, insertSeat, type SeatAccess, seatAccessesAt, withdrawalOf } from './storage/seats';
import { eraseTable, isDeleted, listTables, markDeleted, putSave, putTitle } from './storage/tables';

const KEY_REFUSALS = {
  player: 'The GM has removed you from this table. To come back, ask for the invitation.',
  screen: 'The GM has withdrawn this table screen’s link. Open the new one from the GM’s screen.',
  moved: 'The GM has moved this seat to another browser. To bring it back here, open the invitation again.',
  unknown: 'This link does not open a table here. Ask the GM for a new one.',
};

/** Every table of a data folder. Only those that a screen shows are in memory. */
export class Lobby {
  readonly hostKey: string;
  readonly pictures: Pictures;
  private readonly rooms = new Map<string, Room>();

  constructor(
    readonly database: Database,
    readonly rulesets: Rulesets,
    /** Where other devices may reach this server. */
    private readonly addresses: () => string[] = () => [],
  ) {
    this.hostKey = hostKeyOf(database);
    sweepImports(database);
    this.pictures = new Pictures(database.folder);
  }

  tables(which: 'kept' | 'deleted' = 'kept'): TableSummary[] {
    return listTables(this.database, which);
  }

  createTable({ starter: starterId, setup, seed: given }: NewTable): TableSummary | Refusal {
    const found = startersOf(this.rulesets).find(({ starter }) => starter.id === starterId);
    if (!found) return refuse(`There is no starter called "${starterId}".`);
    const { ruleset, starter } = found;
    const opening = openingOf(starter, setup);
    if ('refused' in opening) return opening;
    return this.openTable(ruleset, { ...opening, seed: given ?? opening.seed }, starter);
  }

  openTable(ruleset: Ruleset, opening: Opening, { id, title }: Pick<Starter, 'id' | 'title'>): TableSummary {
    const { seed } = opening;
    const random = streamsFrom(() => [...getRandomValues(new Int32Array(4))]);
    // A typed seed could be worked out from the open rolls, so it never decides the secret ones.
    const dice = seed === undefined ? random : { ...seededStreams(seed), secret: random.secret };
    const records = asUnwatched(openStarter(ruleset, opening, dice));
    return this.addTable({ version: SAVE_VERSION, title, starter: id, records, history: [], stepsDone: 0 });
  }

  /** Stores a game as a new table, with a GM's seat, a table screen's and an invitation. */
  addTable(save: Save): TableSummary {
    const table = newId();
    return this.database.write(() => {
      putSave(this.database, table, save);
      return this.finishAdding(table, save.title);
    });
  }

  /** The last part of adding a table, within a write. Until then, nothing lists or opens it. */
  finishAdding(table: string, title: string): TableSummary {
    putTitle(this.database, table, this.freeTitle(title));
    insertSeat(this.database, table, 'gm', 'GM');
    insertSeat(this.database, table, 'screen', 'Table screen');
    renewInvitation(this.database, table);
    return this.tables().find(({ id }) => id === table) as TableSummary;
  }

  rename(table: string, title: string): Reply {
    this.database.write(() => putTitle(this.database, table, title));
    this.closeRoom(table);
    return DONE;
  }

  setDeleted(table: string, deleted: boolean): Reply {
    this.database.write(() => markDeleted(this.database, table, deleted));
    if (deleted) this.closeRoom(table);
    return DONE;
  }

  async erase(table: string): Promise<Reply> {
    if (!isDeleted(this.database, table)) return refuse('Only a deleted table can be erased.');
    this.database.write(() => eraseTable(this.database, table));
    await this.pictures.sweep((id) => isMentioned(this.database, id));
    return DONE;
  }

  /** A table's GM may use its own pictures and the garage's, and those that they have just uploaded. */
  mayUsePicture(table: string | null, id: string): boolean {
    return this.pictures.isAwaitedBy(id, table) || usesPicture(this.database, table, id);
  }

  invitedBy(code: string): Invited | undefined {
    return invitedBy(this.database, invitationIn(code));
  }

  addPlayer(table: string, name: string): SeatAccess | Refusal | NameTaken {
    if (!isReadable(name)) return refuse('Type a name that the others can read.');
    const seats = seatAccessesAt(this.database, table).map(({ seat }) => seat);
    const namesake = this.accessNamed(table, name)?.seat;
    if (namesake) {
      const taken = refuse(`Someone at this table is already called ${namesake.name}. Choose another name.`);
      return namesake.role === 'player' ? { ...taken, namesake: namesake.name } : taken;
    }
    if (seats.filter(({ role }) => role === 'player').length >= MAX_PLAYERS)
      return refuse(`This table is full: it seats ${MAX_PLAYERS} players. The GM can remove one.`);
    const access = this.database.write(() => insertSeat(this.database, table, 'player', name));
    this.rooms.get(table)?.refresh();
    return access;
  }

  /** Gives null until the GM has decided. A table that no screen shows has no GM to ask yet. */
  askForSeat(table: string, name: string, token: string): SeatAccess | Refusal | null {
    const access = this.accessNamed(table, name);
    if (access?.seat.role !== 'player') return refuse('No player of that name is at this table now. Join afresh.');
    const answer = this.rooms.get(table)?.askForSeat(access.seat, token) ?? 'waiting';
    if (answer === 'waiting') return null;
    return answer === 'given' ? access : answer;
  }

  accessFor(key: string): SeatAccess | Refusal {
    const access = accessFor(this.database, key);
    if (!access) return refuse(KEY_REFUSALS[withdrawalOf(this.database, key) ?? 'unknown']);
    return isDeleted(this.database, access.table) ? refuse(TABLE_DELETED) : access;
  }

  /** Throws if the table cannot be read. */
  roomOf(table: string): Room {
    const room =
      this.rooms.get(table) ??
      new Room(this.database, table, this.rulesets, this.addresses, (id) => this.mayUsePicture(table, id));
    this.rooms.set(table, room);
    return room;
  }

  /** Works on a table whether or not a screen shows it. */
  withRoom<Result>(table: string, work: (room: Room) => Result): Result {
    const room = this.roomOf(table);
    try {
      return work(room);
    } finally {
      if (room.isEmpty) this.rooms.delete(table);
    }
  }

  leave(room: Room, screen: Screen): void {
    room.leave(screen);
    // The socket of a screen that we disconnected closes later, when its table may already have a new room.
    if (room.isEmpty && this.rooms.get(room.id) === room) this.rooms.delete(room.id);
  }

  /** A saved table may hold names that look alike, so an exact match comes first. */
  private accessNamed(table: string, name: string): SeatAccess | undefined {
    const alike = seatAccessesAt(this.database, table).filter(
      ({ seat }) => comparableName(seat.name) === comparableName(name),
    );
    return alike.find(({ seat }) => seat.name === name) ?? alike[0];
  }

  private closeRoom(table: string): void {
    this.rooms.get(table)?.close();
    this.rooms.delete(table);
  }

  private freeTitle(wanted: string): string {
    return numbered(wanted, new Set(this.tables().map(({ title }) => title)), MAX_TITLE_LETTERS);
  }
}
