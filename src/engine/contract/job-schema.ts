import { z } from 'zod';

// A task or an action is saved as JSON while it waits, so each has a schema.

/** A field that holds a unit's id. A job that concerns only unseen units is secret. */
export const unitId = z.string().max(200);

type Tagged<Table extends Record<string, z.ZodRawShape>, Common extends z.ZodRawShape> = {
  [Kind in keyof Table & string]: z.infer<z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Table[Kind] & Common>>;
}[keyof Table & string];

function union(table: Record<string, z.ZodRawShape>, common: z.ZodRawShape): z.ZodType {
  const options: z.ZodObject[] = Object.entries(table).map(([kind, fields]) =>
    z.object({ kind: z.literal(kind), ...common, ...fields }),
  );
  return z.discriminatedUnion('kind', options as [z.ZodObject, ...z.ZodObject[]]);
}

/** The fields of each kind of task. */
export const taskSchemaOf = <Table extends Record<string, z.ZodRawShape>>(table: Table) =>
  union(table, {}) as z.ZodType<Tagged<Table, Record<never, never>>>;

/** The fields of each kind of action, besides the `unit` that acts. */
export const actionSchemaOf = <Table extends Record<string, z.ZodRawShape>>(table: Table) =>
  union(table, { unit: unitId }) as z.ZodType<Tagged<Table, { unit: typeof unitId }>>;

/** The ids in those fields of a value that its schema declares as `unitId`. */
export function unitIdsIn(schema: z.core.$ZodType, value: unknown): string[] {
  if (value === null || value === undefined) return [];
  if (schema === unitId) return typeof value === 'string' ? [value] : [];
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) return unitIdsIn(schema.unwrap(), value);
  if (schema instanceof z.ZodArray) return (value as unknown[]).flatMap((item) => unitIdsIn(schema.element, item));
  if (schema instanceof z.ZodObject)
    return Object.entries(schema.shape).flatMap(([key, field]) => unitIdsIn(field, Reflect.get(value as object, key)));
  const option = schema instanceof z.ZodUnion && schema.options.find((each) => z.safeParse(each, value).success);
  return option ? unitIdsIn(option, value) : [];
}
