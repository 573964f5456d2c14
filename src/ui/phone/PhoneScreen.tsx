import { ChevronUp, Eye, LocateFixed, type LucideIcon, Radio, Ruler } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { onLastChance, packOf, standingsOf } from '../../chase/standings';
import type { Board } from '../../client/board';
import { mayAnswerNow } from '../../client/connection/waiting';
import type { ToolName } from '../../client/tools/parts';
import { mayPlay } from '../../engine/store/seat';
import { isRollingRoad } from '../../world/scene';
import { Hint } from '../gm/Hint';
import type { MapChrome } from '../map/MapLabels';
import { MapView } from '../map/MapView';
import { RecapCard } from '../map/RecapCard';
import { type ScreenProps, useBoard } from '../open-board';
import { LinkNotice } from '../parts/LinkNotice';
import { More } from './More';
import { SeatPicker } from './SeatPicker';
import { Sheet } from './Sheet';

const CHROME: MapChrome = {
  scale: 0.9,
  cramped: true,
  planCard: false,
  coveredRight: 44,
  covers: ({ width, height }) => [
    { left: 0, top: 0, right: 240, bottom: 52 },
    { left: width - 56, top: height - 204, right: width, bottom: height },
  ],
};

const TOOLS: [ToolName, string, LucideIcon][] = [
  ['sight', 'Sight', Eye],
  ['ruler', 'Measure', Ruler],
  ['ping', 'Ping', Radio],
];

export function PhoneScreen(props: ScreenProps): JSX.Element {
  const { session } = props;
  const board = useBoard(props);
  const [picking, setPicking] = useState(
    !session.roomStatus.crewSlots.some(({ holder }) => holder === session.seat.id),
  );
  const [more, setMore] = useState(false);
  const { view, seat } = session;
  const active = view.get('unit', view.fight.active ?? '');
  const called = mayAnswerNow(session) ? view.get('prompt')?.id : active && mayPlay(seat, active) && active.id;
  useEffect(() => {
    if (called) setMore(false);
  }, [called]);
  const findOwn = (): void => {
    board.selection.select(null);
    board.follow.revealOwn();
  };
  const play = (): void => {
    setPicking(false);
    setMore(false);
    board.follow.revealOwn();
  };
  return (
    <div class="phone">
      <main class="stage" inert={picking}>
        <MapView board={board} chrome={CHROME} />
        <Round board={board} />
        <div class="phone-tools" role="toolbar" aria-label="Tools">
          {TOOLS.map(([name, label, Icon]) => (
            <button
              key={name}
              type="button"
              aria-label={label}
              aria-pressed={board.toolName.value === name}
              onClick={() => board.pick(board.toolName.value === name ? 'drive' : name)}
            >
              <Icon size={22} />
            </button>
          ))}
          <button type="button" aria-label="Find my vehicle" onClick={findOwn}>
            <LocateFixed size={22} />
          </button>
        </div>
        <RecapCard board={board} maxLines={3} />
        <Hint board={board} session={session} />
      </main>
      <aside class="sheet" data-more={more} inert={picking}>
        <button type="button" class="sheet-handle" aria-expanded={more} onClick={() => setMore(!more)}>
          {more ? (
            'Back to the map'
          ) : (
            <>
              Sheet and log <ChevronUp size={16} />
            </>
          )}
        </button>
        {more ? (
          <More board={board} session={session} onSeats={() => setPicking(true)} />
        ) : (
          <Sheet board={board} session={session} />
        )}
        {more && (
          <div class="hint" role="status">
            <LinkNotice session={session} />
          </div>
        )}
      </aside>
      {picking && <SeatPicker session={session} onDone={play} />}
    </div>
  );
}

function Round({ board: { link, ruleset } }: { board: Pick<Board, 'link' | 'ruleset'> }): JSX.Element | null {
  const { view, seat } = link;
  const { on, round, order, done, active } = view.fight;
  const waiting = order.flatMap((id) => (id === active || done.includes(id) ? [] : (view.get('unit', id) ?? [])));
  // On a road, who is next depends on this move, so a player is told where they stand.
  const next = isRollingRoad(view.scene) ? undefined : waiting.find((unit) => ruleset.canAct(unit));
  const own = isRollingRoad(view.scene)
    ? standingsOf(view, packOf(view)).filter(({ unit }) => mayPlay(seat, unit))
    : [];
  const standing = own.find(({ unit }) => unit.id === active) ?? own[0];
  const lastChance = standing !== undefined && standing.unit.id === onLastChance(view);
  return on ? (
    <p class="phone-round">
      <b>Round {Math.max(1, round)}</b> {next && <span class="dim">Next: {next.name}</span>}
      {standing && (
        <span class={lastChance ? 'risk' : 'dim'}>
          {standing.isHead ? 'In the lead' : `${standing.behind} behind`}
          {lastChance && ' · Last chance'}
        </span>
      )}
    </p>
  ) : null;
}
