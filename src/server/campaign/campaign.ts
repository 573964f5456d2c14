import type { Table } from '../../engine/commands/table';
import type { Rulesets } from '../../engine/contract/ruleset';
import { rulesetOf } from '../../engine/contract/ruleset';
import type { Applied, ChangesByHolder } from '../../engine/store/journal';
import { type Change, ONLY, TABLE } from '../../engine/store/records';
import { State } from '../../engine/store/state';
import { Failure, messageOf } from '../failure';
import type { Database } from '../storage/database';
import { gameOf } from '../storage/encounters';
import type { SqliteJournal, WideCommit } from '../storage/journal';
import type { Address } from '../storage/records';
import { checkVersion } from '../storage/upgrading';
import { backstage, loadEncounter, onTheTable } from './loading';

export const idOf = ({ state }: Table): string => state.game.encounter;

/** What has changed in each of the encounters that are in memory. */
export type Updates = Map<Table, Applied>;

/** A table's encounters. The one on the table is in memory, and so are those that a screen has open backstage. */
export class Campaign {
  private readonly opened = new Map<string, Table>();
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;
  private isWorking = false;
  private isWanted = (_table: Table): boolean => false;

  private constructor(
    readonly database: Database,
    readonly id: string,
    /** Another takes its place when another encounter is shown. */
    public table: Table,
  ) {}

  /** Throws a `Failure` if the table cannot be read. */
  static async open(database: Database, id: string, rulesets: Rulesets): Promise<Campaign> {
    checkVersion(database, id);
    const game = gameOf(database, id);
    let ruleset: Table['ruleset'];
    try {
      ruleset = rulesetOf(rulesets, new State([{ kind: 'game', id: ONLY, after: game }]));
    } catch (unknownRules) {
      throw new Failure(messageOf(unknownRules));
    }
    const address = { table: id, holder: game.encounter };
    return new Campaign(database, id, onTheTable(database, address, ruleset, await loadEncounter(database, address)));
  }

  addressOf(holder: string): Address {
    return { table: this.id, holder };
  }

  inMemory(encounter: string): Table | undefined {
    return encounter === idOf(this.table) ? this.table : this.opened.get(encounter);
  }

  /** Work that loads an encounter, or writes to one that may not be loaded, waits its turn. Play goes on meanwhile. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(async () => {
      this.checkOpen();
      this.isWorking = true;
      try {
        return await work();
      } finally {
        this.isWorking = false;
        this.keepOnly(this.isWanted);
      }
    });
    this.queue = result.catch(() => {});
    return result;
  }

  /** For work that has its turn. Whatever it checked before this may have changed by the time it resolves. */
  async load(encounter: string): Promise<Table> {
    const known = this.inMemory(encounter);
    if (known) return known;
    const address = this.addressOf(encounter);
    const state = await loadEncounter(this.database, address);
    this.checkOpen();
    const loaded = backstage(this.database, address, this.table.ruleset, state);
    this.opened.set(encounter, loaded);
    return loaded;
  }

  /** Lets go of the backstage encounters that are not wanted, once no work needs them. */
  keepOnly(isWanted: (table: Table) => boolean): void {
    this.isWanted = isWanted;
    if (this.isWorking) return;
    for (const [encounter, table] of this.opened) if (!isWanted(table)) this.opened.delete(encounter);
  }

  /** Stores a step of the table's history. `target` is on the table after it. If this throws, nothing has changed. */
  commit(commit: WideCommit, target: Table, events: Applied['events']): Updates {
    this.checkOpen();
    (this.table.journal as SqliteJournal).commitWide(commit);
    const updates = this.take(commit.changes);
    if (target === this.table) {
      const [own, changes] = [commit.changes.get(TABLE) ?? [], updates.get(target)?.changes ?? []];
      target.state.apply(own);
      return updates.set(target, { changes: [...own, ...changes], events });
    }
    this.opened.delete(idOf(target));
    this.table = onTheTable(this.database, this.addressOf(idOf(target)), target.ruleset, target.state);
    return updates.set(this.table, { changes: [], events: [] });
  }

  /** Brings the encounters in memory into line with changes that have been stored. */
  take(stored: ChangesByHolder): Updates {
    const updates: Updates = new Map();
    for (const [holder, changes] of stored) {
      const table = this.inMemory(holder);
      table?.state.apply(changes);
      if (table) updates.set(table, { changes, events: [] });
    }
    return updates;
  }

  /** The house rules and their game are the table's, wherever the GM is. */
  shareHouseRules(): Updates {
    const { house, named } = this.table.state.game;
    const stale = [...this.opened].filter(
      ([
        ,
        {
          state: { game },
        },
      ]) => JSON.stringify([game.house, game.named]) !== JSON.stringify([house, named]),
    );
    const change = ({ state: { game } }: Table): Change => ({
      kind: 'game',
      id: ONLY,
      before: game,
      after: { ...game, house, named },
    });
    return this.take(new Map(stale.map(([encounter, table]) => [encounter, [change(table)]])));
  }

  /** The table may be opened afresh at once, so work that is under way here must not write to it. */
  close(): void {
    this.isClosed = true;
  }

  private checkOpen(): void {
    if (this.isClosed) throw new Failure('The table was closed meanwhile, so nothing was changed.');
  }
}
