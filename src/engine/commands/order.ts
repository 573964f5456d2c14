import { refuse } from '../store/refusal';
import type { Transaction } from '../store/state';
import { plural } from '../store/words';
import type { CommandOf } from './command';
import type { Handled, Sender } from './sender';

/** Hands units to the autopilot, or takes them back. */
export function giveOrder(
  transaction: Transaction,
  _: Sender,
  { units: ids, order, clearTargets }: CommandOf<'order'>,
): Handled {
  const units = ids.flatMap((id) => transaction.get('unit', id) ?? []);
  if (units.length < ids.length) return refuse('That unit is not on the table.');
  const keepsTargets = units.length > 1 && !clearTargets && order?.kind !== 'flee';
  for (const { order: before, ...unit } of units) {
    const target = order?.target ?? (keepsTargets ? before?.target : undefined);
    transaction.put('unit', order ? { ...unit, order: { ...order, ...(target && { target }) } } : unit, unit.id);
  }
  const who = units.length === 1 ? units[0]?.name : plural(units.length, 'unit');
  return { label: `${who}: ${order ? `autopilot, ${order.kind}` : 'off autopilot'}` };
}
