import type { JSX } from 'preact';
import { BADGES, type Badge, type Condition } from '../../world/condition';
import { BadgeIcon } from '../map/Badges';
import '../styles/conditions.css';

// The fields of a condition, for the quick menu and for forms.

/** A condition as it is typed. */
export interface Draft {
  name: string;
  icon: Badge;
  rounds: string;
  modifier: string;
}

export const draftOf = (condition?: Condition | null): Draft => ({
  name: condition?.name ?? '',
  icon: condition?.icon ?? 'flag',
  rounds: `${condition?.rounds ?? ''}`,
  modifier: `${condition?.modifier ?? ''}`,
});

/** It has yet to be checked. */
export const conditionOf = ({ name, icon, rounds, modifier }: Draft): Condition => ({
  name,
  icon,
  ...(modifier !== '' && { modifier: Number(modifier) }),
  ...(rounds !== '' && { rounds: Number(rounds) }),
});

export function NumberFields({ draft, onInput }: { draft: Draft; onInput(draft: Draft): void }): JSX.Element {
  const field = (key: 'rounds' | 'modifier', title: string, placeholder: string): JSX.Element => (
    <label class="field">
      <span>{title}</span>
      <input
        type="number"
        placeholder={placeholder}
        value={draft[key]}
        onInput={({ currentTarget }) => onInput({ ...draft, [key]: currentTarget.value })}
      />
    </label>
  );
  return (
    <div class="condition-numbers">
      {field('rounds', 'Rounds', 'Until cleared')}
      {field('modifier', 'Modifier', 'None')}
    </div>
  );
}

// biome-ignore format: a table
const ICON_NAMES: Record<Badge, string> = {
  flag: 'Flag', fire: 'Flame', skid: 'Spin', dazed: 'Stars', blind: 'Closed eye', smoke: 'Cloud', shock: 'Bolt',
  stuck: 'Anchor', fallen: 'Toppled', falling: 'Down', aloft: 'Up', shield: 'Shield', crewless: 'Person',
  dark: 'Unlit bulb',
};

export function IconPicker({ icon, onPick }: { icon: Badge; onPick(icon: Badge): void }): JSX.Element {
  return (
    <fieldset class="condition-icons" aria-label="Icon">
      {BADGES.map((badge) => (
        <button
          key={badge}
          type="button"
          class="small square"
          aria-label={ICON_NAMES[badge]}
          aria-pressed={badge === icon}
          onClick={() => onPick(badge)}
        >
          <BadgeIcon badge={badge} size={16} />
        </button>
      ))}
    </fieldset>
  );
}
