import type { Witnessed } from '../engine/store/map-event';
import type { Change, Game, Put, Removed, Shelf } from '../engine/store/records';
import { type Refusal, refuse } from '../engine/store/refusal';
import type { Migration } from './migration';
import { MIGRATIONS, versionAfter } from './migrations';
import { gameIn, type Save } from './save';

export function refuseNewer(name: string, version: number, migrations = MIGRATIONS): Refusal | null {
  const latest = versionAfter(migrations);
  if (version <= latest) return null;
  return refuse(
    `${name} was saved by a newer Hexroad (format ${version}; this one reads up to ${latest}). ` +
      'Update Hexroad to open it.',
  );
}

/** The same game in the latest version of the format. */
export const upgrade = (save: Save, migrations = MIGRATIONS): Save | Refusal =>
  refuseNewer(save.title, save.version, migrations) ?? migrations.slice(save.version - 1).reduce(migrate, save);

/** The same design in the latest version, from one that is no newer. */
export const upgradeDesign = (design: unknown, ruleset: string, version: number, migrations = MIGRATIONS): unknown =>
  migrations.slice(version - 1).reduce((old, { record }) => record?.(old, { kind: 'design', ruleset }) ?? old, design);

function migrate(save: Save, migration: Migration): Save {
  const { ruleset } = gameIn(save) as Game;
  const record = (kind: string, old: unknown): unknown =>
    old !== null && migration.record ? migration.record(withInner(kind, old), { kind, ruleset }) : old;
  const withInner = (kind: string, old: unknown): unknown => {
    if (kind === 'shelf') return { ...(old as Shelf), records: (old as Shelf).records.map(put) };
    return kind === 'removed' ? { ...(old as Removed), unit: record('unit', (old as Removed).unit) } : old;
  };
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
    checkpoints: (save.checkpoints ?? []).map((each) => ({ ...each, records: each.records.map(put) })),
  };
}
