import type { Order, Side, Unit } from './unit';

// A side settles three separate things. Ask about the one that is meant, and do not compare sides.

interface Sided {
  side: Side;
}

// Who is hostile to whom.

/** It is nobody's enemy unless it is ordered to attack. */
export const isNeutral = ({ side }: Sided): boolean => side === 'neutral';

/** Whether an order starts a fight, as against keeping out of one. */
export const isHostileOrder = ({ kind }: Order): boolean => kind === 'attack' || kind === 'pursue' || kind === 'ram';

/** A neutral is against the unit that it is ordered to attack, or with no target named, against both other sides. */
function isOrderedAgainst(unit: Unit, other: Unit): boolean {
  const { order } = unit;
  if (!isNeutral(unit) || !order || !isHostileOrder(order)) return false;
  return order.target === undefined ? !isNeutral(other) : order.target === other.id;
}

export function areEnemies(a: Unit, b: Unit): boolean {
  if (isNeutral(a) || isNeutral(b)) return isOrderedAgainst(a, b) || isOrderedAgainst(b, a);
  return a.side !== b.side;
}

/** Two units may be neither friends nor enemies. */
export const areFriends = (a: Unit, b: Unit): boolean => a.side === b.side && !areEnemies(a, b);

/** A neutral takes part in a fight only if it is someone's enemy. */
export const isCombatant = (unit: Unit, units: readonly Unit[]): boolean =>
  !isNeutral(unit) || units.some((other) => areEnemies(unit, other));

// Who plays it.

/** The players' own units go with them from one encounter to the next, and are the ones that race in a chase. */
export const belongsToPlayers = ({ side }: Sided): boolean => side === 'party';

/** Whether a seat that plays for a whole side, as the autopilot does, plays this unit. */
export const playsFor = (side: Side | undefined, unit: Sided): boolean => side === unit.side;

// Whose sight is shared.

/** Whether a side sees this unit wherever it is, and all that it sees. */
export const sharesSight = (side: Side | undefined, unit: Sided): boolean => side === unit.side;

/** The players see it wherever it is, and it lifts the fog for them. */
export const sharesPlayersSight = (unit: Sided): boolean => sharesSight('party', unit);
