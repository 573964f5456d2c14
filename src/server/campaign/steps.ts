import type { CommandOf } from '../../engine/commands/command';
import { decide } from '../../engine/commands/decide';
import { revised, startFrom } from '../../engine/commands/encounters/revision';
import type { Sender } from '../../engine/commands/sender';
import { changesOf, type Table, type Way } from '../../engine/commands/table';
import { type ChangesByHolder, type Entry, entriesOver } from '../../engine/store/journal';
import { type Change, ONLY, type Revision, TABLE, TABLE_KINDS } from '../../engine/store/records';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { type Reader, Transaction } from '../../engine/store/state';
import { asUnwatched } from '../../engine/visibility/unwatched';
import { listEncounters, listingOf } from '../storage/encounters';
import { byHolder } from '../storage/journal';
import { recordsOfKind } from '../storage/records';
import { type Campaign, idOf, type Updates } from './campaign';

// Steps of the table's history that reach several encounters: making one, undoing it and redoing it.

export function addChanges(all: ChangesByHolder, holder: string, changes: readonly Change[]): void {
  all.set(holder, [...(all.get(holder) ?? []), ...changes]);
}

const revisionOf = (campaign: Campaign, holder: string): Revision | undefined =>
  recordsOfKind(campaign.database, campaign.addressOf(holder), 'revision')[0]?.after as Revision | undefined;

/** The changes, and those that take encounters off the deleted list. The list is outside undo. */
function withRestored(campaign: Campaign, changes: ChangesByHolder, holders: readonly string[]): ChangesByHolder {
  const all = new Map(changes);
  for (const holder of holders) {
    const before = listingOf(campaign.database, campaign.addressOf(holder));
    if (before?.deleted)
      addChanges(all, holder, [{ kind: 'listing', id: ONLY, before, after: { ...before, deleted: false } }]);
  }
  return all;
}

/** An encounter as it would be on the table: with the table's own records in place of its backstage ones. */
function asIfShown({ table }: Campaign, target: Table): Reader {
  if (target === table) return table.state;
  const view = new Transaction(target.state);
  for (const kind of TABLE_KINDS) {
    for (const id of target.state.entries(kind).keys()) view.put(kind, null, id);
    for (const [id, record] of table.state.entries(kind)) view.put(kind, record, id);
  }
  return view;
}

export interface WideStep {
  /** The encounter that is on the table afterwards. It carries out the command. */
  target: Table;
  command: CommandOf<'arrive' | 'rewind'>;
  /** What changes in the other encounters. */
  elsewhere: ChangesByHolder;
  /** Encounters that come back, if they have been deleted. */
  restores?: string[];
}

export function makeStep(campaign: Campaign, sender: Sender, step: WideStep): Updates | Refusal {
  const { table } = campaign;
  const { target, command, elsewhere, restores = [] } = step;
  const outcome = decide(asIfShown(campaign, target), sender, command);
  if ('refused' in outcome) return outcome;
  const unwatched = !table.isWatched();
  const changes = byHolder(
    unwatched ? asUnwatched(outcome.changes, table.state.get('logMark')) : outcome.changes,
    idOf(target),
  );
  addChanges(changes, idOf(table), []);
  for (const [holder, each] of elsewhere) if (each.length > 0) addChanges(changes, holder, each);
  for (const holder of changes.keys())
    if (holder !== TABLE) addChanges(changes, holder, [revised(revisionOf(campaign, holder), sender.id)]);

  const { label, events } = outcome;
  const [by, stepsDone] = [{ seat: sender.seat.id, command: sender.id }, table.journal.stepsDone + 1];
  const entries = entriesOver({ ...by, step: stepsDone, label, events, ...(unwatched && { unwatched }) }, changes);
  return campaign.commit(
    { ...by, stepsDone, entries, changes: withRestored(campaign, changes, restores) },
    target,
    events,
  );
}

export const isWide = (entries: readonly Entry[]): boolean => entries[0]?.holder !== undefined;

/** The encounter that is on the table once a wide step has been undone or redone. */
export function targetOf({ table }: Campaign, way: Way): string {
  const own = table.nextTo(way).filter(({ holder }) => holder === TABLE);
  return changesOf(own, way).findLast((change) => change.kind === 'game')?.after?.encounter ?? idOf(table);
}

export function travel(campaign: Campaign, sender: Sender, way: Way, target: Table): Updates | Refusal {
  const { table, database, id } = campaign;
  const entries = table.nextTo(way);
  const changes: ChangesByHolder = new Map();
  for (const entry of way === 'undo' ? entries.toReversed() : entries)
    addChanges(changes, entry.holder as string, changesOf([entry], way));
  const [changedSince] = [...changes].find(([holder, each]) => !startFrom(revisionOf(campaign, holder), each)) ?? [];
  if (changedSince !== undefined) {
    const name = listEncounters(database, id).find((each) => each.id === changedSince)?.name;
    return refuse(
      `${name} has been changed backstage since. Undo those changes there first, or show the encounter that you want.`,
    );
  }
  const by = { seat: sender.seat.id, command: sender.id, entries: [] };
  const stepsDone = table.journal.stepsDone + (way === 'undo' ? -1 : 1);
  const events = way === 'redo' ? entries.flatMap((entry) => entry.events) : [];
  return campaign.commit(
    { ...by, stepsDone, changes: withRestored(campaign, changes, [idOf(target)]) },
    target,
    events,
  );
}
