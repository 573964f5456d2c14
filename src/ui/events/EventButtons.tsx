import { Check, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import { faultIn, isSpent, scriptOf } from '../../engine/store/script/queries';
import '../styles/events.css';

/** The script's buttons, for the GM. */
export function EventButtons({ session }: { session: Session }): JSX.Element | null {
  const { view, roomStatus } = session;
  const buttons = scriptOf(view).events.flatMap((event) =>
    event.when.kind === 'button' && event.when.label !== '' ? { event, label: event.when.label } : [],
  );
  if (buttons.length === 0) return null;
  return (
    <section class="event-buttons" aria-label="Event buttons">
      {buttons.map(({ event, label }) => {
        const isDone = isSpent(view, event);
        const why = isDone ? 'Done' : (faultIn(view, event) ?? (roomStatus.replay ? 'Not during a replay' : null));
        return (
          <button
            key={event.id}
            type="button"
            class="small"
            disabled={why !== null}
            title={why ?? (event.repeats ? 'It can be pressed again' : 'It happens once')}
            data-once
            onClick={() => session.send({ type: 'press', event: event.id })}
          >
            {isDone ? <Check size={15} aria-label="Done:" /> : <Zap size={15} />} <span>{label}</span>
          </button>
        );
      })}
    </section>
  );
}
