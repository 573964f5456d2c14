import { encloses } from '../../geometry/ring';
import type { Order } from '../../world/unit';
import type { MapEvent } from '../store/map-event';
import type { Area } from '../store/script/area';
import type { Reader, Transaction } from '../store/state';

/** Those of an order's areas that are on this map, starting with the one that is due. */
export function areasAhead(view: Reader, { areas = [], due = 0 }: Order): Area[] {
  return [...areas.slice(due), ...areas.slice(0, due)].flatMap((id) => view.get('area', id) ?? []);
}

/** Ticks off the areas that patrols have come to in these moves. */
export function advancePatrols(transaction: Transaction, events: readonly MapEvent[]): void {
  for (const event of events) {
    if (event.kind !== 'move') continue;
    const unit = transaction.get('unit', event.unit);
    if (unit?.order?.kind !== 'patrol') continue;
    const { areas = [], due: before = 0 } = unit.order;
    let due = before;
    for (const pose of event.poses) {
      const [area] = areasAhead(transaction, { ...unit.order, due });
      if (area && encloses(area.outline, pose)) due = nextAfter(areas, area.id, due);
    }
    if (due !== before) transaction.put('unit', { ...unit, order: { ...unit.order, due } }, unit.id);
  }
}

/** A beat may call at one area twice. */
const nextAfter = (areas: readonly string[], id: string, due: number): number =>
  (areas.indexOf(id, areas.includes(id, due) ? due : 0) + 1) % areas.length;
