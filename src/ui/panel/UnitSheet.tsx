import type { ComponentChildren, JSX } from 'preact';
import type { Track, UnitCard } from '../../engine/contract/card';
import type { Ruleset } from '../../engine/contract/ruleset';
import { hasUsualName } from '../../engine/store/sides/side-words';
import { UNIT_COLOURS } from '../../render/palette';
import { lookOf } from '../../render/units/damage';
import type { SideEntry } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { SideMark } from '../parts/SideMark';
import { Tags } from '../parts/Tags';
import { Armour } from './Armour';
import { Boxes } from './Boxes';
import { Sections } from './Sections';

// Players download this, so whatever is the GM's alone is handed in.

interface Props {
  ruleset: Ruleset;
  unit: Unit;
  side: SideEntry;
  card: UnitCard;
  /** Beside its name. */
  buttons?: ComponentChildren;
  children?: ComponentChildren;
}

export function UnitSheet({ ruleset, unit, side, card, buttons, children }: Props): JSX.Element {
  return (
    <section class="unit-sheet" aria-label={unit.name}>
      <header>
        <h2>{unit.name}</h2>
        {buttons}
      </header>
      <p class="dim">
        <SideMark shape={side.shape} colour={UNIT_COLOURS[unit.colour]} /> {!hasUsualName(side) && `${side.name} · `}
        {card.subtitle}
      </p>
      <Armour unit={unit} card={card} look={lookOf(ruleset, unit, card)} />
      {card.stats.length > 0 && (
        <dl class="figures">
          {card.stats.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {card.diagram?.kind === 'boxes' && <Boxes track={card.diagram} />}
      {card.diagram?.kind === 'sections' && <Sections unit={unit} sections={card.diagram.sections} />}
      <div class="tracks">
        {card.tracks.slice(card.diagram ? 1 : 0).map((track) => (
          <TrackBar key={track.label} track={track} />
        ))}
      </div>
      <Tags tags={card.tags} />
      {unit.away && <p class="dim">It is in another encounter now, and brings its sheet back with it.</p>}
      {children}
    </section>
  );
}

const MAX_SEGMENTS = 10;

export function TrackBar({ track: { label, left, note } }: { track: Track }): JSX.Element {
  const segments = Math.min(MAX_SEGMENTS, left?.of ?? 1);
  return (
    <div class="track">
      <header>
        <h3 class="caps">{label}</h3>
        <span class="dim">
          {(!left || left.value < left.of) && note}
          {left && (
            <span class="track-left">
              <b>{left.value}</b> of {left.of}
            </span>
          )}
        </span>
      </header>
      {left && (
        <div class="track-bar" style={{ '--left': `${(100 * left.value) / left.of}%`, '--segments': segments }} />
      )}
    </div>
  );
}
