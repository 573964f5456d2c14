import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Offer } from '../../engine/contract/offer';

/** Those of a unit's offers that are a standing setting, as one row. */
export function Settings({
  board,
  unit,
  offers,
}: {
  board: Pick<Board, 'link'>;
  unit: string;
  offers: Offer[];
}): JSX.Element | null {
  const settings = offers.filter(({ slot }) => slot === 'setting');
  if (settings.length === 0) return null;
  return (
    <fieldset class="segmented setting">
      <legend>{settings[0]?.note}</legend>
      {settings.map(({ id, label, inForce, refusal }) => (
        <button
          key={id}
          type="button"
          title={refusal}
          disabled={refusal !== undefined}
          aria-pressed={inForce}
          onClick={() => board.link.send({ type: 'act', unit, offer: id, choice: { kind: 'none' } })}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}
