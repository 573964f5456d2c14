import { useComputed } from '@preact/signals';
import { ChevronDown, ChevronLeft, Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { UnitCard } from '../../engine/contract/card';
import type { Offer } from '../../engine/contract/offer';
import { NOT_YOURS } from '../../engine/store/seat';
import type { Unit } from '../../world/unit';
import { Settings } from '../decision/Settings';
import { KeyCommands } from '../parts/KeyCommands';
import { OfferIcon } from '../parts/OfferIcon';
import { Tags } from '../parts/Tags';
import { Crew } from './Crew';
import { LightSwitch } from './LightSwitch';
import { whyUnavailable } from './unavailable';

interface Props {
  board: Board;
  unit: Unit;
}

/** What the unit can do, or in its place, what one of the crew can. */
export function Actions({ board, unit, card: { actions, crew } }: Props & { card: UnitCard }): JSX.Element {
  const { selection } = board;
  const person = crew.find(({ id }) => id === selection.openMember.value);
  const listed = selection.offers.value.filter(({ slot, member, refusal }) =>
    person ? member === person.id : slot === 'action' && refusal !== NOT_YOURS,
  );
  const offers = listed.filter(({ refusal }) => refusal === undefined);
  const refused = listed.filter(({ refusal }) => refusal !== undefined);
  const take = (offer: Offer): void => {
    selection.openActionsOf(null);
    board.take(offer);
  };
  // Computed, so that a drag does not draw the buttons again.
  const active = useComputed(
    () => board.plan.cells.move.value?.offer ?? board.plan.cells.offer.value ?? board.selection.chosen.value,
  ).value;
  return (
    <section class="can-do" aria-label={actions.title}>
      <header>
        {person ? (
          <button type="button" class="back caps" onClick={() => selection.openActionsOf(null)}>
            <ChevronLeft size={14} /> {actions.title}
          </button>
        ) : (
          <h3 class="caps">Can do now</h3>
        )}
        <span class="dim">{person?.note ?? actions.note}</span>
      </header>
      {crew.length > 0 && <Crew crew={crew} open={person} onOpen={(id) => selection.openActionsOf(id)} />}
      <Tags tags={person?.tags ?? []} />
      <div class="actions">
        <KeyCommands owner="actions" choose={(index) => offers[index] && take(offers[index])} />
        {offers.map((offer, place) => (
          <button
            key={offer.id}
            type="button"
            class="action"
            aria-keyshortcuts={place < 9 ? String(place + 1) : undefined}
            aria-pressed={offer.id === active?.id}
            data-once
            onClick={() => take(offer)}
          >
            <OfferIcon offer={offer} size={20} />
            <span>
              <b>{offer.label}</b> {offer.note}
            </span>
          </button>
        ))}
        {!person && <LightSwitch board={board} unit={unit} />}
      </div>
      {refused.length > 0 && <Unavailable offers={refused} names={[unit, ...crew].map(({ name }) => name)} />}
      {/* While something must come first, the settings are on its card. */}
      {!board.selection.first.value && (
        <Settings board={board} unit={unit.id} offers={board.selection.available.value} />
      )}
      {actions.reacts && <Reactions board={board} unit={unit} />}
    </section>
  );
}

function Unavailable({ offers, names }: { offers: Offer[]; names: string[] }): JSX.Element {
  return (
    <details class="unavailable">
      <summary>
        <Lock size={15} /> <span>{whyUnavailable(offers, names)}</span> <ChevronDown size={16} />
      </summary>
      <dl>
        {offers.map(({ id, label, refusal }) => (
          <div key={id}>
            <dt>{label}</dt>
            <dd>{refusal}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

const STANDING_ANSWERS = { ask: 'Ask', always: 'Always', never: 'Never' } as const;

export function Reactions({ board, unit }: Props): JSX.Element {
  return (
    <fieldset class="segmented">
      <legend>Reactions</legend>
      {(Object.keys(STANDING_ANSWERS) as Unit['reactions'][]).map((reactions) => (
        <button
          key={reactions}
          type="button"
          aria-pressed={unit.reactions === reactions}
          onClick={() => board.link.send({ type: 'reactions', unit: unit.id, reactions })}
        >
          {STANDING_ANSWERS[reactions]}
        </button>
      ))}
    </fieldset>
  );
}
