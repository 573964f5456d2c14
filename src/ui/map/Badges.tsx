import {
  Anchor,
  ArrowDownToLine,
  ArrowUpFromLine,
  Cloud,
  EyeOff,
  Flag,
  Flame,
  type LucideIcon,
  RotateCcw,
  Shield,
  Sparkles,
  Tornado,
  UserX,
  Zap,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Badge, UnitCard } from '../../engine/contract/card';
import { plural } from '../../engine/store/words';

const ICONS: Record<Badge, LucideIcon> = {
  flag: Flag,
  blind: EyeOff,
  smoke: Cloud,
  shock: Zap,
  shield: Shield,
  fire: Flame,
  skid: Tornado,
  fallen: RotateCcw,
  falling: ArrowDownToLine,
  stuck: Anchor,
  dazed: Sparkles,
  aloft: ArrowUpFromLine,
  crewless: UserX,
};

/** What a badge adds to a label's width, apart from its text. */
export const BADGE_PIXELS = 24;

/** With more marks than this, their words would make a tag longer than a street. */
const MAX_SPELLED_OUT = 2;

/** What stands beside each mark's icon: the rounds that it has left, or else its words if there is room. */
export const captionsOf = (marks: UnitCard['marks']): string[] =>
  marks.map(({ text, rounds }) => (rounds ? `${rounds}` : marks.length > MAX_SPELLED_OUT ? '' : text));

export function BadgeIcon({ badge, size = 14 }: { badge: Badge; size?: number }): JSX.Element {
  const Icon = ICONS[badge];
  return <Icon size={size} />;
}

export function Badges({ marks }: Pick<UnitCard, 'marks'>): JSX.Element {
  const captions = captionsOf(marks);
  return (
    <>
      {marks.map(({ badge, text, rounds }, index) => (
        <span
          key={text}
          class={badge === 'aloft' ? 'badge dim' : 'badge risk'}
          role="img"
          aria-label={rounds ? `${text}, ${plural(rounds, 'round')} left` : text}
        >
          <BadgeIcon badge={badge} />
          {captions[index]}
        </span>
      ))}
    </>
  );
}
