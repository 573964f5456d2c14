import type { JSX } from 'preact';
import { goesByThePack } from '../../chase/pack';
import { gapInWords, packOf, standingsOf } from '../../chase/standings';
import type { Board } from '../../client/board';
import { awaited } from '../../client/connection/waiting';
import type { Turn } from '../../client/turn-caller';
import { capitalised, wordsOf } from '../../engine/store/words';
import { UNIT_COLOURS } from '../../render/palette';
import { isRollingRoad } from '../../world/scene';
import type { Unit } from '../../world/unit';

type Parts = Pick<Board, 'link' | 'ruleset'>;

/** Such as "Hornet’s turn". A long name is cut short, and the rest never is. */
export function WhoseTurn({ board: { link }, unit }: { board: Parts; unit: Unit }): JSX.Element {
  return (
    <>
      <b style={{ color: UNIT_COLOURS[unit.colour] }}>{capitalised(unit.name)}’s</b>{' '}
      {link.view.fight.freeMove?.unit === unit.id ? 'free move' : 'turn'}
    </>
  );
}

/** The players who have yet to finish this unit's turn, if there are any. */
export function playersOf({ link, ruleset }: Parts, { id, owners }: Unit): string | undefined {
  const { who, unit } = awaited(link, ruleset);
  return unit?.id === id && owners.length > 0 ? capitalised(who) : undefined;
}

function placeOnRoad({ link: { view } }: Parts, { id }: Unit): string | undefined {
  if (!isRollingRoad(view.scene)) return undefined;
  const standings = standingsOf(view, packOf(view));
  const standing = standings.find(({ unit }) => unit.id === id);
  if (!standing || standing.isHead) return standing && 'In the lead';
  const isWhyItGoes = goesByThePack(view) && standing === standings[0];
  return wordsOf(isWhyItGoes && 'Rearmost goes', gapInWords(view, standing.behind));
}

function linesOf(board: Parts, turn: Turn): [headline?: JSX.Element | string, note?: string | undefined] {
  const { view, roomStatus } = board.link;
  const [prompt, unit] = [view.get('prompt'), view.get('unit', turn.unit ?? '')];
  const { on, outcome, victor } = view.fight;
  if (roomStatus.paused)
    return [roomStatus.replaying ? 'Replay' : 'Paused', unit && capitalised(`${unit.name}’s turn`)];
  if (unit && !prompt)
    return [
      <WhoseTurn key="turn" board={board} unit={unit} />,
      wordsOf(playersOf(board, unit), placeOnRoad(board, unit)),
    ];
  if (!on && !prompt)
    return turn.round > 0 || !outcome ? [] : [<b key="end">{outcome}</b>, victor === outcome ? '' : victor];
  const { who, unit: asked } = awaited(board.link, board.ruleset);
  return [
    <>
      Waiting for <b style={{ color: asked && UNIT_COLOURS[asked.colour] }}>{who}</b>
    </>,
    prompt?.question?.title ?? (prompt && asked && capitalised(`${asked.name} must decide`)),
  ];
}

/** The end of the strip: whose turn it is, or whom a question is for. */
export function Headline({ board, turn }: { board: Parts; turn: Turn }): JSX.Element {
  const [headline, note] = linesOf(board, turn);
  return (
    <div class="headline" aria-live="polite">
      {headline && <h1>{headline}</h1>}
      {note && <p>{note}</p>}
    </div>
  );
}
