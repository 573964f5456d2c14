import { ListOrdered } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import { whyNoTurnChange } from '../../engine/commands/change-turn';
import { sideDoes } from '../../engine/store/sides/side-words';
import type { TurnChange } from '../../engine/store/turn-change';
import { isBystander } from '../../world/sides';
import { Menu } from '../parts/Menu';
import { TypedInitiative } from './TypedInitiative';

/** Delay and Skip for whoever has the turn, and the surprise round. */
export function TurnMenu({ board: { link, ruleset } }: { board: Board }): JSX.Element | null {
  const { view } = link;
  const [typing, setTyping] = useState(false);
  const mayType = !whyNoTurnChange(view, ruleset, { kind: 'initiative', scores: [] });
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
      <Menu
        label={mayType ? 'Initiative, delay, skip or surprise' : 'Delay, skip or surprise'}
        icon={<ListOrdered size={18} />}
      >
        {mayType && (
          <button type="button" onClick={() => setTyping(true)}>
            Type initiative…
          </button>
        )}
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
      {typing && <TypedInitiative link={link} onClose={() => setTyping(false)} />}
    </div>
  );
}
