import type { CommandOf } from '../../engine/commands/command';
import { convoyOf } from '../../engine/commands/encounters/convoy';
import { withOrderAtMeasure } from '../../engine/commands/setup/remeasure';
import type { Table } from '../../engine/commands/table';
import { type GroundMap, mapGround } from '../../engine/space/open-ground';
import type { Change } from '../../engine/store/records';
import { inSlices } from '../../formats/yield';
import { isRollingRoad } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { type Campaign, idOf } from './campaign';
import type { WideStep } from './steps';

/** Marks a unit as gone on to another encounter, or as back. */
export function markedAway(before: Unit, away: boolean): Change {
  const { away: _, ...here } = before;
  return { kind: 'unit', id: before.id, before, after: away ? { ...here, away } : here };
}

/** Where the party could arrive on a fixed map with no start area. It is worked out beforehand, so that other tables play on. */
export async function groundOf({ state, ruleset }: Table): Promise<GroundMap | undefined> {
  if (state.scene.start || isRollingRoad(state.scene)) return undefined;
  return (await inSlices(mapGround(state, ruleset.zoned ?? false), () => true))?.result;
}

/** Those who come along leave their records behind, so that the fight there stays whole. */
export function showing(
  { table }: Campaign,
  target: Table,
  { bring, underWay }: CommandOf<'show'>,
  ground?: GroundMap,
): WideStep {
  const travellers = table.state.all('unit').filter(({ id }) => bring.includes(id));
  const coming = travellers.map((unit) => withOrderAtMeasure(unit, table.state.scene, target.state.scene));
  const convoy = underWay && convoyOf(table.state, table.ruleset, travellers);
  return {
    target,
    command: { type: 'arrive', encounter: idOf(target), travellers: coming, sides: table.state.sides, ground, convoy },
    elsewhere: new Map([[idOf(table), travellers.map((unit) => markedAway(unit, true))]]),
  };
}
