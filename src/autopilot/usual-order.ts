import { isNeutral, sideOf, type WithSides } from '../world/sides';
import type { Order, Unit } from '../world/unit';

/** Without an order of its own, a unit fights, unless it is a neutral that is hostile to no side. */
export function orderOf(view: WithSides, unit: Unit): Order {
  const keepsOut = isNeutral(unit) && sideOf(view, unit.side).hostileTo.length === 0;
  return unit.order ?? { kind: keepsOut ? 'hold' : 'attack' };
}
