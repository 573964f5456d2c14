import type { z } from 'zod';

/** The message says what is wrong with a file, as the end of a sentence. */
export class CorruptFileError extends Error {}

/** The value itself, and not the schema's copy of it, so that an import changes nothing. */
export function checked<Value>(schema: z.ZodType<Value>, value: unknown, where: string): Value {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (!issue) return value as Value;
  throw new CorruptFileError(
    `${where}${issue.path.length > 0 ? `, at ${issue.path.join('.')}` : ''} (${issue.message})`,
  );
}
