import {
  ArrowUpDown,
  ChevronsDown,
  ChevronsUp,
  CornerUpRight,
  Crosshair,
  Dices,
  Diff,
  Footprints,
  Lock,
  type LucideIcon,
  Shield,
  Shuffle,
  SkipForward,
  Wrench,
  Zap,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Icon, Offer } from '../../engine/offer';

const ICONS: Record<Icon, LucideIcon> = {
  steer: CornerUpRight,
  boost: ChevronsUp,
  attack: Crosshair,
  ram: Zap,
  walk: Footprints,
  end: SkipForward,
  dice: Dices,
  modifier: Diff,
  brake: ChevronsDown,
  brace: Shield,
  evade: Shuffle,
  repair: Wrench,
  mount: ArrowUpDown,
};

export function OfferIcon({ offer, size }: { offer: Offer; size: number }): JSX.Element {
  const Picture = offer.refusal ? Lock : ICONS[offer.icon];
  return <Picture size={size} />;
}
