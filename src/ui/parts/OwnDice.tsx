import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';

export function OwnDice({ session }: { session: Session }): JSX.Element {
  const { ownDice } = session.seat;
  return (
    <label class="check">
      <input type="checkbox" checked={ownDice} onChange={() => session.prefer({ ownDice: !ownDice })} />I roll real
      dice, and type them in
    </label>
  );
}
