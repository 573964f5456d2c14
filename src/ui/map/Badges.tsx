import {
  Anchor,
  ArrowDownToLine,
  ArrowUpFromLine,
  Flame,
  type LucideIcon,
  RotateCcw,
  Sparkles,
  Tornado,
  UserX,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Badge, UnitCard } from '../../engine/contract/card';

const ICONS: Record<Badge, LucideIcon> = {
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

export function Badges({ marks }: Pick<UnitCard, 'marks'>): JSX.Element {
  return (
    <>
      {marks.map(({ badge, text }) => {
        const Icon = ICONS[badge];
        return (
          <span key={badge} class={badge === 'aloft' ? 'badge dim' : 'badge risk'}>
            <Icon size={14} />
            {text}
          </span>
        );
      })}
    </>
  );
}
