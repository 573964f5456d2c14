import { Gavel, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { HarmToRule, LogLine } from '../../engine/store/log';
import { Sentence } from '../panel/Log';

const openFor = ({ quickMenu }: Board, { unit, ...blow }: HarmToRule): void =>
  quickMenu.open({ units: [unit], page: 'damage', ...blow });

/** The harm that a line leaves to the table, for the units that are still there. */
const harmsIn = ({ link: { view }, quickMenu }: Board, line: LogLine): (HarmToRule & { label: string })[] =>
  (line.harms ?? []).flatMap((harm) => {
    const unit = quickMenu.isAllowed && line.encounter === view.game.encounter && view.get('unit', harm.unit);
    return unit ? { ...harm, label: `Damage ${unit.name}` } : [];
  });

/** Beside a line of the log, for as long as it is there. */
export function HarmButtons({ board, line }: { board: Board; line: LogLine }): JSX.Element {
  return (
    <>
      {harmsIn(board, line).map(({ label, ...harm }) => (
        <button
          key={harm.unit}
          type="button"
          class="quiet square"
          aria-label={label}
          title={label}
          onClick={() => openFor(board, harm)}
        >
          <Gavel size={15} />
        </button>
      ))}
    </>
  );
}

const keysOf = ({ id, harms = [] }: LogLine): string[] => harms.map(({ unit }) => `${id} ${unit}`);

/** The latest attack or collision that the table must rule on. Any from before the page opened is left to the log. */
export function Ruling({ board }: { board: Board }): JSX.Element | null {
  const { view } = board.link;
  const lines = view.all('log').filter(({ harms }) => harms);
  const logged = lines.flatMap(keysOf);
  const [settled, setSettled] = useState(logged);
  // After an undo, the next line takes the same id.
  const stillLogged = new Set(logged);
  if (!settled.every((key) => stillLogged.has(key))) setSettled(settled.filter((key) => stillLogged.has(key)));

  const line = lines.at(-1);
  if (!line || Math.abs(view.fight.round - line.round) > 1 || board.quickMenu.request.value) return null;
  const waiting = harmsIn(board, line).filter(({ unit }) => !settled.includes(`${line.id} ${unit}`));
  if (waiting.length === 0) return null;
  const deal = (harm: HarmToRule): void => {
    setSettled([
      ...logged.filter((key) => settled.includes(key) || !keysOf(line).includes(key)),
      `${line.id} ${harm.unit}`,
    ]);
    openFor(board, harm);
  };
  return (
    <section class="ruling" aria-label="For the table to roll">
      <Sentence line={line} />
      <div class="button-row">
        {waiting.map(({ label, ...harm }) => (
          <button key={harm.unit} type="button" class="small" onClick={() => deal(harm)}>
            <Gavel size={15} /> {label}
          </button>
        ))}
        <button type="button" class="quiet small" onClick={() => setSettled(logged)}>
          <X size={15} /> No damage
        </button>
      </div>
    </section>
  );
}
