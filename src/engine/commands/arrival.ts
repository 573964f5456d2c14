import { toward } from '../../geometry/angle';
import { isRollingRoad } from '../../world/scene';
import type { Unit } from '../../world/unit';
import type { Ruleset } from '../contract/ruleset';
import { putAtRest } from '../space/resting';
import { schedule } from '../store/schedule';
import type { Transaction } from '../store/state';

/** Brings units from another encounter into this one. One that finds no room waits off the map. */
export function bringIn(transaction: Transaction, ruleset: Ruleset, travellers: readonly Unit[]): void {
  const { scene } = transaction;
  const stood = new Map(transaction.units().map(({ id, pose }) => [id, pose]));
  for (const { id, away } of transaction.units()) if (away) transaction.put('unit', null, id);
  const entry = isRollingRoad(scene) ? { x: 0, y: 0 } : { x: scene.width / 4, y: scene.height / 2 };
  for (const [place, { away: _, ...unit }] of travellers.entries()) {
    const footprint = ruleset.footprint(unit.sheet, scene);
    const pose = stood.get(unit.id) ?? { ...toward(entry, 270, place), heading: 90, altitude: unit.pose.altitude };
    if (!putAtRest(transaction, { ...unit, footprint, present: true, pose }))
      transaction.put('unit', { ...unit, footprint, present: false, pose }, unit.id);
  }
  schedule(transaction, { kind: 'settle' }, 'last');
}
