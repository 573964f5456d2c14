import { encountersAfter, FIRST_ENCOUNTER, openingOf, openStarter } from '../engine/commands/setup/open';
import { type Opening, type Ruleset, type Rulesets, type Starter, startersOf } from '../engine/contract/ruleset';
import { seededStreams } from '../engine/store/dice';
import { holderOf, type Put } from '../engine/store/records';
import { type Refusal, refuse } from '../engine/store/refusal';
import { numbered } from '../engine/visibility/names';
import { asUnwatched } from '../engine/visibility/unwatched';
import { SAVE_VERSION } from '../formats/migrations';
import { MAX_TITLE_LETTERS, type Save, type SavePart } from '../formats/save';
import { type Invited, type NameTaken, type NewTable, TABLE_DELETED, type TableSummary } from '../protocol/home';
import { DONE, type Reply } from '../protocol/messages';
import { Campaign } from './campaign/campaign';
import { randomStreams } from './campaign/loading';
import { invitationIn, newId } from './keys';
import { MAX_PLAYERS } from './limits';
import { Pictures } from './pictures/store';
import { comparableName, isReadable } from './player-names';
import { Room } from './room/room';
import { type Lease, Rooms } from './room/rooms';
import { withNewScenery } from './scenery-seed';
import type { Database } from './storage/database';
import { discardTable } from './storage/leftovers';
import { isMentioned, usesPicture } from './storage/mentions';
import { invitedBy, renewInvitation } from './storage/roster';
import { storeParts } from './storage/saves';
import { accessFor, hostKeyOf, insertSeat, type SeatAccess, seatAccessesAt, withdrawalOf } from './storage/seats';
import { eraseTable, insertTable, isDeleted, listTables, markDeleted, putTitle } from './storage/tables';

const KEY_REFUSALS = {
  player: 'The GM has removed you from this table. To come back, ask for the invitation.',
  screen: 'The GM has withdrawn this table screen’s link. Open the new one from the GM’s screen.',
  moved: 'The GM has moved this seat to another browser. To bring it back here, open the invitation again.',
  unknown: 'This link does not open a table here. Ask the GM for a new one.',
};

function* partsOfNewTable(encounters: Record<string, Put[]>): Generator<SavePart> {
  for (const [encounter, records] of Object.entries(encounters))
    for (const put of records) yield { record: { ...put, holder: holderOf(put.kind, encounter), since: 1 } };
}

/** Every table of a data folder. Only those that a screen shows are in memory. */
export class Lobby {
  readonly hostKey: string;
  readonly pictures: Pictures;
  private readonly rooms = new Rooms(async (table) => {
    const campaign = await Campaign.open(this.database, table, this.rulesets);
    return new Room(campaign, this.addresses, (id) => this.mayUsePicture(table, id));
  });

  constructor(
    readonly database: Database,
    readonly rulesets: Rulesets,
    /** Where other devices may reach this server. */
    private readonly addresses: () => string[] = () => [],
  ) {
    this.hostKey = hostKeyOf(database);
    this.pictures = new Pictures(database.folder);
    database.alarm.onChange = () => {
      for (const room of this.rooms.all) room.sendStatus();
    };
  }

  tables(which: 'kept' | 'deleted' = 'kept'): TableSummary[] {
    return listTables(this.database, which);
  }

  async createTable({ starter: starterId, setup, seed: given, roadRules }: NewTable): Promise<TableSummary | Refusal> {
    const found = startersOf(this.rulesets).find(({ starter }) => starter.id === starterId);
    if (!found) return refuse(`There is no starter called "${starterId}".`);
    const { ruleset, starter } = found;
    const opening = openingOf(starter, setup);
    if ('refused' in opening) return opening;
    return this.openTable(
      ruleset,
      { ...opening, ...(roadRules && { roadRules }), seed: given ?? opening.seed },
      starter,
    );
  }

