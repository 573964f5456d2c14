import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { gapInWords, onLastChance, packOf, type Standing, standingsOf } from '../../chase/standings';
import type { Board } from '../../client/board';
import { namesOf } from '../../client/connection/waiting';
import { fateOf } from '../../engine/commands/fight';
import { firstOf } from '../../engine/contract/offer';
import { isInTurn, isSurprised } from '../../engine/contract/turns';
import type { Fight } from '../../engine/store/records';
import { UNIT_COLOURS } from '../../render/palette';
import { isRollingRoad } from '../../world/scene';
import { belongsToPlayers, sideOf } from '../../world/sides';
import { isTraffic, type Unit } from '../../world/unit';
import { Portrait } from './Portrait';

/** A chip's two parts. Where there is no room for everyone's words, the next to act keep theirs, or on a road, the party. */
const PICTURE_PIXELS = 52;
const WORDS_PIXELS = 92;

/** More pictures than this would be a wall, and not a strip. Those whose turns are furthest off are left out. */
const MAX_PICTURES = 26;

interface Props {
  board: Board;
  /** The unit whose chip is being dragged. */
  lifted?: string;
  /** For the table screen: only a unit on its last chance has words. */
  picturesOnly?: boolean;
}

export function TurnOrder({ board, lifted, picturesOnly }: Props): JSX.Element {
  const { view } = board.link;
  const { on, round, order, active, surprise } = view.fight;
  const list = useRef<HTMLOListElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(list.current?.clientWidth ?? 0));
    observer.observe(list.current as HTMLOListElement);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (active && !picturesOnly)
      list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
  }, [active, picturesOnly]);
  const standings = isRollingRoad(view.scene) ? standingsOf(view, packOf(view)) : [];
  const place = ({ id }: Unit): number => (order.includes(id) ? order.indexOf(id) : order.length);
  const units = view
    .all('unit')
    .filter((unit) => !isTraffic(unit))
    .filter((unit) => !isRollingRoad(view.scene) || !on || order.includes(unit.id) || !unit.present || unit.hidden)
    .toSorted((a, b) => place(a) - place(b));
  const first = Math.max(
    0,
    units.findIndex(({ id }) => id === active),
  );
  const urgency = [
    onLastChance(view),
    active,
    view.fight.interrupted?.at(-1),
    board.selection.unit.value?.id,
    ...[...(isRollingRoad(view.scene) ? units.filter(belongsToPlayers) : units.slice(first)), ...units].map(
      ({ id }) => id,
    ),
  ];
  const room = Math.max(1, Math.floor((width - PICTURE_PIXELS * units.length) / WORDS_PIXELS));
  const named = picturesOnly ? [onLastChance(view)] : [...new Set(urgency.filter(Boolean))].slice(0, room);
  const from = Math.max(0, Math.min(first - 1, units.length - MAX_PICTURES));
  const listed = picturesOnly ? units.slice(from, from + MAX_PICTURES) : units;
  return (
    <>
      <p class="round">
        <span class="caps">{!on ? 'No fight' : surprise && round <= 1 ? 'Surprise' : 'Round'}</span>{' '}
        {on && <b>{Math.max(1, round)}</b>}
      </p>
      <ol ref={list} data-overflows={PICTURE_PIXELS * units.length > width} style={{ '--count': listed.length }}>
        {listed.map((unit) => (
          <Chip
            key={unit.id}
            board={board}
            unit={unit}
            lifted={unit.id === lifted}
            named={named.includes(unit.id)}
            standing={standings.find((each) => each.unit.id === unit.id)}
          />
        ))}
        {listed.length < units.length && <li class="dim">+{units.length - listed.length}</li>}
      </ol>
    </>
  );
}

/** How its turn has been overruled, if it has. */
function rulingOn(fight: Fight, unit: Unit): string | undefined {
  const { active, order, freeMove, delayed, interrupted, skipping } = fight;
  const { id } = unit;
  if (id === active || !order.includes(id)) return firstOf(freeMove?.unit === id && 'Free move');
  return firstOf(
    delayed?.includes(id) && 'Delayed',
    interrupted?.includes(id) && 'Interrupted',
    isSurprised(fight, unit) && 'Surprised',
    skipping?.includes(id) && 'Skips a turn',
  );
}

function Chip({
  board,
  unit,
  named,
  lifted,
  standing,
}: {
  board: Board;
  unit: Unit;
  named: boolean;
  lifted: boolean;
  standing: Standing | undefined;
}): JSX.Element {
  const { view } = board.link;
  const { on, round, order, done, active } = view.fight;
  const shown = board.animation.shown(unit);
  const card = board.ruleset.card(view, shown);
  const { status, wrecked } = card;
  // On a road, only the first round has everyone act once.
  const waits =
    done.includes(unit.id) && (!standing || round < 2) && !isInTurn(view.fight, unit.id) && unit.id !== active;
  const ruling = rulingOn(view.fight, unit);
  const passed = unit.id !== active && (ruling === 'Skips a turn' || ruling === 'Surprised');
  const state = !unit.present
    ? fateOf(view, board.ruleset, unit).toLowerCase()
    : unit.hidden
      ? 'hidden'
      : waits && !wrecked
        ? 'done'
        : status;
  const place = standing && (standing.isHead ? 'In the lead' : gapInWords(view, standing.behind));
  const side = sideOf(view, unit.side);
  const lastChance = unit.id === onLastChance(view);
  const select = ({ shiftKey }: MouseEvent): void => {
    if (shiftKey && board.group) board.selection.toggle(unit.id);
    else board.selection.select(unit.id);
    board.follow.reveal(unit.id);
  };
  return (
    <li>
      <button
        type="button"
        class="chip"
        title={ruling ? `${unit.name}: ${ruling.toLowerCase()}` : unit.name}
        aria-current={unit.id === active}
        aria-pressed={board.selection.units.value.some(({ id }) => id === unit.id)}
        style={{ '--colour': UNIT_COLOURS[unit.colour] }}
        data-unit={unit.id}
        data-resumes={unit.id !== active && isInTurn(view.fight, unit.id)}
        data-lifted={lifted}
        data-named={named}
        data-last-chance={lastChance}
        data-idle={on && (waits || passed || !order.includes(unit.id))}
        onClick={select}
      >
        <Portrait ruleset={board.ruleset} unit={shown} card={card} shape={side.shape} />
        <span>
          <b>{unit.name}</b>{' '}
          {lastChance
            ? `Last chance · ${gapInWords(view, standing?.behind ?? 0)}`
            : (ruling ??
              place ??
              `${unit.order ? 'Auto' : namesOf(board.link, unit.owners).join(', ') || side.name} · ${state}`)}
        </span>
      </button>
    </li>
  );
}
