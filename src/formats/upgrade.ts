import type { Witnessed } from '../engine/store/map-event';
import type { Change, Removed } from '../engine/store/records';
import { type Refusal, refuse } from '../engine/store/refusal';
import type { Migration } from './migration';
import { MIGRATIONS, versionAfter } from './migrations';
import type { SavedRecord, SavePart } from './save';

export function refuseNewer(name: string, version: number, migrations = MIGRATIONS): Refusal | null {
  const latest = versionAfter(migrations);
  if (version <= latest) return null;
  return refuse(
    `${name} was saved by a newer Hexroad (format ${version}; this one reads up to ${latest}). ` +
      'Update Hexroad to open it.',
  );
}

/** The same part of a save in the latest version, from one that is no newer. */
export const upgradePart = (part: SavePart, ruleset: string, version: number, migrations = MIGRATIONS): SavePart =>
  migrations.slice(version - 1).reduce((old, migration) => migrate(old, ruleset, migration), part);

/** Migrations do not check their input. What one cannot read is left as it is, for its schema to name the fault. */
function upgradeRecord(record: unknown, kind: string, ruleset: string, migrations: readonly Migration[]): unknown {
  try {
    return migrations.reduce((old, migration) => migration.record?.(old, { kind, ruleset }) ?? old, record);
  } catch {
    return record;
  }
}

/** The same design in the latest version, from one that is no newer. */
export const upgradeDesign = (design: unknown, ruleset: string, version: number, migrations = MIGRATIONS): unknown =>
  upgradeRecord(design, 'design', ruleset, migrations.slice(version - 1));

/** The same for a game's house rules, which a migration knows as part of a table's `game` record. */
export const upgradeHouse = (house: unknown, ruleset: string, version: number, migrations = MIGRATIONS): unknown =>
  (upgradeRecord({ ruleset, house }, 'game', ruleset, migrations.slice(version - 1)) as { house: unknown }).house;

function migrate(part: SavePart, ruleset: string, migration: Migration): SavePart {
  const record = (kind: string, old: unknown): unknown =>
    old !== null && migration.record ? migration.record(withInner(kind, old), { kind, ruleset }) : old;
  const withInner = (kind: string, old: unknown): unknown =>
    kind === 'removed' ? { ...(old as Removed), unit: record('unit', (old as Removed).unit) } : old;
  const change = ({ kind, id, before, after }: Change): Change =>
    ({ kind, id, before: record(kind, before), after: record(kind, after) }) as Change;
  const event = (old: Witnessed): Witnessed => (migration.event ? (migration.event(old) as Witnessed) : old);
  if ('record' in part)
    return { record: { ...part.record, after: record(part.record.kind, part.record.after) } as SavedRecord };
  if (!('entry' in part)) return part;
  const { entry } = part;
  return { entry: { ...entry, changes: entry.changes.map(change), events: entry.events.map(event) } };
}
