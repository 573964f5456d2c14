import { type Refusal, refuse } from '../../../engine/store/refusal';
import type { SavedRoad } from '../../../protocol/roads';
import type { KeptRoad } from '../../../road-tiles/kept-road';
import { errorInRoad } from '../../../road-tiles/road-rules';
import type { Database } from '../database';
import { Shelf } from './shelf';

export const ROADS = new Shelf<SavedRoad, { road: string }>({
  noun: 'road',
  columnsOf: ({ road }) => ({ road: JSON.stringify(road) }),
  read: ({ road }) => ({ road: JSON.parse(road) }),
});

/** With an `id`, it takes the place of that road. */
export function putRoad(database: Database, { name, ...road }: KeptRoad, id?: string): SavedRoad | Refusal {
  const error = errorInRoad(road);
  if (error) return refuse(error);
  if (id === undefined) return ROADS.add(database, { name, road });
  const old = ROADS.find(database, id);
  return old ? ROADS.put(database, { ...old, name, road }) : ROADS.gone;
}
