import { Bot, Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GmBoard } from '../../client/gm-board';
import type { Unit } from '../../world/unit';
import { OrderPicker } from './OrderPicker';

/** In the GM's panel: hands a unit over, or asks what it should do. */
export function AutopilotRow({
  board,
  unit,
}: {
  board: Pick<GmBoard, 'link' | 'ruleset' | 'suggestion'>;
  unit: Unit;
}): JSX.Element {
  const { suggestion, link } = board;
  return (
    <section class="autopilot-row" aria-label="Autopilot">
      <Bot size={18} />
      <OrderPicker board={board} units={[unit]} name={unit.name} />
      <button
        type="button"
        class="small"
        title="Lay out the autopilot’s turn as plans to confirm or change (T)"
        disabled={link.view.fight.active !== unit.id}
        aria-pressed={suggestion.on.value && link.view.fight.active === unit.id}
        onClick={() => suggestion.toggle()}
      >
        <Lightbulb size={14} /> Suggest
      </button>
    </section>
  );
}
