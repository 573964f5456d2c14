import { ListOrdered } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { whyNoTurnChange } from '../../engine/commands/change-turn';
import { sideDoes } from '../../engine/store/side-words';
import type { TurnChange } from '../../engine/store/turn-change';
import { isBystander } from '../../world/sides';
import { Menu } from '../parts/Menu';

/** Delay and Skip for whoever has the turn, and the surprise round. */
export function TurnMenu({ board: { link, ruleset } }: { board: Board }): JSX.Element | null {
  const { view } = link;
  const active = view.get('unit', view.fight.active ?? '');
  const item = (label: string, change: TurnChange): JSX.Element => {
    const refusal = whyNoTurnChange(view, ruleset, change);
    return (
      <button key={label} type="button" disabled={!!refusal} onClick={() => link.send({ type: 'turn', change })}>
        {label} {refusal && <small>{refusal}</small>}
      </button>
    );
  };
  const ambushers = view.sides.filter(({ id }) => !isBystander(view, { side: id }));
  if (link.roomStatus.replaying) return null;
  return (
    <div class="turn-menu">
      <Menu label="Delay, skip or surprise" icon={<ListOrdered size={18} />}>
        {active && (
          <fieldset>
            <legend class="caps">{active.name}</legend>
            {item('Delay', { kind: 'delay', unit: active.id })}
            {item('Skip this turn', { kind: 'skip', unit: active.id })}
          </fieldset>
        )}
        {view.fight.round <= 1 && (
          <fieldset>
            <legend class="caps">Surprise round</legend>
            {ambushers.map((side) => item(`Only ${sideDoes(side, 'act')}`, { kind: 'surprise', side: side.id }))}
          </fieldset>
        )}
        <p class="dim">Drag a chip to a new place, or right-click it for Act now.</p>
      </Menu>
    </div>
  );
}
