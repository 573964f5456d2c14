import type { NamedGame } from '../../../engine/store/named-game';
import { type Refusal, refuse } from '../../../engine/store/refusal';
import { numbered } from '../../../engine/visibility/names';
import { SAVE_VERSION } from '../../../formats/migrations';
import { upgradeHouse } from '../../../formats/upgrade';
import type { SavedGame } from '../../../protocol/games';
import { MAX_TITLE_LETTERS } from '../../../world/plain-text';
import { newId } from '../../keys';
import type { Database } from '../database';
import { insertDesign } from './designs';

// A game's designs are rows of `designs`, so that they are changed and brought back as any others are.

export const MAX_GAMES = 50;
export const MAX_DELETED_GAMES = 20;

export const GAMES_FULL = refuse(`The garage holds at most ${MAX_GAMES} games. Delete one first.`);
export const NO_GAME = refuse('That game is no longer in the garage.');

type Row = { id: string; version: number; ruleset: string; name: string; house: string; deleted: number };

/** Those from a newer Hexroad are not listed, and are never changed. */
export function listGames(database: Database): SavedGame[] {
  const sql =
    'SELECT *, deleted_at IS NOT NULL AS deleted FROM games WHERE version <= ? ORDER BY deleted_at DESC, rowid';
  return database.all<Row>(sql, [SAVE_VERSION]).map(({ id, version, ruleset, name, house, deleted }) => ({
    id,
    ruleset,
    name,
    house: upgradeHouse(JSON.parse(house), ruleset, version),
    deleted: deleted === 1,
  }));
}

export const hasRoomForGame = (database: Database): boolean =>
  database.all('SELECT 1 FROM games WHERE deleted_at IS NULL').length < MAX_GAMES;

function freeName(database: Database, { id, ruleset, name }: Pick<SavedGame, 'id' | 'ruleset' | 'name'>): string {
  const others = listGames(database).filter((each) => each.ruleset === ruleset && each.id !== id && !each.deleted);
  return numbered(name, new Set(others.map((each) => each.name)), MAX_TITLE_LETTERS);
}

/** It is given a number if its name is taken. */
export function putGame(database: Database, ruleset: string, game: NamedGame): SavedGame | Refusal {
  if (!hasRoomForGame(database)) return GAMES_FULL;
  const id = newId();
  const name = freeName(database, { id, ruleset, name: game.name });
  database.write(() => {
    const row = [id, SAVE_VERSION, ruleset, name, JSON.stringify(game.house)];
    database.run('INSERT INTO games VALUES (?, ?, ?, ?, ?, NULL)', row);
    for (const design of game.designs) insertDesign(database, ruleset, design, id);
  });
  return { id, ruleset, name, house: game.house, deleted: false };
}

/** A game that someone has deleted comes back when it is changed, so that the change is not lost. */
export function changeGame(database: Database, game: SavedGame): SavedGame {
  const name = freeName(database, game);
  const sql = 'UPDATE games SET version = ?, name = ?, house = ?, deleted_at = NULL WHERE id = ?';
  database.write(() => database.run(sql, [SAVE_VERSION, name, JSON.stringify(game.house), game.id]));
  return { ...game, name, deleted: false };
}

export function markGame(database: Database, id: string, deleted: boolean): Refusal | null {
  const game = listGames(database).find((each) => each.id === id);
  if (!game) return NO_GAME;
  if (game.deleted === deleted) return null;
  if (!deleted && !hasRoomForGame(database)) return GAMES_FULL;
  if (!deleted) changeGame(database, game);
  else
    database.write(() => {
      database.run('UPDATE games SET deleted_at = ? WHERE id = ?', [Date.now(), id]);
      database.run(`DELETE FROM games WHERE id IN (
        SELECT id FROM games WHERE deleted_at IS NOT NULL ORDER BY deleted_at DESC LIMIT -1 OFFSET ${MAX_DELETED_GAMES})`);
    });
  return null;
}
