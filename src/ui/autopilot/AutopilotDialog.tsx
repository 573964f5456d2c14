import type { JSX } from 'preact';
import type { Unit } from '../../world/unit';
import type { DialogProps } from '../gm/dialogs';
import { Dialog } from '../parts/Dialog';
import { OrderPicker } from './OrderPicker';

const SIDES = { foe: 'All foes', neutral: 'All neutrals', party: 'The whole party' };

export function AutopilotDialog({ board, session, onClose }: DialogProps): JSX.Element {
  const row = (name: string, units: Unit[], heads = false): JSX.Element => (
    <li key={heads ? name : units[0]?.id} class="autopilot-row">
      {heads ? <b>{name}</b> : <span>{name}</span>}
      <OrderPicker board={board} units={units} name={name} />
    </li>
  );
  return (
    <Dialog title="Autopilot" onClose={onClose}>
      {session.roomStatus.backstage ? (
        <p class="dim">These orders are followed once the encounter is on the table.</p>
      ) : (
        <label class="check">
          <input
            type="checkbox"
            checked={session.roomStatus.autopilot?.on}
            onChange={({ currentTarget }) => session.commandRoom({ type: 'autopilot', on: currentTarget.checked })}
          />{' '}
          Play the units that have an order
        </label>
      )}
      {Object.entries(SIDES).map(([side, title]) => {
        const units = session.view.all('unit').filter((unit) => unit.side === side && board.ruleset.canAct(unit));
        return (
          units.length > 0 && (
            <ul key={side} class="rows">
              {row(title, units, true)}
              {units.map((unit) => row(unit.name, [unit]))}
            </ul>
          )
        );
      })}
    </Dialog>
  );
}
