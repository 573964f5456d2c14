import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';

export function PlayersMark({ session }: { session: Session }): JSX.Element {
  const on = session.roomStatus.playersMark;
  return (
    <label class="check">
      <input type="checkbox" checked={on} onChange={() => session.commandRoom({ type: 'players-mark', on: !on })} />
      Players can draw marks
    </label>
  );
}
