import { Award } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { namesOf } from '../../client/connection/waiting';
import type { Part } from '../../client/ending';
import { healthOf } from '../../client/health';
import { UNIT_COLOURS } from '../../render/palette';
import { lookOf } from '../../render/units/damage';
import { sideOf } from '../../world/sides';
import { HealthBar } from '../parts/HealthBar';
import { SideMark } from '../parts/SideMark';
import { UnitArt } from '../parts/UnitArt';
import '../styles/table/part-card.css';

interface Props {
  board: Pick<Board, 'link' | 'ruleset'>;
  part: Part;
  /** A row has a small picture beside its words. The others have it above them. */
  size: 'row' | 'card' | 'large';
}

const PICTURES = { row: [52, 36], card: [134, 66], large: [200, 112] } as const;

export function Facts({ facts }: Pick<Part, 'facts'>): JSX.Element {
  return (
    <p class="part-facts">
      {facts.map(({ figure, label }) => (
        <span key={label}>
          <b>{figure}</b> {label}{' '}
        </span>
      ))}
    </p>
  );
}

export function Honour({ honour }: Pick<Part, 'honour'>): JSX.Element | null {
  if (!honour) return null;
  return (
    <p class="part-honour">
      <Award size={15} /> {honour}
    </p>
  );
}

/** One unit at the end of a fight. */
export function PartCard({ board: { link, ruleset }, part: { unit, fate, facts, honour }, size }: Props): JSX.Element {
  const card = ruleset.card(link.view, unit);
  const [width, height] = PICTURES[size];
  const players = namesOf(link, unit.owners).join(', ');
  return (
    <li class="part-card" data-size={size} data-out={card.wrecked} style={{ '--colour': UNIT_COLOURS[unit.colour] }}>
      <div class="part-picture">
        <UnitArt art={unit.art} colour={unit.colour} look={lookOf(ruleset, unit, card)} width={width} height={height} />
      </div>
      <p class="part-name">
        <SideMark shape={sideOf(link.view, unit.side).shape} colour={UNIT_COLOURS[unit.colour]} />
        <b>{unit.name}</b> {players && <span>{players}</span>}
      </p>
      <p class="part-fate">
        <span class={ruleset.canAct(unit) ? 'dim' : 'harm'}>{fate}</span>
        {!card.wrecked && <HealthBar health={healthOf(ruleset, unit, card)} />}
      </p>
      <Facts facts={facts} />
      <Honour honour={honour} />
    </li>
  );
}
