import type { Entry } from '../../engine/store/journal';
import type { Game } from '../../engine/store/records';
import { type Format1Game, partsOfFormat1 } from '../../formats/format-2/campaign';
import { MIGRATIONS, versionAfter } from '../../formats/migrations';
import type { SavePart } from '../../formats/save';
import { refuseNewer, upgradePart } from '../../formats/upgrade';
import { Failure, messageOf } from '../failure';
import type { Database } from './database';
import { gameOf } from './encounters';
import type { Queries } from './queries';
import { lastNumberIn, partsOf, putNextCheckpoint, putPart } from './saves';
import { GAME_ROWS, headingOf } from './tables';

/** Each row is read when it is reached, since one can be hundreds of megabytes. */
function oneByOne<Item>(queries: Queries, table: string, from: string, json: string, order: string): Iterable<Item> {
  const rows = queries.all<{ id: number }>(`SELECT rowid AS id FROM ${from} WHERE table_id = ? ORDER BY ${order}`, [
    table,
  ]);
  return {
    *[Symbol.iterator](): Generator<Item> {
      for (const { id } of rows)
        yield* queries.parsed<Item>(`SELECT ${json} AS json FROM ${from} WHERE rowid = ?`, [id]);
    },
  };
}

function format1Game(queries: Queries, table: string): Format1Game {
  const record = `'{"kind":' || json_quote(kind) || ',"id":' || json_quote(id) || ',"after":' || record || '}'`;
  const checkpoint = `'{"name":' || json_quote(name) || ',"savedAt":' || saved_at || ',"records":' || records || '}'`;
  return {
    stepsDone: headingOf(queries, table).stepsDone,
    records: queries.parsed(`SELECT ${record} AS json FROM format_1_records WHERE table_id = ?`, [table]),
    history: oneByOne<Entry>(queries, table, 'format_1_history', 'entry', 'step, sequence'),
    checkpoints: oneByOne(queries, table, 'format_1_checkpoints', checkpoint, 'rowid'),
  };
}

function storedGame(queries: Queries, table: string, version: number): { game: Game; parts: Iterable<SavePart> } {
  if (version > 1) return { game: gameOf(queries, table), parts: partsOf(queries, table) };
  const old = format1Game(queries, table);
  return { game: old.records.find(({ kind }) => kind === 'game')?.after, parts: partsOfFormat1(old) };
}

/** Rewrites a table that is in an older format, in one transaction. */
export function upgradeTable(database: Database, table: string, migrations = MIGRATIONS): void {
  const { version } = headingOf(database, table);
  if (version >= versionAfter(migrations)) return;
  const before = database.snapshot();
  try {
    const { game, parts } = storedGame(before, table, version);
    database.write(() => {
      for (const from of GAME_ROWS) database.run(`DELETE FROM ${from} WHERE table_id = ?`, [table]);
      let last = 0;
      for (const part of parts) {
        putPart(database, table, upgradePart(part, game.ruleset, version, migrations));
        last = Math.max(last, lastNumberIn(part));
      }
      putNextCheckpoint(database, table, last + 1);
      database.run('UPDATE tables SET version = ? WHERE id = ?', [versionAfter(migrations), table]);
    });
  } finally {
    before.close();
  }
}

/** For the start, before anyone is waiting. A table that fails is left as it was, and does not keep the others shut. */
export function upgradeTables(database: Database): void {
  const sql = 'SELECT id, title FROM tables WHERE version < ?';
  for (const { id, title } of database.all<{ id: string; title: string }>(sql, [versionAfter(MIGRATIONS)])) {
    try {
      upgradeTable(database, id);
    } catch (error) {
      console.error(
        `The table ${JSON.stringify(title)} could not be upgraded, and is left as it was: ${messageOf(error)}`,
      );
    }
  }
}

/** Throws a `Failure` unless the table is in the format of today. */
export function checkVersion(queries: Queries, table: string): void {
  const { title, version } = headingOf(queries, table);
  const newer = refuseNewer(title, version);
  if (newer) throw new Failure(newer.refused);
  if (version < versionAfter(MIGRATIONS))
    throw new Failure(
      `${title} could not be upgraded from format ${version}. The terminal gave the cause when Hexroad started.`,
    );
}
