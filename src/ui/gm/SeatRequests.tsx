import { Smartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import { namesOf } from '../../client/connection/waiting';

/** Players whose browsers have lost their keys, each waiting for one tap. */
export function SeatRequests({ session }: { session: Session }): JSX.Element {
  const answer = (request: string, give: boolean): unknown =>
    session.commandRoom({ type: 'answer-seat-request', request, give });
  return (
    <div class="seat-requests" role="alert">
      {session.roomStatus.seatRequests.map(({ id, player }) => (
        <section key={id}>
          <Smartphone size={20} />
          <p>
            <b>{namesOf(session, [player])}</b> asks for their seat back
          </p>
          <button type="button" class="small primary" data-once onClick={() => answer(id, true)}>
            Give it back
          </button>
          <button type="button" class="small" data-once onClick={() => answer(id, false)}>
            Refuse
          </button>
        </section>
      ))}
    </div>
  );
}
