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

/** The scene comes first, since a map's picture is asked for a tile at a time. */
const MENTIONS_FOR_GM = `
  SELECT 1 FROM records WHERE table_id = ?2 AND kind IN ('scene', 'unit') AND instr(record, ?1)
  UNION ALL SELECT 1 FROM designs WHERE instr(design, ?1)
  UNION ALL SELECT 1 FROM records WHERE table_id = ?2 AND instr(record, ?1)
  UNION ALL SELECT 1 FROM checkpoints WHERE table_id = ?2 AND instr(records, ?1)
  UNION ALL SELECT 1 FROM history WHERE table_id = ?2 AND instr(entry, ?1)
  LIMIT 1`;

/** The same, for the garage and one table, or with null, for the garage alone. */
export const isMentionedFor = (database: Database, table: string | null, text: string): boolean =>
  database.all(MENTIONS_FOR_GM, [text, table ?? '']).length > 0;
