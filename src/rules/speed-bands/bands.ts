import type { Range } from '../kit';

export const BANDS = ['stationary', 'slow', 'cruising', 'fast', 'maximum'] as const;
export type Band = (typeof BANDS)[number];

export const BAND_LABEL: Record<Band, string> = {
  stationary: 'Stationary',
  slow: 'Slow',
  cruising: 'Cruising',
  fast: 'Fast',
  maximum: 'Maximum',
};

/** Applies to maneuver tests, and to attacks from or against the vehicle. */
export const SPEED_MODIFIER: Record<Band, number> = { stationary: 10, slow: 10, cruising: 0, fast: -10, maximum: -20 };

/** The top of each moving band, in cells. */
export type BandTops = Record<Exclude<Band, 'stationary'>, number>;

export const bonusOf = (characteristic: number): number => Math.floor(characteristic / 10);

export const bandsAboveStationary = (band: Band): number => BANDS.indexOf(band);
export const bandsAboveSlow = (band: Band): number => Math.max(0, BANDS.indexOf(band) - 1);

/** The band so many above (or below) this one, if there is one. */
export const shiftBand = (band: Band, by: number): Band | undefined => BANDS[BANDS.indexOf(band) + by];

/** `speed` is Agility Bonus + Movement Modifier. */
export function bandTopsFor(speed: number): BandTops {
  return { slow: speed, cruising: Math.floor(speed * 1.5), fast: speed * 2, maximum: speed * 3 };
}

/** A band runs from the top of the one below to its own, both included. */
export function bandRange(tops: BandTops, band: Band): Range {
  if (band === 'stationary') return { min: 0, max: 0 };
  if (band === 'slow') return { min: 1, max: tops.slow };
  return { min: tops[shiftBand(band, -1) as keyof BandTops], max: tops[band] };
}

/** Someone on foot has the four distances of the speed bands, with no minimum. */
// biome-ignore format: a table
export const PACES = [
  { id: 'half',   label: 'Half Move', band: 'slow',     halfActions: 1 },
  { id: 'full',   label: 'Full Move', band: 'cruising', halfActions: 2 },
  { id: 'charge', label: 'Charge',    band: 'fast',     halfActions: 2 },
  { id: 'run',    label: 'Run',       band: 'maximum',  halfActions: 2 },
] as const;

/** How hard a crash looks, from 0 to 1. */
export const forceAt = (band: Band): number => bandsAboveStationary(band) / bandsAboveStationary('maximum');
