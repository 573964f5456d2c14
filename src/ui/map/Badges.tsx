import {
  Anchor,
  ArrowDownToLine,
  ArrowUpFromLine,
  Cloud,
  EyeOff,
  Flag,
  Flame,
  LightbulbOff,
  type LucideIcon,
  RotateCcw,
  Shield,
  Sparkles,
  Tornado,
  UserX,
  Zap,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Badge } from '../../engine/contract/card';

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
  dark: LightbulbOff,
};

export function BadgeIcon({ badge, size = 14 }: { badge: Badge; size?: number }): JSX.Element {
  const Icon = ICONS[badge];
  return <Icon size={size} />;
}
