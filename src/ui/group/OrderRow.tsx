import type { JSX } from 'preact';
import { OrderPicker } from '../autopilot/OrderPicker';
import type { QuickProps } from '../quick/item';

/** The autopilot's order for several units. One unit has it in the panel. */
export function OrderRow({ board, units }: QuickProps): JSX.Element | null {
  const able = units.filter((unit) => board.ruleset.canAct(unit));
  if (units.length < 2 || able.length === 0) return null;
  return (
    <div class="group-row">
      <span class="dim">Order</span>
      <OrderPicker board={board} units={able} name="these units" />
    </div>
  );
}
