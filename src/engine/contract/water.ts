import { obstacleName } from '../space/move';
import { featureOf, putFeature } from '../space/scenery';
import { nameOf } from '../store/log';
import type { Transaction } from '../store/state';
import { isExplored, markExplored } from '../visibility/explored';
import { isUnseen } from '../visibility/watch';
import { writeLog } from './play';

/** Tells of a unit that deep water has halted. If the players see the unit, they now know of the water. */
export function meetWater(play: Transaction, id: string, water: string): void {
  const [unit, hazard] = [play.get('unit', id), featureOf(play, water)];
  if (!unit || hazard?.kind !== 'hazard') return;
  const isSeen = !isUnseen(play, unit);
  if (isSeen && hazard.hidden) putFeature(play, water, { ...hazard, hidden: false });
  if (isSeen && !isExplored(play, hazard)) markExplored(play, hazard);
  writeLog(play, { says: [nameOf(unit), ` stops at the edge of ${obstacleName(play, water)}`] });
}
