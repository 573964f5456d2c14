import type { Unit } from '../kit';
import type { Sheet } from './sheet';
import type { Build } from './sheet/types';

// Ruling: anything smaller than a vessel fills one hex, and can turn in it with a neighbour on every side.

// biome-ignore format: a table
const FOOTPRINTS: Record<Build, Unit['footprint']> = {
  figure:   { length: 0.3,  width: 0.3,  height: 1.8 },
  personal: { length: 0.55, width: 0.3,  height: 1.8 },
  afv:      { length: 0.8,  width: 0.5,  height: 3 },
  moa:      { length: 0.65, width: 0.65, height: 8 },
  craft:    { length: 0.65, width: 0.65, height: 3 },
  vessel:   { length: 2.4,  width: 1,    height: 20 },
  heavy:    { length: 3.8,  width: 1.5,  height: 40 },
  base:     { length: 2.6,  width: 2.6,  height: 15 },
};

export const footprint = (sheet: Sheet): Unit['footprint'] =>
  FOOTPRINTS[sheet.kind === 'figure' ? 'figure' : sheet.type];
