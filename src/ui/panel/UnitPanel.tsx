import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Track } from '../../engine/card';
import { mayPlay } from '../../engine/seat';
import type { Unit } from '../../world/unit';
import { OfferIcon } from '../parts/OfferIcon';
import { Armour } from './Armour';
import { GmButtons } from './GmButtons';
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
        {card.figures.length > 0 && (
          <dl class="figures">
            {card.figures.map(({ label, value }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
        <div class="tracks">
          {card.tracks.map((track) => (
            <TrackBar key={track.label} track={track} />
          ))}
        </div>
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
          {card.actions.reacts && <Reactions board={board} unit={unit} />}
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

function Actions({ board }: { board: Board }): JSX.Element {
  const { selection, driver } = board;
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
            data-once
            onClick={() => board.take(offer)}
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
    board.follow.reveal(id);
  };
  return (
    <button type="button" class="small" onClick={bringBack}>
      <Undo2 size={16} /> Bring {name} back
    </button>
  );
}
