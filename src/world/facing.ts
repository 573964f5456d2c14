import { turnBetween } from '../geometry/angle';

export const FACINGS = ['front', 'right', 'rear', 'left'] as const;
export type Facing = (typeof FACINGS)[number];

/** The 90° facing that looks in a compass direction; both of them, exactly on a boundary. */
export function facingsToward(heading: number, degrees: number): Facing[] {
  return FACINGS.filter((_, quarter) => Math.abs(turnBetween(heading + 90 * quarter, degrees)) <= 45 + 1e-6);
}
