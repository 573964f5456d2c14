import { SAVE_VERSION } from '../../../formats/migrations';
import { upgradeDesign } from '../../../formats/upgrade';
import type { DesignVersion } from '../../../protocol/files';
import type { Design } from '../../../world/unit';
import { newId } from '../../keys';
import type { Database } from '../database';
import type { Queries } from '../queries';

// What a design was before it was changed. An editor is a table's id, or null for the home page.

/** A form saves field by field, so one editor's changes count as one until there is a pause this long. */
export const SITTING_MS = 5 * 60_000;
export const RECENT_VERSIONS = 10;

/** The editor of a design's first version is not known, and so that version is always kept. */
const FIRST_EDITOR = 'first';

/** Call it within the write that changes the design. With `always`, it does not join the editor's last change. */
export function keepVersion(database: Database, design: string, editor: string | null, always = false): void {
  const [now, by] = [Date.now(), editor ?? ''];
  const [last] = database.all<{ id: string; by: string; until: number }>(
    'SELECT id, replaced_by AS by, sitting_ends AS until FROM design_versions WHERE design_id = ? ORDER BY rowid DESC LIMIT 1',
    [design],
  );
  const ends = always ? 0 : now + SITTING_MS;
  if (!always && last?.by === by && now < last.until) {
    database.run('UPDATE design_versions SET sitting_ends = ? WHERE id = ?', [ends, last.id]);
    return;
  }
  database.run('INSERT INTO design_versions SELECT ?, id, version, design, ?, ?, ?, ? FROM designs WHERE id = ?', [
    newId(),
    last?.by ?? FIRST_EDITOR,
    by,
    now,
    ends,
    design,
  ]);
  // Each editor's last version stays, however often the others change the design.
  database.run(
    `DELETE FROM design_versions WHERE design_id = ?1
      AND rowid NOT IN (SELECT rowid FROM design_versions WHERE design_id = ?1 ORDER BY rowid DESC LIMIT ${RECENT_VERSIONS})
      AND rowid NOT IN (SELECT max(rowid) FROM design_versions WHERE design_id = ?1 GROUP BY made_by)`,
    [design],
  );
}

type Row = { id: string; version: number; ruleset: string; design: string; by: string; replacedAt: number };

/** Newest first. */
export function listVersions(database: Queries, design: string, viewer: string | null): DesignVersion[] {
  const sql = `SELECT old.id, old.version, ruleset, old.design, replaced_by AS by, replaced_at AS replacedAt
    FROM design_versions AS old JOIN designs ON designs.id = design_id
    WHERE design_id = ? AND old.version <= ? ORDER BY old.rowid DESC`;
  return database.all<Row>(sql, [design, SAVE_VERSION]).map(({ id, version, ruleset, design, by, replacedAt }) => ({
    id,
    design: upgradeDesign(JSON.parse(design), ruleset, version) as Design,
    replacedAt,
    replacedFrom: by === (viewer ?? '') ? 'here' : by ? 'table' : 'home',
  }));
}
