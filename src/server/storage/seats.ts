import type { Seat } from '../../engine/store/seat';
import { newId, newKey } from '../keys';
import type { Database } from './database';

/** A secret key, with the table and the seat that it gives access to. */
export interface SeatAccess {
  key: string;
  table: string;
  seat: Seat;
}

type Row = Omit<Seat, 'ownDice'> & { key: string; table_id: string; own_dice: number };

function select(database: Database, column: 'key' | 'table_id', value: string): SeatAccess[] {
  return database
    .all<Row>(`SELECT * FROM seats WHERE ${column} = ? ORDER BY rowid`, [value])
    .map(({ key, table_id, id, role, name, own_dice }) => ({
      key,
      table: table_id,
      seat: { id, role, name, ownDice: own_dice === 1 },
    }));
}

export const accessFor = (database: Database, key: string): SeatAccess | undefined => select(database, 'key', key)[0];

export const seatAccessesAt = (database: Database, table: string): SeatAccess[] => select(database, 'table_id', table);

export function insertSeat(database: Database, table: string, role: Seat['role'], name: string): SeatAccess {
  const access = { key: newKey(), table, seat: { id: newId(), role, name, ownDice: false } };
  database.run('INSERT INTO seats VALUES (?, ?, ?, ?, ?, 0)', [access.key, table, access.seat.id, role, name]);
  return access;
}

export function updateSeat(database: Database, table: string, { id, name, ownDice }: Seat): void {
  const sql = 'UPDATE seats SET name = ?, own_dice = ? WHERE table_id = ? AND id = ?';
  database.run(sql, [name, Number(ownDice), table, id]);
}

/** Why a key no longer works: a player was removed, a screen's link was withdrawn, or a seat moved to a new browser. */
export type Withdrawal = 'player' | 'screen' | 'moved';

/** A withdrawn key is remembered, so that its holder can be told what happened. */
function withdraw(database: Database, { key }: SeatAccess, why: Withdrawal): void {
  database.run('INSERT INTO withdrawn VALUES (?, ?)', [key, why]);
}

export const withdrawalOf = (database: Database, key: string): Withdrawal | undefined =>
  database.all<{ role: Withdrawal }>('SELECT role FROM withdrawn WHERE key = ?', [key])[0]?.role;

export function renewKey(database: Database, access: SeatAccess, why: Withdrawal): void {
  withdraw(database, access, why);
  database.run('UPDATE seats SET key = ? WHERE key = ?', [newKey(), access.key]);
}

export function deleteSeat(database: Database, access: SeatAccess): void {
  withdraw(database, access, 'player');
  database.run('DELETE FROM seats WHERE key = ?', [access.key]);
}

/** Made at the first start. */
export function hostKeyOf(database: Database): string {
  const [saved] = database.all<{ key: string }>('SELECT key FROM host');
  if (saved) return saved.key;
  const key = newKey();
  database.write(() => database.run('INSERT INTO host VALUES (?)', [key]));
  return key;
}
