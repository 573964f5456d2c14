import { Redo2, Settings, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Session } from '../../client/session';

export type MenuItem = 'house' | 'shortcuts' | 'summary';

/** Undo, redo, the state of the connection, and the table's settings. */
export function TableMenu({ session, onOpen }: { session: Session; onOpen(item: MenuItem): void }): JSX.Element {
  const { seat, view } = session;
  const history = session.history.value;
  const online = session.link.value === 'online';
  const travel = (type: 'undo' | 'redo', label: string, icon: JSX.Element): JSX.Element => (
    <button
      type="button"
      class="quiet square"
      aria-label={label}
      title={history?.[type] ? `${label}: ${history[type]}` : `Nothing to ${type}`}
      disabled={!history?.[type]}
      onClick={() => session.send({ type })}
    >
      {icon}
    </button>
  );
  const item = (name: MenuItem, label: string): JSX.Element => (
    <button type="button" popovertarget="table-menu" popovertargetaction="hide" onClick={() => onOpen(name)}>
      {label}
    </button>
  );
  return (
    <div class="table-menu">
      {history && travel('undo', 'Undo', <Undo2 size={20} />)}
      {history && travel('redo', 'Redo', <Redo2 size={20} />)}
      <span class={online ? 'link dim' : 'link risk'}>{online ? 'Saved' : 'Offline'}</span>
      <button type="button" class="quiet square" aria-label="Settings" title="Settings" popovertarget="table-menu">
        <Settings size={20} />
      </button>
      <div id="table-menu" popover="auto" class="menu">
        <label class="check">
          <input type="checkbox" checked={seat.ownDice} onChange={() => session.prefer({ ownDice: !seat.ownDice })} />I
          roll real dice, and type them in
        </label>
        {seat.role === 'gm' && item('house', 'House rules and map')}
        {seat.role === 'gm' && view.fight.on && item('summary', view.scene.route ? 'End the chase' : 'End the fight')}
        {item('shortcuts', 'Keyboard shortcuts')}
        <a href="/">All tables</a>
      </div>
    </div>
  );
}
