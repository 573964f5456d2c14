import { ChevronDown, ChevronUp, Hourglass, Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import type { Box } from '../../geometry/polygon';
import type { TableNews } from '../../protocol/encounters';
import { IconButton } from '../parts/IconButton';
import { remembered } from '../parts/remembered';

const folded = remembered<boolean>('inset-folded');

/** Until the GM chooses, it takes up the map only while someone is at the table. */
const isFoldedIn = ({ roomStatus }: Session): boolean =>
  folded.value ?? (roomStatus.screens === 0 && !roomStatus.players.some(({ online }) => online));

/** The corner of a map this high that name tags keep out of. */
export const insetBox = (session: Session, height: number): Box => ({
  left: 0,
  top: height - (isFoldedIn(session) ? 110 : 266),
  right: 370,
  bottom: height,
});

/** The picture is a preview, so it draws only when the table changes and counts as no screen. Folded, it is not there at all. */
export function TableInset({ session, news: { turn, waiting } }: { session: Session; news: TableNews }): JSX.Element {
  const isFolded = isFoldedIn(session);
  const toggle = (): void => {
    folded.value = !isFolded;
  };
  return (
    <section class="table-inset" aria-label="The table" data-waiting={waiting !== null}>
      {!isFolded && (
        <div class="inset-picture" inert>
          <iframe
            title="The table screen"
            src={`/table?preview=inset#key=${session.roomStatus.joinLinks?.screenKey}`}
          />
        </div>
      )}
      <div class="inset-caption">
        <Tv size={16} /> <b>Table screen, live</b>
        <span class="dim">{turn && !waiting && `${turn}’s turn`}</span>
        <IconButton label={`${isFolded ? 'Unfold' : 'Fold'} the table screen`} onClick={toggle}>
          {isFolded ? <ChevronUp size={16} /> : <ChevronDown size={16} />}
        </IconButton>
      </div>
      <div role="status">
        {waiting && (
          <button type="button" class="action" data-once onClick={() => session.visit(null)}>
            <Hourglass size={18} />
            <span>
              <b>The table is waiting for you</b> {waiting}
            </span>
          </button>
        )}
      </div>
    </section>
  );
}
