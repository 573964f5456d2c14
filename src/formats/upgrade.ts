import { type Refusal, refuse } from '../engine/command';
import type { Witnessed } from '../engine/event';
import type { Change, Put } from '../engine/records';
import { State } from '../engine/state';
import { MIGRATIONS, type Migration, versionAfter } from './migrations';
import type { Save } from './save';

/** The same game in the latest version of the format. */
export function upgrade(save: Save, migrations = MIGRATIONS): Save | Refusal {
  const latest = versionAfter(migrations);
  if (save.version > latest) {
    return refuse(
      `${save.title} was saved by a newer Hexroad (format ${save.version}; this one reads up to ${latest}). ` +
        'Update Hexroad to open it.',
    );
  }
  return migrations.slice(save.version - 1).reduce(migrate, save);
}

function migrate(save: Save, migration: Migration): Save {
  const { ruleset } = new State(save.records).game;
  const record = (kind: string, old: unknown): unknown =>
    old !== null && migration.record ? migration.record(old, { kind, ruleset }) : old;
  const put = ({ kind, id, after }: Put): Put => ({ kind, id, after: record(kind, after) }) as Put;
  const change = (old: Change): Change => ({ ...put(old), before: record(old.kind, old.before) }) as Change;
  const event = (old: Witnessed): Witnessed => (migration.event ? (migration.event(old) as Witnessed) : old);
  return {
    ...save,
    version: save.version + 1,
    records: save.records.map(put),
    history: save.history.map((entry) => ({
      ...entry,
      changes: entry.changes.map(change),
      events: entry.events.map(event),
    })),
  };
}
