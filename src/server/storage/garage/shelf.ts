import { type Refusal, refuse } from '../../../engine/store/refusal';
import { numbered } from '../../../engine/visibility/names';
import { SAVE_VERSION } from '../../../formats/migrations';
import { MAX_TITLE_LETTERS } from '../../../world/plain-text';
import { newId } from '../../keys';
import type { Database } from '../database';

export const MAX_ON_A_SHELF = 50;
export const MAX_DELETED_FROM_A_SHELF = 20;

interface Kept {
  id: string;
  name: string;
  deleted: boolean;
}

interface Kind<Item extends Kept, Columns> {
  /** Its table is named for the plural. */
  noun: 'game' | 'road';
  /** The table's other columns, beside `id`, `version`, `name` and `deleted_at`. */
  columnsOf(item: Item): Columns;
  read(columns: Columns, version: number): Omit<Item, keyof Kept>;
  /** Whether two are listed together, and so need different names. Without it, all are. */
  areListedTogether?(a: Item, b: Item): boolean;
}

/** Named things of one kind in the garage, with a bin for the last that were deleted. */
export class Shelf<Item extends Kept, Columns extends Record<string, string>> {
  readonly full: Refusal;
  readonly gone: Refusal;
  private readonly table: string;

  constructor(private readonly kind: Kind<Item, Columns>) {
    this.table = `${kind.noun}s`;
    this.full = refuse(`The garage holds at most ${MAX_ON_A_SHELF} ${kind.noun}s. Delete one first.`);
    this.gone = refuse(`That ${kind.noun} is no longer in the garage.`);
  }

  /** Those from a newer Hexroad are not listed, and are never changed. */
  list(database: Database): Item[] {
    type Row = { id: string; version: number; name: string; deleted_at: number | null };
    const sql = `SELECT * FROM ${this.table} WHERE version <= ? ORDER BY deleted_at DESC, rowid`;
    return database.all<Row & Columns>(sql, [SAVE_VERSION]).map((row) => {
      const kept = { id: row.id, name: row.name, deleted: row.deleted_at !== null };
      return { ...kept, ...this.kind.read(row, row.version) } as Item;
    });
  }

  find(database: Database, id: string): Item | undefined {
    return this.list(database).find((each) => each.id === id);
  }

  hasRoom(database: Database): boolean {
    return database.all(`SELECT 1 FROM ${this.table} WHERE deleted_at IS NULL`).length < MAX_ON_A_SHELF;
  }

  /** `also` writes what goes with it, in the same transaction. */
  add(database: Database, fields: Omit<Item, 'id' | 'deleted'>, also?: (id: string) => void): Item | Refusal {
    return this.hasRoom(database) ? this.put(database, { ...fields, id: newId() } as Item, also) : this.full;
  }

  /** It is given a number if its name is taken. One that someone has deleted comes back, so that the change is not lost. */
  put(database: Database, item: Item, also?: (id: string) => void): Item {
    const { columnsOf, areListedTogether = () => true } = this.kind;
    const others = this.list(database).filter(
      (each) => each.id !== item.id && !each.deleted && areListedTogether(each, item),
    );
    const name = numbered(item.name, new Set(others.map((each) => each.name)), MAX_TITLE_LETTERS);
    const row = { version: SAVE_VERSION, name, ...columnsOf(item) };
    const columns = Object.keys(row);
    const sql = `INSERT INTO ${this.table} (id, ${columns}) VALUES (?, ${columns.map(() => '?')})
      ON CONFLICT (id) DO UPDATE SET deleted_at = NULL, ${columns.map((each) => `${each} = excluded.${each}`)}`;
    database.write(() => {
      database.run(sql, [item.id, ...Object.values(row)]);
      also?.(item.id);
    });
    return { ...item, name, deleted: false };
  }

  mark(database: Database, id: string, deleted: boolean): Refusal | null {
    const item = this.find(database, id);
    if (!item) return this.gone;
    if (item.deleted === deleted) return null;
    if (!deleted && !this.hasRoom(database)) return this.full;
    if (!deleted) this.put(database, item);
    else
      database.write(() => {
        database.run(`UPDATE ${this.table} SET deleted_at = ? WHERE id = ?`, [Date.now(), id]);
        database.run(`DELETE FROM ${this.table} WHERE id IN (SELECT id FROM ${this.table}
          WHERE deleted_at IS NOT NULL ORDER BY deleted_at DESC LIMIT -1 OFFSET ${MAX_DELETED_FROM_A_SHELF})`);
      });
    return null;
  }
}
