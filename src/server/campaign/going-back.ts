import type { Table } from '../../engine/commands/table';
import type { ChangesByHolder } from '../../engine/store/journal';
import { type Change, TABLE } from '../../engine/store/records';
import type { Checkpoint } from '../../formats/save';
import type { Unit } from '../../world/unit';
import { changesBackTo, encountersAt } from '../storage/checkpoints';
import { listEncounters } from '../storage/encounters';
import { recordsOfKind } from '../storage/records';
import { type Campaign, idOf } from './campaign';
import { markedAway } from './show';
import type { WideStep } from './steps';

// Going back to a checkpoint. Ruling: an encounter that was made since is the GM's preparation, and stays.

/** The encounter that was on the table. */
export function onTableAt({ database, id, table }: Campaign, { number }: Checkpoint): string {
  const changes = changesBackTo(database, id, number, [TABLE]).get(TABLE) ?? [];
  return changes.find((change) => change.kind === 'game')?.after?.encounter ?? idOf(table);
}

const isHere = (unit: Unit | null): boolean => unit !== null && !unit.away;

/** A unit is in one encounter at a time: one that goes back leaves a newer encounter, and one that came from there returns to it. */
function keepUnitsSingle(campaign: Campaign, changes: ChangesByHolder, newer: readonly string[]): void {
  const units = [...changes.values()].flat().filter((change) => change.kind === 'unit');
  const back = new Set(units.flatMap(({ id, before, after }) => (isHere(after) && !isHere(before) ? id : [])));
  const gone = new Set(
    units.flatMap(({ id, before, after }) => (isHere(before) && !isHere(after) && !back.has(id) ? id : [])),
  );
  if (back.size + gone.size === 0) return;
  for (const holder of newer) {
    const there = recordsOfKind(campaign.database, campaign.addressOf(holder), 'unit').map(
      ({ after }) => after as Unit,
    );
    const marks = there.flatMap((unit): Change[] =>
      (unit.away ? gone.delete(unit.id) : back.has(unit.id)) ? [markedAway(unit, !unit.away)] : [],
    );
    changes.set(holder, marks);
  }
}

export function goingBack(campaign: Campaign, target: Table, { number, name }: Checkpoint): WideStep {
  const { database, id } = campaign;
  const restores = encountersAt(database, id, number);
  const elsewhere = changesBackTo(database, id, number, [TABLE, ...restores]);
  const newer = listEncounters(database, id).flatMap((each) => (restores.includes(each.id) ? [] : each.id));
  keepUnitsSingle(campaign, elsewhere, newer);
  const records = [TABLE, idOf(target)].flatMap((holder) => elsewhere.get(holder) ?? []);
  for (const holder of [TABLE, idOf(target)]) elsewhere.delete(holder);
  return { target, command: { type: 'rewind', records, to: name }, elsewhere, restores };
}
