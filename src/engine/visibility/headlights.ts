import { isDay } from '../../world/sky';
import type { Unit } from '../../world/unit';
import { hasHeadlights, type LightRules } from '../space/light';
import type { Seat } from '../store/seat';
import type { Reader } from '../store/state';

// Switching is free. So that nobody can look about and stay unseen, lights that a player puts on burn for the round.

const thisRound = ({ game, fight }: Reader): string => `${game.fights ?? 0} ${fight.round}`;

const isBound = ({ fight }: Reader, seat: Seat): boolean => seat.role !== 'gm' && fight.on;

/** Whether there is a switch to offer. */
export const hasSwitch = (view: Reader, rules: LightRules, unit: Unit): boolean =>
  !isDay(view.scene) && hasHeadlights(rules, unit);

/** For a seat that may play the unit. */
export function whyNotSwitch(view: Reader, rules: LightRules, seat: Seat, unit: Unit, on: boolean): string | null {
  if (isDay(view.scene)) return 'Lights make no difference by day.';
  if (!hasHeadlights(rules, unit)) return `${unit.name} has no lights to switch.`;
  if (!isBound(view, seat)) return null;
  if (view.fight.active !== unit.id) return 'In a fight, lights are switched in your own turn.';
  return !on && unit.litIn === thisRound(view) ? 'Lights that were put on stay on until the next round.' : null;
}

export function switched(view: Reader, seat: Seat, unit: Unit, on: boolean): Unit {
  if (on === !unit.dark) return unit;
  const { dark: _, litIn: __, ...plain } = unit;
  if (!on) return { ...plain, dark: true };
  return isBound(view, seat) ? { ...plain, litIn: thisRound(view) } : plain;
}
