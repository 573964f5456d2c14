import type { JSX } from 'preact';
import { hasUsualName } from '../../engine/store/sides/side-words';
import type { SideEntry } from '../../world/sides';
import type { Unit } from '../../world/unit';
import type { DialogProps } from '../gm/dialogs';
import { Dialog } from '../parts/Dialog';
import { LeftToTheTable } from './LeftToTheTable';
import { OrderPicker } from './OrderPicker';

const USUAL_TITLES = new Map([
  ['foe', 'All foes'],
  ['neutral', 'All neutrals'],
  ['party', 'The whole party'],
]);

const titleOf = (side: SideEntry): string => (hasUsualName(side) && USUAL_TITLES.get(side.id)) || `${side.name}, all`;

export function AutopilotDialog({ board, session, onClose }: DialogProps): JSX.Element {
  const row = (name: string, units: Unit[], heads = false): JSX.Element => (
    <li key={heads ? name : units[0]?.id} class="autopilot-row">
      {heads ? <b>{name}</b> : <span>{name}</span>}
      <OrderPicker board={board} units={units} name={name} />
    </li>
  );
  // The party is last, since it is seldom on autopilot.
  const { sides } = session.view;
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
      <LeftToTheTable ruleset={board.ruleset} view={session.view} />
      {[...sides.slice(1), ...sides.slice(0, 1)].map((side) => {
        const units = session.view.all('unit').filter((unit) => unit.side === side.id && board.ruleset.canAct(unit));
        return (
          units.length > 0 && (
            <ul key={side.id} class="rows">
              {row(titleOf(side), units, true)}
              {units.map((unit) => row(unit.name, [unit]))}
            </ul>
          )
        );
      })}
    </Dialog>
  );
}
