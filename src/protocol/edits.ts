import { z } from 'zod';
import { withValueAt } from '../engine/commands/edit';
import { valueAt } from '../engine/contract/schema-errors';
import { idSchema } from './files';

// A form's changes are a list of edits, not a copy, so that what play or another screen has changed meanwhile is kept.

const change = { path: z.array(z.union([z.string(), z.int().min(0)])).max(20), value: z.unknown() };
/** How long the list was. It tells whether the edit has been made already, as it has if only the reply was lost. */
const length = z.int().min(0);

/** For `add` and `remove`, the path is the list's and the value is the item. */
const editSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('set'), ...change }),
  /** For an optional field that had no value. */
  z.strictObject({ kind: z.literal('fill'), ...change }),
  z.strictObject({ kind: z.literal('add'), ...change, length }),
  z.strictObject({ kind: z.literal('remove'), ...change, length, index: z.int().min(0) }),
]);

export type Edit = z.infer<typeof editSchema>;

/** The body of `/api/garage/edit`, and of the same for a game. */
export const editDesignSchema = idSchema.extend({ edits: z.array(editSchema) });

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The edit that gives a field a new value. */
export function editTo(whole: unknown, path: Edit['path'], value: unknown): Edit {
  const old = valueAt(whole, path);
  if (old === undefined) return { kind: 'fill', path, value };
  if (!Array.isArray(old) || !Array.isArray(value) || Math.abs(old.length - value.length) !== 1)
    return { kind: 'set', path, value };
  const { length } = old;
  if (value.length > length) return { kind: 'add', path, value: value.at(-1), length };
  const index = old.findIndex((item, i) => !same(item, value[i]));
  return { kind: 'remove', path, value: old[index], length, index };
}

function edited(old: unknown, edit: Edit): unknown {
  if (edit.kind === 'add' || edit.kind === 'remove') {
    if (!Array.isArray(old)) return old;
    if (edit.kind === 'add') return same(old[edit.length], edit.value) ? old : [...old, edit.value];
    const index = old.length < edit.length ? old.findIndex((item) => same(item, edit.value)) : edit.index;
    return old.filter((_, i) => i !== index);
  }
  return edit.value;
}

/** An edit is dropped if its field has gone. */
export const withEdits = (whole: unknown, edits: readonly Edit[]): unknown =>
  edits.reduce((soFar, edit) => {
    const old = valueAt(soFar, edit.path);
    const parent = valueAt(soFar, edit.path.slice(0, -1));
    const isThere = edit.kind === 'fill' ? parent instanceof Object && !Array.isArray(parent) : old !== undefined;
    return !isThere ? soFar : withValueAt(soFar, edit.path, edited(old, edit));
  }, whole);

/** The smallest part of the value that holds every edit. */
export function scopeOf(edits: readonly Edit[]): Edit['path'] {
  let scope = edits[0]?.path ?? [];
  while (!edits.every(({ path }) => scope.every((key, depth) => path[depth] === key))) scope = scope.slice(0, -1);
  return scope;
}
