import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { colourFor } from '../../engine/arrange';
import { capitalised } from '../../engine/log';
import { SIDES } from '../../world/unit';
import type { ScreenProps } from '../open-board';
import { UnitArt } from '../parts/UnitArt';

export function Catalogue({ board: { tools, ruleset, link } }: ScreenProps & { board: Board }): JSX.Element {
  const side = tools.add.side.value;
  return (
    <section class="catalogue" aria-label="Units to add">
      <fieldset class="segmented">
        <legend>Add to</legend>
        {SIDES.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === side}
            onClick={() => {
              tools.add.side.value = each;
            }}
          >
            {capitalised(each)}
          </button>
        ))}
      </fieldset>
      <label class="check">
        <input
          type="checkbox"
          checked={tools.add.hidden.value}
          onChange={({ currentTarget }) => {
            tools.add.hidden.value = currentTarget.checked;
          }}
        />{' '}
        Hidden from players
      </label>
      <div class="catalogue-units">
        {ruleset.templates.map((template) => (
          <button key={template.id} type="button" class="chip" onClick={() => tools.add.arm(template)}>
            <UnitArt art={template.art} colour={colourFor(link.view, side)} width={44} height={32} />
            <span>
              <b>{template.name}</b> {template.description}
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
