import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import type { Track, UnitCard } from '../../engine/contract/card';
import { mayPlay } from '../../engine/store/seat';
import type { Unit } from '../../world/unit';
import { AutopilotRow } from '../autopilot/AutopilotRow';
import { Tags } from '../parts/Tags';
import { Actions } from './Actions';
import { Armour } from './Armour';
import { Boxes } from './Boxes';
import { GmButtons } from './GmButtons';
import { Sections } from './Sections';
import { SpeedGauge } from './SpeedGauge';

interface Props {
  board: Board;
  unit: Unit;
}

export function UnitPanel({ board, unit }: Props): JSX.Element {
  const { view, seat, roomStatus } = board.link;
  const card = board.ruleset.card(view, unit);
  return (
    <>
      <UnitSheet board={board} unit={unit} card={card} />
      {card.gauge && <SpeedGauge board={board} gauge={card.gauge} />}
      {mayPlay(seat, unit) && !roomStatus.replaying && <Actions board={board} unit={unit} card={card} />}
      {seat.role === 'gm' && !roomStatus.replaying && board.ruleset.canAct(unit) && (
        <AutopilotRow board={board} unit={unit} />
      )}
    </>
  );
}

export function UnitSheet({ board, unit, card }: Props & { card: UnitCard }): JSX.Element {
  const { seat, roomStatus } = board.link;
  const edits = seat.role === 'gm' && !roomStatus.replaying;
  return (
    <section class="unit-sheet" aria-label={unit.name}>
      <header>
        <h2>{unit.name}</h2>
        {edits && <GmButtons board={board} unit={unit} />}
      </header>
      <p class="dim">{card.subtitle}</p>
      <Armour unit={unit} card={card} />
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
      {!unit.present && edits && <BringBack board={board} unit={unit} />}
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
