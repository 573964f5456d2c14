import { Lightbulb, LightbulbOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { hasSwitch, whyNotSwitch } from '../../engine/visibility/headlights';
import type { Unit } from '../../world/unit';

/** For a seat that may play the unit. It is there only after dark. */
export function LightSwitch({
  board: { link, ruleset },
  unit,
}: {
  board: Pick<Board, 'link' | 'ruleset'>;
  unit: Unit;
}): JSX.Element | null {
  if (!hasSwitch(link.view, ruleset, unit)) return null;
  const on = unit.dark === true;
  const refusal = whyNotSwitch(link.view, ruleset, link.seat, unit, on);
  const Icon = on ? Lightbulb : LightbulbOff;
  return (
    <button
      type="button"
      class="action"
      disabled={refusal !== null}
      title={refusal ?? undefined}
      data-once
      onClick={() => link.send({ type: 'lights', units: [unit.id], on })}
    >
      <Icon size={20} />
      <span>
        <b>{on ? 'Lights on' : 'Lights off'}</b> {refusal ? 'Not now' : 'Free'}
      </span>
    </button>
  );
}
