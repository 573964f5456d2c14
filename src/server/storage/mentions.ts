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
