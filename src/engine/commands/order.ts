import { goesForTarget } from '../../world/sides';
import { isTraffic, type Order } from '../../world/unit';
import { refuse } from '../store/refusal';
import { schedule } from '../store/schedule';
import type { Transaction } from '../store/state';
import { plural } from '../store/words';
import type { CommandOf } from './command';
import type { Handled, Sender } from './sender';

/** What a new order leaves unsaid stays each unit's own, where it still means the same. */
function keptOf({ kind, target, areas, due }: Order, order: Order, keepsTarget: boolean): Partial<Order> {
  const isAlike = kind === order.kind || (goesForTarget(kind) && goesForTarget(order.kind));
  const keepsAreas = kind === order.kind && String(order.areas ?? areas) === String(areas);
  return {
    ...(keepsTarget && isAlike && target && { target }),
    ...(keepsAreas && areas && { areas }),
    ...(keepsAreas && due && { due }),
  };
}

/** Hands units to the autopilot, or takes them back. */
export function giveOrder(
  transaction: Transaction,
  _: Sender,
  { units: ids, order, clearTargets }: CommandOf<'order'>,
): Handled {
  const units = ids.flatMap((id) => transaction.get('unit', id) ?? []);
  if (units.length < ids.length) return refuse('That unit is not on the table.');
  const keepsTargets = units.length > 1 && !clearTargets;
  for (const { order: before, ...unit } of units) {
    const kept = order && before && keptOf(before, order, keepsTargets);
    transaction.put('unit', order ? { ...unit, order: { ...kept, ...order } } : unit, unit.id);
  }
  if (units.some((unit) => isTraffic(unit) !== (order?.kind === 'traffic')))
    schedule(transaction, { kind: 'settle' }, 'last');
  const who = units.length === 1 ? units[0]?.name : plural(units.length, 'unit');
  return { label: `${who}: ${order ? `autopilot, ${order.kind}` : 'off autopilot'}` };
}