  openTable(
    ruleset: Ruleset,
    opening: Opening,
    { id, title }: Pick<Starter, 'id' | 'title'>,
    onStored?: (table: string) => void,
  ): Promise<TableSummary> {
    const { seed } = opening;
    const random = randomStreams();
    // A typed seed could be worked out from the open rolls, so it never decides the secret ones.
    const dice = seed === undefined ? random : { ...seededStreams(seed), secret: random.secret };
    const first = asUnwatched(openStarter(ruleset, withNewScenery(opening), dice, { partyFirst: true }));
    const parts = partsOfNewTable({ [FIRST_ENCOUNTER]: first, ...encountersAfter(ruleset, opening) });
    return this.addTable({ version: SAVE_VERSION, title, starter: id, stepsDone: 0, parts }, onStored);
  }

  /**
   * Stores a game as a new table, with a GM's seat, a table screen's and an invitation. Nothing lists or opens it until
   * the last transaction, which calls `onStored`. If anything throws, its parts included, nothing is left of it.
   */
  async addTable({ parts, ...heading }: Save, onStored?: (table: string) => void): Promise<TableSummary> {
    const { database } = this;
    const table = newId();
    database.write(() => insertTable(database, table, heading));
    try {
      await storeParts(database, table, parts);
      return database.write(() => {
        putTitle(database, table, this.freeTitle(heading.title));
        insertSeat(database, table, 'gm', 'GM');
        insertSeat(database, table, 'screen', 'Table screen');
        renewInvitation(database, table);
        onStored?.(table);
        return this.tables().find(({ id }) => id === table) as TableSummary;
      });
    } catch (error) {
      void discardTable(database, table);
      throw error;
    }
  }

  rename(table: string, title: string): Reply {
    this.database.write(() => putTitle(this.database, table, title));
    this.rooms.close(table);
    return DONE;
  }

  setDeleted(table: string, deleted: boolean): Reply {
    this.database.write(() => markDeleted(this.database, table, deleted));
    if (deleted) this.rooms.close(table);
    return DONE;
  }

  async erase(table: string): Promise<Reply> {
    if (!isDeleted(this.database, table)) return refuse('Only a deleted table can be erased.');
    await eraseTable(this.database, table);
    await this.sweepPictures();
    return DONE;
  }

  sweepPictures(): Promise<void> {
    return this.pictures.sweep((id) => isMentioned(this.database, id));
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
    this.rooms.inMemory(table)?.refresh();
    return access;
  }

  /** Gives null until the GM has decided. A table that no screen shows has no GM to ask yet. */
  askForSeat(table: string, name: string, token: string): SeatAccess | Refusal | null {
    const access = this.accessNamed(table, name);
    if (access?.seat.role !== 'player') return refuse('No player of that name is at this table now. Join afresh.');
    const answer = this.rooms.inMemory(table)?.askForSeat(access.seat, token) ?? 'waiting';
    if (answer === 'waiting') return null;
    return answer === 'given' ? access : answer;
  }

  accessFor(key: string): SeatAccess | Refusal {
    const access = accessFor(this.database, key);
    if (!access) return refuse(KEY_REFUSALS[withdrawalOf(this.database, key) ?? 'unknown']);
    return isDeleted(this.database, access.table) ? refuse(TABLE_DELETED) : access;
  }

  /** Keeps a table in memory until the lease is released. It rejects if the table cannot be read. */
  lease(table: string): Promise<Lease> {
    return this.rooms.lease(table);
  }

  /** Works on a table whether or not a screen shows it. */
  async withRoom<Result>(table: string, work: (room: Room) => Result | Promise<Result>): Promise<Result> {
    const { room, release } = await this.lease(table);
    try {
      return await work(room);
    } finally {
      release();
    }
  }

  /** A saved table may hold names that look alike, so an exact match comes first. */
  private accessNamed(table: string, name: string): SeatAccess | undefined {
    const alike = seatAccessesAt(this.database, table).filter(
      ({ seat }) => comparableName(seat.name) === comparableName(name),
    );
    return alike.find(({ seat }) => seat.name === name) ?? alike[0];
  }

  private freeTitle(wanted: string): string {
    return numbered(wanted, new Set(this.tables().map(({ title }) => title)), MAX_TITLE_LETTERS);
  }
}
