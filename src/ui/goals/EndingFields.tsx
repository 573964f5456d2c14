import type { JSX } from 'preact';
import { whoWins } from '../../engine/commands/fight';
import type { Ending } from '../../engine/store/records';
import { MAX_ENDING_LETTERS } from '../../engine/store/script/goal';
import { labelOf } from '../../engine/store/sides/side-words';
import type { Reader } from '../../engine/store/state';
import { isNeutral } from '../../world/sides';

export type Wording = Pick<Ending, 'winner' | 'text'>;

interface Props {
  view: Reader;
  /** What the rules would tell the table. */
  proposed: Wording | null;
  /** Null until the GM changes something. */
  chosen: Wording | null;
  onChange(chosen: Wording): void;
  onEnter(): void;
}

/** Who has won, and what the table is told. */
export function EndingFields({ view, proposed, chosen, onChange, onEnter }: Props): JSX.Element {
  const { winner, text } = chosen ?? proposed ?? { winner: 'neutral', text: '' };
  // The proposed words go with the proposed winner. The GM's own stay.
  const pick = (side: string): void => {
    const isOwn = text !== '' && text !== proposed?.text;
    onChange({ winner: side, text: isOwn ? text : side === proposed?.winner ? proposed.text : '' });
  };
  return (
    <form
      class="ending-fields"
      onSubmit={(event) => {
        event.preventDefault();
        onEnter();
      }}
    >
      <label class="field">
        <span>Winner</span>
        <select value={winner} onChange={({ currentTarget }) => pick(currentTarget.value)}>
          {view.sides
            .filter(({ id }) => !isNeutral({ side: id }))
            .map((side) => (
              <option key={side.id} value={side.id}>
                {labelOf(side)}
              </option>
            ))}
          <option value="neutral">Nobody</option>
        </select>
      </label>
      <label class="field">
        <span>The table is told</span>
        <input
          type="text"
          value={text}
          maxLength={MAX_ENDING_LETTERS}
          placeholder={chosen ? whoWins(view, winner) : 'Your own words, if you like'}
          onInput={({ currentTarget }) => onChange({ winner, text: currentTarget.value })}
        />
      </label>
    </form>
  );
}
