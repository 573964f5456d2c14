import { gridOf, isRollingRoad } from '../../../world/scene';
import { isOnMap } from '../../space/scenery';
import { refuse } from '../../store/refusal';
import type { Transaction } from '../../store/state';
import type { CommandOf } from '../command';
import type { Handled, Sender } from '../sender';

export function setStartArea(transaction: Transaction, _: Sender, { area }: CommandOf<'start-area'>): Handled {
  const { start, ...scene } = transaction.scene;
  if (!area && !start) return refuse('This map has no start area.');
  if (area && !isOnMap(transaction, gridOf(scene).cellAt(area.centre)))
    return refuse(isRollingRoad(scene) ? 'Start on a tile that has been laid.' : 'That is off the map.');
  transaction.put('scene', area ? { ...scene, start: area } : scene);
  return { label: `${area ? (start ? 'Change' : 'Draw') : 'Erase'} the start area` };
}
