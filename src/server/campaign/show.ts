import type { Table } from '../../engine/commands/table';
import type { Change } from '../../engine/store/records';
import type { Unit } from '../../world/unit';
import { type Campaign, idOf } from './campaign';
import type { WideStep } from './steps';

/** Marks a unit as gone on to another encounter, or as back. */
export function markedAway(before: Unit, away: boolean): Change {
  const { away: _, ...here } = before;
  return { kind: 'unit', id: before.id, before, after: away ? { ...here, away } : here };
}

/** Those who come along leave their records behind, so that the fight there stays whole. */
export function showing({ table }: Campaign, target: Table, bring: readonly string[]): WideStep {
  const travellers = table.state.all('unit').filter(({ id }) => bring.includes(id));
  return {
    target,
    command: { type: 'arrive', encounter: idOf(target), travellers },
    elsewhere: new Map([[idOf(table), travellers.map((unit) => markedAway(unit, true))]]),
  };
}
