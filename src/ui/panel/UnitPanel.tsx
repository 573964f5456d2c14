import { Pencil, Trash2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Track } from '../../engine/card';
import { mayPlay } from '../../engine/seat';
import type { Unit } from '../../world/unit';
import { Dialog } from '../parts/Dialog';
import { EditForm } from '../parts/EditForm';
import { OfferIcon } from '../parts/OfferIcon';
import { Armour } from './Armour';
import { SpeedGauge } from './SpeedGauge';

interface Props {
  board: Board;
  unit: Unit;
}

export function UnitPanel({ board, unit }: Props): JSX.Element {
  const { view, seat } = board.link;
  const card = board.ruleset.card(view, unit);
  return (
    <>
      <section class="unit-sheet" aria-label={unit.name}>
        <header>
          <h2>{unit.name}</h2>
          {seat.role === 'gm' && <GmButtons board={board} unit={unit} />}
        </header>
        <p class="dim">{card.subtitle}</p>
        <Armour unit={unit} card={card} />
        {card.tracks.map((track) => (
          <TrackBar key={track.label} track={track} />
        ))}
        {card.tags.length > 0 && (
          <ul class="tags">
            {card.tags.map(({ text, tone }) => (
              <li key={text} class={tone}>
                {text}
              </li>
            ))}
          </ul>
        )}
        {!unit.present && seat.role === 'gm' && <BringBack board={board} unit={unit} />}
      </section>
      {card.gauge && <SpeedGauge board={board} gauge={card.gauge} />}
      {mayPlay(seat, unit) && (
        <section aria-label={card.actions.title}>
          <header>
            <h3 class="caps">{card.actions.title}</h3>
            <span class="dim">{card.actions.note}</span>
          </header>
          <Actions board={board} />
          <Reactions board={board} unit={unit} />
        </section>
      )}
    </>
  );
}

const MOST_SEGMENTS = 10;

function TrackBar({ track: { label, left, note } }: { track: Track }): JSX.Element {
  const segments = Math.min(MOST_SEGMENTS, left?.of ?? 1);
  return (
    <div class="track">
      <header>
        <h3 class="caps">{label}</h3>
        <span class="dim">
          {(!left || left.value < left.of) && note}
          {left && (
            <>
              <b>{left.value}</b> of {left.of}
            </>
          )}
        </span>
      </header>
      {left && (
        <div class="track-bar" style={{ '--left': `${(100 * left.value) / left.of}%`, '--segments': segments }} />
      )}
    </div>
  );
}

function Actions({ board: { selection, driver } }: { board: Board }): JSX.Element {
  const active = driver.draft.value?.offer ?? driver.offer.value ?? selection.chosen.value;
  return (
    <div class="actions">
      {selection.offers.value
        .filter(({ slot }) => slot === 'action')
        .map((offer) => (
          <button
            key={offer.id}
            type="button"
            class="action"
            disabled={offer.refusal !== undefined}
            aria-pressed={offer.id === active?.id}
            onClick={() => (offer.id === selection.chosen.value?.id ? selection.choose(null) : driver.choose(offer))}
          >
            <OfferIcon offer={offer} size={20} />
            <span>
              <b>{offer.label}</b> {offer.refusal ?? offer.note}
            </span>
          </button>
        ))}
    </div>
  );
}

const STANDING_ANSWERS = { ask: 'Ask', always: 'Always', never: 'Never' } as const;

function Reactions({ board, unit }: Props): JSX.Element {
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

function BringBack({ board, unit: { id, name, pose } }: Props): JSX.Element {
  const at = { x: pose.x, y: pose.y, heading: pose.heading + 180 };
  const bringBack = async (): Promise<void> => {
    await board.link.send({ type: 'place', unit: id, at });
    board.reveal(id);
  };
  return (
    <button type="button" class="small" onClick={bringBack}>
      <Undo2 size={16} /> Bring {name} back
    </button>
  );
}

function GmButtons({ board, unit }: Props): JSX.Element {
  const [editing, setEditing] = useState(false);
  const { selection, link } = board;
  const button = (label: string, icon: JSX.Element, onClick: () => unknown, disabled = false): JSX.Element => (
    <button
      key={label}
      type="button"
      class="quiet square small"
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      {icon}
    </button>
  );
  return (
    <div class="gm-buttons">
      {selection.offers.value
        .filter(({ slot }) => slot === 'gm')
        .map((offer) =>
          button(
            offer.refusal ?? offer.label,
            <OfferIcon offer={offer} size={18} />,
            () => selection.choose(offer),
            !!offer.refusal,
          ),
        )}
      {button('Edit the sheet', <Pencil size={18} />, () => setEditing(true))}
      {button(`Remove ${unit.name}`, <Trash2 size={18} />, () => link.send({ type: 'remove', unit: unit.id }))}
      {editing && (
        <Dialog wide title={`Edit ${unit.name}`} onClose={() => setEditing(false)}>
          <EditForm board={board} subject={{ kind: 'profile', id: unit.id }} />
          <hr />
          <EditForm board={board} subject={{ kind: 'sheet', id: unit.id }} />
        </Dialog>
      )}
    </div>
  );
}
