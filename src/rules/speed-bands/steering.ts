import type { Scale } from '../kit';
import { type Band, bandsAboveSlow } from './bands';

/** A vehicle's length as the turning rule counts it. */
export function lengthInMetres(size: number): number {
  return size <= 5 ? 1 : 2 * (size - 5);
}

/** The run a vehicle needs before it may turn or drift, in cells. */
export function turningLength(size: number, band: Band, scale: Scale, metresPerBand: number): number {
  if (scale === 'dm') return 1;
  return lengthInMetres(size) + metresPerBand * bandsAboveSlow(band);
}
