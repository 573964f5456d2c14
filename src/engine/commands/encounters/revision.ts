import { type Change, ONLY, type Revision } from '../../store/records';

// An encounter is changed by two histories: the table's, and its own backstage. Undo puts back whole records, so one
// history must not go back past what the other has done since. Each step that the other could meet leaves its mark.

/** Marks an encounter as changed by a command. */
export function revised(before: Revision | undefined, command: string, step = before?.step ?? 0): Change {
  return { kind: 'revision', id: ONLY, before: before ?? null, after: { command, step } };
}

/** Whether changes to one encounter start from the revision that it has now. */
export function startFrom(now: Revision | undefined, changes: readonly Change[]): boolean {
  const first = changes.find((change) => change.kind === 'revision');
  return !first || first.before?.command === now?.command;
}
