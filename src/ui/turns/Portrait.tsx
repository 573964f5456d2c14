import type { JSX } from 'preact';
import { healthOf } from '../../client/health';
import type { UnitCard } from '../../engine/contract/card';
import type { Ruleset } from '../../engine/contract/ruleset';
import { UNIT_COLOURS } from '../../render/palette';
import { lookOf } from '../../render/units/damage';
import type { Shape } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { BadgeIcon } from '../map/Badges';
import { HealthBar } from '../parts/HealthBar';
import { SideMark } from '../parts/SideMark';
import { UnitArt } from '../parts/UnitArt';
import '../styles/table/portrait.css';

/** More would hide the picture. */
const MAX_ICONS = 2;

interface Props {
  ruleset: Ruleset;
  unit: Unit;
  card: UnitCard;
  shape: Shape;
}

/** A unit at a glance: its picture and conditions, over its side's shape and its health. It goes beside its name. */
export function Portrait({ ruleset, unit, card, shape }: Props): JSX.Element {
  const marks = card.wrecked ? [] : card.marks.slice(0, MAX_ICONS);
  return (
    <div class="portrait" aria-hidden="true">
      <UnitArt art={unit.art} colour={unit.colour} look={lookOf(ruleset, unit, card)} width={36} height={22} />
      <SideMark shape={shape} colour={UNIT_COLOURS[unit.colour]} />
      <HealthBar health={healthOf(ruleset, unit, card)} />
      <div class="portrait-icons">
        {marks.map(({ badge, text }) => (
          <BadgeIcon key={text} badge={badge} />
        ))}
      </div>
    </div>
  );
}
