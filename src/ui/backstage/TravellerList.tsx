import type { JSX } from 'preact';
import { hasUsualName, labelOf } from '../../engine/store/sides/side-words';
import { belongsToPlayers } from '../../world/sides';
import { UnitArt } from '../parts/UnitArt';
import type { Travellers } from './travellers';

interface Props {
  travellers: Pick<Travellers, 'candidates' | 'sides' | 'tick'>;
}

export function TravellerList({ travellers: { candidates, sides, tick } }: Props): JSX.Element {
  return (
    <div class="travellers">
      {candidates.length === 0 && <p class="dim">There is nobody on the table to come along.</p>}
      {sides.map((side) => {
        const own = candidates.filter(({ unit }) => unit.side === side.id);
        return (
          own.length > 0 && (
            <fieldset key={side.id}>
              <legend class="caps">
                {hasUsualName(side) && belongsToPlayers({ side: side.id }) ? 'The party' : labelOf(side)}
              </legend>
              {own.map(({ unit, look, state, ticked }) => (
                <label key={unit.id} class="check">
                  <input type="checkbox" checked={ticked} onChange={() => tick(unit.id, !ticked)} />
                  <UnitArt art={unit.art} colour={unit.colour} look={look} width={40} height={28} />
                  <b>{unit.name}</b> <small class={look === 'normal' ? 'dim' : 'harm'}>{state}</small>
                </label>
              ))}
            </fieldset>
          )
        );
      })}
    </div>
  );
}
