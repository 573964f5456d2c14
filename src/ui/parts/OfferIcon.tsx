import {
  ArrowDownToLine,
  ArrowUpDown,
  ArrowUpFromLine,
  Bomb,
  ChevronsDown,
  ChevronsUp,
  Cloud,
  CornerUpRight,
  Crosshair,
  Dices,
  Diff,
  DoorOpen,
  Droplets,
  FireExtinguisher,
  Footprints,
  Lock,
  type LucideIcon,
  Shield,
  Shuffle,
  SkipForward,
  Swords,
  Wrench,
  Zap,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Icon, Offer } from '../../engine/contract/offer';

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
  melee: Swords,
  climb: ArrowUpFromLine,
  descend: ArrowDownToLine,
  door: DoorOpen,
  oil: Droplets,
  mines: Bomb,
  smoke: Cloud,
  douse: FireExtinguisher,
};

export function OfferIcon({ offer, size }: { offer: Offer; size: number }): JSX.Element {
  const Picture = offer.refusal ? Lock : ICONS[offer.icon];
  return <Picture size={size} />;
}
