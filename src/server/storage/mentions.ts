import type { Database } from './database';

/** The smallest first, since the search stops at the first mention. */
const MENTIONS = `
  SELECT 1 FROM designs WHERE instr(design, ?1)
  UNION ALL SELECT 1 FROM records WHERE instr(record, ?1)
  UNION ALL SELECT 1 FROM checkpoints WHERE instr(records, ?1)
  UNION ALL SELECT 1 FROM history WHERE instr(entry, ?1)
  LIMIT 1`;

/** Whether any design or table holds this text, now or in its past. It reads no field, so it suits every format. */
export const isMentioned = (database: Database, text: string): boolean => database.all(MENTIONS, [text]).length > 0;

const holdsPicture = (column: string): string => `(instr(${column}, ?1) OR instr(${column}, ?2))`;

/** The scene comes first, since a map's picture is asked for a tile at a time. */
const PICTURE_USES = `
  SELECT 1 FROM records WHERE table_id = ?3 AND kind IN ('scene', 'unit') AND ${holdsPicture('record')}
  UNION ALL SELECT 1 FROM designs WHERE ${holdsPicture('design')}
  UNION ALL SELECT 1 FROM records WHERE table_id = ?3 AND ${holdsPicture('record')}
  UNION ALL SELECT 1 FROM checkpoints WHERE table_id = ?3 AND ${holdsPicture('records')}
  UNION ALL SELECT 1 FROM history WHERE table_id = ?3 AND ${holdsPicture('entry')}
  LIMIT 1`;

/**
 * Whether the garage or one table has this picture as art or as a backdrop, now or in its past. With null, the garage alone.
 * An id that is typed into a name or a note does not count: JSON escapes the quotation marks in text.
 */
export const usesPicture = (database: Database, table: string | null, id: string): boolean =>
  database.all(PICTURE_USES, [`"art":"picture:${id}:`, `"id":"${id}","pixels":`, table ?? '']).length > 0;
