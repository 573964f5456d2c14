import { useComputed } from '@preact/signals';
import { ChevronLeft } from 'lucide-preact';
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

interface Props {
  board: Board;
  unit: Unit;
}

/** What the unit can do, or in its place, what one of the crew can. */
export function Actions({ board, unit, card: { actions, crew } }: Props & { card: UnitCard }): JSX.Element {
  const { selection, link } = board;
  const person = crew.find(({ id }) => id === selection.openMember.value);
  const listed = selection.offers.value.filter(({ slot, member, refusal }) =>
    person ? member === person.id : slot === 'action' && refusal !== NOT_YOURS,
  );
  // A phone shows only the first row or two.
  const offers =
    link.seat.role === 'player' ? listed.toSorted((a, b) => Number(!!a.refusal) - Number(!!b.refusal)) : listed;
  const take = (offer: Offer): void => {
    selection.openActionsOf(null);
    board.take(offer);
  };
  // Computed, so that a drag does not draw the buttons again.
  const active = useComputed(
    () => board.plan.cells.move.value?.offer ?? board.plan.cells.offer.value ?? board.selection.chosen.value,
  ).value;
  return (
    <section aria-label={actions.title}>
      <header>
        {person ? (
          <button type="button" class="back caps" onClick={() => selection.openActionsOf(null)}>
            <ChevronLeft size={14} /> {actions.title}
          </button>
        ) : (
          <h3 class="caps">{actions.title}</h3>
        )}
        <span class="dim">{person?.note ?? actions.note}</span>
      </header>
      {crew.length > 0 && <Crew crew={crew} open={person} onOpen={(id) => selection.openActionsOf(id)} />}
      <Tags tags={person?.tags ?? []} />
      <div class="actions">
        <KeyCommands
          owner="actions"
          choose={(index) => offers[index] && offers[index].refusal === undefined && take(offers[index])}
        />
        {offers.map((offer) => (
          <button
            key={offer.id}
            type="button"
            class="action"
            disabled={offer.refusal !== undefined}
            aria-pressed={offer.id === active?.id}
            data-once
            onClick={() => take(offer)}
          >
            <OfferIcon offer={offer} size={20} />
            <span>
              <b>{offer.label}</b> {offer.refusal ?? offer.note}
            </span>
          </button>
        ))}
      </div>
      {/* While something must come first, the settings are on its card. */}
      {!board.selection.first.value && (
        <Settings board={board} unit={unit.id} offers={board.selection.available.value} />
      )}
      {actions.reacts && <Reactions board={board} unit={unit} />}
    </section>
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
