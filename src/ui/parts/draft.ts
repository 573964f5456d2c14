import { withValueAt } from '../../engine/edit';
import { valueAt } from '../../engine/fault';

// A draft is a list of edits, not a copy, so that damage taken while the form is open is not written over.

export interface Edit {
  path: (string | number)[];
  value: unknown;
}

const isWithin = (path: Edit['path'], outer: Edit['path']): boolean => outer.every((key, depth) => path[depth] === key);

/** A later edit replaces those that it covers. */
export const withEdit = (edits: readonly Edit[], edit: Edit): Edit[] => [
  ...edits.filter(({ path }) => !isWithin(path, edit.path)),
  edit,
];

/** An edit is dropped if its field has gone. */
export const withEdits = (whole: unknown, edits: readonly Edit[]): unknown =>
  edits.reduce(
    (soFar, { path, value }) => (valueAt(soFar, path) === undefined ? soFar : withValueAt(soFar, path, value)),
    whole,
  );

/** The smallest part of the value that holds every edit. */
export function scopeOf(edits: readonly Edit[]): Edit['path'] {
  let scope = edits[0]?.path ?? [];
  while (!edits.every(({ path }) => isWithin(path, scope))) scope = scope.slice(0, -1);
  return scope;
}
