import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Input, Means } from '../../engine/offer';

/** What to attack with, any settings of the attack, and whom to attack. */
export function Targets({ board, input }: { board: Board; input: Extract<Input, { kind: 'target' }> }): JSX.Element {
  const { tools, selection, link } = board;
  const picked = tools.drive.target.value;
  const settings = selection.offers.value.filter(({ slot }) => slot === 'setting');
  const pick = (id: string | undefined): void => {
    tools.drive.targetId.value = id ?? null;
  };
  const allowedWith = ({ id }: Means) => input.targets.filter(({ means, refusal }) => means === id && !refusal);
  const whyNot = (means: Means): string | undefined =>
    means.refusal ?? (allowedWith(means).length === 0 ? 'No target' : undefined);
  const targets = input.targets.filter(({ means }) => means === picked?.means);
  const refused = new Map(
    targets
      .flatMap(({ unit, label, refusal }) => (refusal ? [[unit, `${label}: ${refusal.toLowerCase()}`] as const] : []))
      .reverse(),
  );

  return (
    <>
      {input.means.length > 1 && (
        <fieldset class="segmented">
          <legend>With</legend>
          {input.means.map((means) => (
            <button
              key={means.id}
              type="button"
              disabled={whyNot(means) !== undefined}
              aria-pressed={means.id === picked?.means}
              onClick={() =>
                pick((allowedWith(means).find(({ label }) => label === picked?.label) ?? allowedWith(means)[0])?.id)
              }
            >
              {means.label}
              {whyNot(means) && `: ${whyNot(means)?.toLowerCase()}`}
            </button>
          ))}
        </fieldset>
      )}
      {settings.length > 0 && (
        <fieldset class="segmented">
          <legend>{settings[0]?.note}</legend>
          {settings.map(({ id, label, inForce, refusal }) => (
            <button
              key={id}
              type="button"
              disabled={refusal !== undefined}
              aria-pressed={inForce}
              onClick={() =>
                link.send({ type: 'act', unit: selection.unit.value?.id ?? '', offer: id, choice: { kind: 'none' } })
              }
            >
              {label}
            </button>
          ))}
        </fieldset>
      )}
      <div class="options">
        {targets
          .filter(({ refusal }) => !refusal)
          .map(({ id, label, note }) => (
            <button key={id} type="button" class="action" aria-pressed={id === picked?.id} onClick={() => pick(id)}>
              <span>
                <b>{label}</b> {note}
              </span>
            </button>
          ))}
      </div>
      {refused.size > 0 && <small class="dim">{[...refused.values()].join(' · ')}</small>}
    </>
  );
}
