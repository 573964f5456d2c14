import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { AttackMode } from '../../engine/contract/offer';
import { KeyCommands } from '../parts/KeyCommands';
import { Settings } from './Settings';

interface Props {
  board: Pick<Board, 'aiming' | 'link' | 'selection'>;
}

/** What to attack with, how, and whom. */
export function Targets({ board }: Props): JSX.Element {
  const { aiming, selection } = board;
  const picked = aiming.target.value;
  const allowed = aiming.targets.value.filter(({ refusal }) => !refusal);
  const refused = aiming.targets.value.filter(
    ({ unit }, index, all) =>
      !allowed.some((each) => each.unit === unit) && all.findIndex((each) => each.unit === unit) === index,
  );
  const hover = (id: string | null): void => {
    aiming.hovered.value = id;
  };
  return (
    <>
      <Weapons board={board} />
      <Settings board={board} unit={selection.unit.value?.id ?? ''} offers={selection.offers.value} />
      <div class="options">
        <KeyCommands
          owner="attack"
          choose={(index) => allowed[index] && aiming.pickTarget(allowed[index].unit, allowed[index].label)}
        />
        {picked && aiming.point.value && (
          <button type="button" class="action" aria-pressed="true">
            <span>
              <b>{picked.label}</b> {picked.refusal ?? picked.note}
            </span>
          </button>
        )}
        {allowed.map(({ id, unit, label, note }) => (
          <button
            key={id}
            type="button"
            class="action"
            title={label}
            aria-pressed={id === picked?.id}
            onClick={() => aiming.pickTarget(unit, label)}
            onPointerEnter={() => hover(id)}
            onPointerLeave={() => hover(null)}
          >
            <span>
              <b>{label}</b> {note}
            </span>
          </button>
        ))}
      </div>
      {aiming.takesPoints.value && !aiming.point.value && <small class="dim">Or tap scenery or the ground.</small>}
      {refused.length > 0 && (
        <ul class="refused-targets" aria-label="Cannot be attacked">
          {refused.map(({ id, unit, label, refusal }) => (
            <li key={id}>
              <button
                type="button"
                class="quiet small"
                aria-pressed={unit === picked?.unit}
                onClick={() => aiming.pickTarget(unit, label)}
              >
                {label}: {refusal}
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Weapons({ board: { aiming } }: Props): JSX.Element {
  const current = aiming.attackMode.value;
  const weapons = [...new Set(aiming.allModes.value.map(({ group }) => group))];
  const waysOf = (weapon?: string): AttackMode[] => aiming.allModes.value.filter(({ group }) => group === weapon);
  const ways = waysOf(current?.group);
  const choice = (label: string, options: AttackMode[], left?: string): JSX.Element => {
    const usable = options.filter(({ refusal }) => !refusal);
    const best = usable.find((each) => aiming.reaches(each)) ?? usable[0];
    const whyNot = best ? undefined : options[0]?.refusal;
    return (
      <button
        key={label}
        type="button"
        disabled={!best}
        aria-pressed={options.some((each) => each === current)}
        onClick={() => best && aiming.pickMode(best)}
      >
        {label}
        {whyNot ? `: ${whyNot.toLowerCase()}` : left && <small class="ammunition">{left}</small>}
      </button>
    );
  };
  return (
    <>
      <fieldset class="segmented">
        <legend>With</legend>
        {weapons.map((weapon) =>
          choice(weapon, waysOf(weapon), (weapon === current?.group ? current : waysOf(weapon)[0])?.ammunition),
        )}
      </fieldset>
      {ways.length > 1 && (
        <fieldset class="segmented">
          <legend>How</legend>
          {ways.map((way) => choice(way.label, [way]))}
        </fieldset>
      )}
    </>
  );
}
