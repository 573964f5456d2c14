import { meetWater } from '../../engine/contract/water';
import type { Play } from './play';

/** A move has halted at deep water. Ruling: a vehicle that keeps a speed loses it, and takes no harm. */
export function stopAtWater<Sheet, House, Task>(
  play: Play<Sheet, House, Task>,
  id: string,
  water: string,
  hasSpeed: boolean,
): void {
  meetWater(play, id, water);
  if (hasSpeed) play.queue({ kind: 'verb', unit: id, verb: { kind: 'set-speed', cells: 0 } });
}
