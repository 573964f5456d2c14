import type { Unit } from '../kit';
import type { Sheet, Size } from './sheet';

// biome-ignore format: a table, in metres
const MEASURES: Record<Size, { hull: [length: number, width: number, height: number]; body: [across: number, height: number] }> = {
  tiny:      { hull: [1,   0.7, 0.6], body: [0.5, 0.5] },
  small:     { hull: [1.8, 1,   1.2], body: [0.6, 1.2] },
  medium:    { hull: [2.8, 1.2, 1.6], body: [0.7, 1.8] },
  large:     { hull: [4.8, 2.4, 2.2], body: [1.6, 2.8] },
  enormous:  { hull: [6.8, 3.2, 3.2], body: [3,   4] },
  monstrous: { hull: [9.6, 4.6, 4.6], body: [4.6, 6] },
};

export function footprint({ kind, size }: Sheet): Unit['footprint'] {
  const { hull, body } = MEASURES[size];
  const [length, width, height] = kind === 'vehicle' ? hull : [body[0], ...body];
  return { length, width, height };
}
