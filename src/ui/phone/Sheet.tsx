import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Session } from '../../client/connection/session';
import { awaited, mayAnswerNow } from '../../client/connection/waiting';
import { isMove } from '../../engine/contract/offer';
import { mayPlay } from '../../engine/store/seat';
import { Controls } from '../decision/Controls';
import { Settings } from '../decision/Settings';
import { PlanCard } from '../map/PlanCard';
import { RecapCard } from '../map/RecapCard';
import { Sentence } from '../panel/Log';
import { SpeedGauge } from '../panel/SpeedGauge';
import { TrackBar } from '../panel/UnitSheet';
import { useLoaded } from '../parts/use-loaded';

const RECENT_LINES = 12;

const loadParts = () => import('../ending/Parts').then(({ Parts }) => Parts);

interface Props {
  board: Board;
  session: Session;
  /** The log is in view elsewhere. */
  hasLog?: boolean;
}

/** What is under the map on a phone. Its height never changes, so that the map keeps still under a finger. */
export function Sheet({ board, session, hasLog = false }: Props): JSX.Element {
  const { link, selection, plan, ruleset } = board;
  const { view, seat, roomStatus } = link;
  const selected = selection.unit.value;
  const own = selected && mayPlay(seat, selected) ? selected : view.all('unit').find((unit) => mayPlay(seat, unit));
  const card = own && ruleset.card(view, own);
  const chosen = selection.chosen.value;
  const prompting = view.get('prompt') !== undefined;
  const hasSomethingToDo = selection.available.value.some(({ slot }) => slot !== 'setting');
  const acting = !roomStatus.paused && (prompting ? mayAnswerNow(link) || chosen !== null : hasSomethingToDo);
  const planning = acting && plan.aim.value !== null;
  const choosing = acting && !planning && (prompting || (chosen !== null && !isMove(chosen)));
  const waitingFor = view.fight.on
    ? `Waiting for ${awaited(link, ruleset).who}`
    : (view.fight.victor ?? view.fight.outcome ?? 'No fight');
  const headline = roomStatus.paused
    ? 'Paused'
    : acting && own?.id === view.fight.active
      ? view.fight.freeMove
        ? 'A free move'
        : 'Your turn'
      : waitingFor;
  const turnOf = view.get('unit', view.fight.active ?? '');
  const Parts = useLoaded(loadParts, view.fight.outcome !== undefined);
  const track = card?.tracks[0];

  return (
    <div class="sheet-body">
      {!choosing && (
        <header>
          <h2 aria-live="polite">{headline}</h2>
          {own && track && <TrackBar track={{ ...track, label: own.name, note: '' }} />}
        </header>
      )}
      {Parts && !choosing && <Parts board={board} />}
      {acting && !choosing && !Parts && card?.gauge && selection.drives.value && (
        <SpeedGauge board={board} gauge={card.gauge} />
      )}
      {choosing && view.get('prompt')?.question?.kind === 'choice' && <RecapCard board={board} maxLines={2} />}
      {planning && <PlanCard board={board} />}
      {acting && !planning && <Controls board={board} session={session} />}
      {!acting && !Parts && own && own === selected && (
        <Settings board={board} unit={own.id} offers={selection.available.value} />
      )}
      {!hasLog && !Parts && (!acting || (!view.fight.on && !choosing)) && (
        <div class="latest">
          {turnOf && !roomStatus.paused && <p class="good">{turnOf.name}’s turn</p>}
          {view
            .all('log')
            .slice(-RECENT_LINES)
            .reverse()
            .map((line) => (
              <Sentence key={line.id} line={line} />
            ))}
        </div>
      )}
    </div>
  );
}
