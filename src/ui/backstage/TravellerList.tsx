import type { JSX } from 'preact';
import { UnitArt } from '../parts/UnitArt';
import type { Travellers } from './travellers';

const SIDES = { party: 'The party', foe: 'Foes', neutral: 'Neutrals' };

export function TravellerList({ travellers: { candidates, tick } }: { travellers: Travellers }): JSX.Element {
  return (
    <div class="travellers">
      {candidates.length === 0 && <p class="dim">There is nobody on the table to come along.</p>}
      {Object.entries(SIDES).map(([side, title]) => {
        const own = candidates.filter(({ unit }) => unit.side === side);
        return (
          own.length > 0 && (
            <fieldset key={side}>
              <legend class="caps">{title}</legend>
              {own.map(({ unit, wrecked, state, ticked }) => (
                <label key={unit.id} class="check">
                  <input type="checkbox" checked={ticked} onChange={() => tick(unit.id, !ticked)} />
                  <UnitArt art={unit.art} colour={unit.colour} wrecked={wrecked} width={40} height={28} />
                  <b>{unit.name}</b> <small class={wrecked ? 'harm' : 'dim'}>{state}</small>
                </label>
              ))}
            </fieldset>
          )
        );
      })}
    </div>
  );
}
