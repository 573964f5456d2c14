import type { Claims } from '../../engine/commands/seating';
import type { Invited } from '../../protocol/home';
import { type Display, FIRST_DISPLAY, FIRST_SOUND, type SoundSettings } from '../../protocol/room';
import { newInvitation } from '../keys';
import type { Database } from './database';
import { type SeatAccess, seatAccessesAt } from './seats';

export interface TableSettings {
  paused: boolean;
  /** Off, it leaves the units that have orders to the GM. */
  autopilot: boolean;
  playersMark: boolean;
  /** Players may change their own sheets, and bring vehicles. */
  playersEdit: boolean;
  display: Display;
  sound: SoundSettings;
  /** The one that the GM picked. This machine may have lost it since. */
  address: string | null;
}

/** All that is kept about a table outside its game. */
export interface Roster {
  seatAccesses: SeatAccess[];
  claims: Claims;
  invitation: string;
  settings: TableSettings;
}

const FIRST_SETTINGS: TableSettings = {
  paused: false,
  autopilot: true,
  playersMark: true,
  playersEdit: false,
  display: FIRST_DISPLAY,
  sound: FIRST_SOUND,
  address: null,
};

export function rosterOf(database: Database, table: string): Roster {
  type Row = { invitation: string; settings: string };
  const [row] = database.all<Row>('SELECT * FROM arrangements WHERE table_id = ?', [table]) as [Row];
  const claims = database.all<{ place: string; seat: string }>('SELECT * FROM claims WHERE table_id = ?', [table]);
  return {
    seatAccesses: seatAccessesAt(database, table),
    claims: new Map(claims.map(({ place, seat }) => [place, seat])),
    invitation: row.invitation,
    settings: { ...FIRST_SETTINGS, ...JSON.parse(row.settings) },
  };
}

export function putSettings(database: Database, table: string, settings: TableSettings): void {
  database.run('UPDATE arrangements SET settings = ? WHERE table_id = ?', [JSON.stringify(settings), table]);
}

export function putClaims(database: Database, table: string, claims: Claims): void {
  database.run('DELETE FROM claims WHERE table_id = ?', [table]);
  for (const [slot, seat] of claims) database.run('INSERT INTO claims VALUES (?, ?, ?)', [table, slot, seat]);
}

export function renewInvitation(database: Database, table: string): void {
  database.run(
    'INSERT INTO arrangements (table_id, invitation) VALUES (?1, ?2) ON CONFLICT (table_id) DO UPDATE SET invitation = ?2',
    [table, newInvitation()],
  );
}

export function invitedBy(database: Database, invitation: string): Invited | undefined {
  const sql = `SELECT id AS "table", title FROM tables JOIN arrangements ON table_id = id
    WHERE invitation = ? AND deleted_at IS NULL`;
  return database.all<Invited>(sql, [invitation])[0];
}
