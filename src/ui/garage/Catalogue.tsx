import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GmBoard } from '../../client/gm-board';
import { describer } from '../../engine/commands/setup/design';
import { colourFor } from '../../engine/contract/new-unit';
import { isNeutral } from '../../world/sides';
import type { Design } from '../../world/unit';
import type { ScreenProps } from '../open-board';
import { SideMark } from '../parts/SideMark';
import { Warning } from '../parts/Warning';
import { Chip } from './Chip';
import { dragOut } from './drag-out';
import { GarageButton } from './GarageButton';
import { designIn, noteOn, useGarage } from './garage';
import { NewVehicle } from './NewVehicle';

function Switch({ label, on }: { label: string; on: Signal<boolean> }): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={on.value}
        onChange={({ currentTarget }) => {
          on.value = currentTarget.checked;
        }}
      />{' '}
      {label}
    </label>
  );
}

export function Catalogue({ board, session, rulesets }: ScreenProps & { board: GmBoard }): JSX.Element {
  const { tools, ruleset, link } = board;
  const { view } = link;
  const side = tools.add.joins;
  const garage = useGarage(session.key);
  const describe = useMemo(() => describer(ruleset, view.house), [ruleset, view.house]);
  const removed = view.all('removed').toSorted((a, b) => b.number - a.number);
  const { house, named } = view.game;
  // The server knows a template by its id, but only as the usual house rules have it.
  const templates = ruleset.templatesFor?.(house) ?? ruleset.templates;
  const [first] = templates;
  const chip = (id: string, design: Design, note: string): JSX.Element => (
    <Chip
      key={id}
      design={design}
      note={note}
      colour={colourFor(view, side)}
      onClick={() => tools.add.arm(design)}
      onPointerDown={(press) => dragOut(board, design, press)}
    />
  );
  return (
    <section class="catalogue unit-catalogue" aria-label="Units to add">
      <fieldset class="segmented side-picker">
        <legend>Add to</legend>
        {view.sides.map(({ id: each, name, shape }) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === side}
            onClick={() => {
              tools.add.side.value = each;
            }}
          >
            <SideMark shape={shape} /> {name}
          </button>
        ))}
      </fieldset>
      <Switch label="Hidden from players" on={tools.add.hidden} />
      {isNeutral({ side }) && (
        <Switch label="Traffic: it follows the road, and takes no turns" on={tools.add.traffic} />
      )}
      {named && named.designs.length > 0 && (
        <section class="unit-group" aria-label="From the game">
          <h2 class="caps">{named.name}</h2>
          {named.designs.map((each, place) => chip(String(place), each, describe(each)))}
        </section>
      )}
      <section class="unit-group" aria-label="From the garage">
        <header>
          <h2 class="caps">Your own{garage.kept(ruleset.id).length === 0 && ': none yet'}</h2>
          <GarageButton rulesets={rulesets} gmKey={session.key} view={view} />
        </header>
        {first && <NewVehicle board={board} garage={garage} from={first} />}
        {garage.trouble.value && <Warning>{garage.trouble.value}</Warning>}
        {garage.kept(ruleset.id).map((each) => chip(each.id, designIn(each), noteOn(each, describe)))}
      </section>
      <section class="unit-group" aria-label="Ready-made units">
        <h2 class="caps">Ready-made</h2>
        {templates.map((each) => chip(each.id, ruleset.templatesFor ? designIn(each) : each, each.description))}
      </section>
      {removed.length > 0 && (
        <section class="unit-group" aria-label="Removed">
          <h2 class="caps">Removed from this table</h2>
          {removed.map(({ unit }) => (
            <Chip
              key={unit.id}
              design={unit}
              note="Put it back"
              colour={unit.colour}
              onClick={() => link.send({ type: 'put-back', unit: unit.id })}
            />
          ))}
        </section>
      )}
    </section>
  );
}
