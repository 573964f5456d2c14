import { MAX_GAME_DESIGNS } from '../../../engine/store/named-game';
import { type Refusal, refuse } from '../../../engine/store/refusal';
import { MIGRATIONS, SAVE_VERSION, versionAfter } from '../../../formats/migrations';
import { upgradeDesign } from '../../../formats/upgrade';
import type { SavedDesign } from '../../../protocol/files';
import type { Design } from '../../../world/unit';
import { newId } from '../../keys';
import type { Database } from '../database';
import { keepVersion } from './design-versions';

export const MAX_DESIGNS = 1000;
export const MAX_DELETED_DESIGNS = 100;

const FULL = refuse(`The garage holds at most ${MAX_DESIGNS} designs. Delete one first.`);
const GAME_FULL = refuse(`A game holds at most ${MAX_GAME_DESIGNS} designs. Delete one first.`);
export const NO_DESIGN = refuse('That design is no longer in the garage.');

type Row = { id: string; version: number; ruleset: string; design: string; deleted: number; game: string | null };

/** Those from a newer Hexroad are not listed, and are never changed. */
export function listDesigns(database: Database, migrations = MIGRATIONS): SavedDesign[] {
  const sql =
    'SELECT *, deleted_at IS NOT NULL AS deleted FROM designs WHERE version <= ? ORDER BY deleted_at DESC, rowid';
  return database.all<Row>(sql, [versionAfter(migrations)]).map(({ id, version, ruleset, design, deleted, game }) => ({
    ...(upgradeDesign(JSON.parse(design), ruleset, version, migrations) as Design),
    id,
    ruleset,
    deleted: deleted === 1,
    ...(game && { game }),
  }));
}

/** Each game has a limit of its own. */
function whyFull(database: Database, game: string | undefined): Refusal | null {
  const { length } = database.all("SELECT 1 FROM designs WHERE deleted_at IS NULL AND ifnull(game, '') = ?", [
    game ?? '',
  ]);
  if (game) return length >= MAX_GAME_DESIGNS ? GAME_FULL : null;
  return length >= MAX_DESIGNS ? FULL : null;
}

/** Call it within a write. */
export function insertDesign(
  database: Database,
  ruleset: string,
  { name, art, sheet }: Design,
  game?: string,
): SavedDesign {
  const id = newId();
  const row = [id, SAVE_VERSION, ruleset, JSON.stringify({ name, art, sheet }), game ?? ''];
  database.run("INSERT INTO designs VALUES (?, ?, ?, ?, NULL, nullif(?, ''))", row);
  return { name, art, sheet, id, ruleset, deleted: false, ...(game && { game }) };
}

export function putDesign(database: Database, ruleset: string, design: Design, game?: string): SavedDesign | Refusal {
  return whyFull(database, game) ?? database.write(() => insertDesign(database, ruleset, design, game));
}

/** A design that someone has deleted comes back when it is changed, so that the change is not lost. */
export function changeDesign(
  database: Database,
  { id, ruleset, game, deleted }: SavedDesign,
  design: Design,
  { editor, isWhole }: { editor: string | null; isWhole: boolean },
): SavedDesign | Refusal {
  // A game that was over its limit could not be imported again.
  const full = deleted && game && whyFull(database, game);
  if (full) return full;
  const json = JSON.stringify(design);
  database.write(() => {
    const differs = database.all('SELECT 1 FROM designs WHERE id = ? AND design != ?', [id, json]).length > 0;
    if (differs) keepVersion(database, id, editor, isWhole);
    database.run('UPDATE designs SET version = ?, design = ?, deleted_at = NULL WHERE id = ?', [
      SAVE_VERSION,
      json,
      id,
    ]);
  });
  return { ...design, id, ruleset, deleted: false, ...(game && { game }) };
}

export function markDesign(database: Database, id: string, deleted: boolean): Refusal | null {
  const [row] = database.all<Pick<Row, 'game'>>('SELECT game FROM designs WHERE id = ?', [id]);
  if (!row) return NO_DESIGN;
  const full = !deleted && whyFull(database, row.game ?? undefined);
  if (full) return full;
  database.write(() => {
    database.run('UPDATE designs SET deleted_at = nullif(?, 0) WHERE id = ?', [deleted ? Date.now() : 0, id]);
    database.run(`DELETE FROM designs WHERE id IN (
      SELECT id FROM designs WHERE deleted_at IS NOT NULL ORDER BY deleted_at DESC LIMIT -1 OFFSET ${MAX_DELETED_DESIGNS})`);
  });
  return null;
}
