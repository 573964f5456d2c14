import type { Land } from './lands/land';
import { isTraffic, type Unit } from './unit';

// The traffic that a rolling road makes for itself.

export const DENSITIES = ['none', 'light', 'heavy'] as const;
export type Density = (typeof DENSITIES)[number];

export const CIVILIANS = ['car', 'van', 'bus', 'lorry'] as const;
export type Civilian = (typeof CIVILIANS)[number];

/** How many of each there are in ten vehicles. */
// biome-ignore format: a table
export const TRAFFIC_MIXES: Record<Land, Record<Civilian, number>> = {
  country: { car: 6, van: 2, bus: 1, lorry: 1 },
  city:    { car: 6, van: 2, bus: 2, lorry: 0 },
  canyon:  { car: 5, van: 1, bus: 1, lorry: 3 },
  forest:  { car: 6, van: 2, bus: 0, lorry: 2 },
  snow:    { car: 5, van: 3, bus: 1, lorry: 1 },
  docks:   { car: 2, van: 3, bus: 0, lorry: 5 },
};

/** A road that has traffic is two-way, and has a centre line. */
export const hasTraffic = (route?: { traffic?: Density | undefined }): boolean => (route?.traffic ?? 'none') !== 'none';

export const PASSING_ID = 'traffic ';

/** The road made it, or made the vehicle that it is left of. */
export const cameWithTheRoad = ({ id }: Pick<Unit, 'id'>): boolean => id.startsWith(PASSING_ID);

/** Unlike traffic that the GM has put down, it drives off into land that is not laid. */
export const isPassing = (unit: Unit): boolean => isTraffic(unit) && cameWithTheRoad(unit);
