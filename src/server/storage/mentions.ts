import { picturesIn } from '../../formats/picture-uses';
import type { Database } from './database';

/** A use is noted for good, since the history can always bring it back. */
export function notePictures(database: Database, table: string, json: string): void {
  for (const picture of picturesIn(json))
    database.run('INSERT OR IGNORE INTO picture_uses VALUES (?, ?)', [picture, table]);
}

/** The tables of format 1 are empty, unless one could not be upgraded. */
const MENTIONS = `
  SELECT 1 FROM picture_uses WHERE picture = ?1
  UNION ALL SELECT 1 FROM designs WHERE instr(design, ?1)
  UNION ALL SELECT 1 FROM design_versions WHERE instr(design, ?1)
  UNION ALL SELECT 1 FROM format_1_records WHERE instr(record, ?1)
  UNION ALL SELECT 1 FROM format_1_checkpoints WHERE instr(records, ?1)
  UNION ALL SELECT 1 FROM format_1_history WHERE instr(entry, ?1)
  LIMIT 1`;

/** Whether any design or table has this picture, now or in its past. */
export const isMentioned = (database: Database, id: string): boolean => database.all(MENTIONS, [id]).length > 0;

const PICTURE_USES = `
  SELECT 1 FROM picture_uses WHERE picture = ?1 AND table_id = ?2
  UNION ALL SELECT 1 FROM designs WHERE instr(design, '"art":"picture:' || ?1)
  UNION ALL SELECT 1 FROM design_versions WHERE instr(design, '"art":"picture:' || ?1)
  LIMIT 1`;

/** Whether the garage or one table has this picture as art or as a backdrop, now or in its past. With null, the garage alone. */
export const usesPicture = (database: Database, table: string | null, id: string): boolean =>
  database.all(PICTURE_USES, [id, table ?? '']).length > 0;
