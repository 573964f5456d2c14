import { type Chance, pick } from '../../geometry/chance';
import { clip } from '../../geometry/clip';
import { boxAround, type Polygon } from '../../geometry/polygon';
import { rotate } from '../../geometry/viewport';
import type { NewFeature } from '../scenery';
import { mass } from './mass';

// What a city is built of, on a road or on a fixed map. Lengths are in cells at the coarsest grain.

// biome-ignore format: a table
const BUILDINGS = [
  { name: 'Shops',   height: 22 },
  { name: 'Flats',   height: 34 },
  { name: 'Flats',   height: 44 },
  { name: 'Offices', height: 44 },
  { name: 'Hotel',   height: 54 },
  { name: 'Tower',   height: 66 },
];
const CONCRETE = { size: 10, armour: 20, toughness: 10, integrity: 240, damage: 0 };
/** Between two buildings of one block. Nothing can be driven down it. */
const PARTY_GAP = 0.12;

/** Gives the same building whatever part of its lot is left for it. */
export function builderOf(chance: Chance, heading: number): (outline: Polygon) => NewFeature<'prop'> {
  const kind = { land: 'city', form: 'tower', ...pick(chance, BUILDINGS), material: CONCRETE } as const;
  const variant = Math.floor(chance(0, 1e5));
  return (outline) => mass(kind, outline, variant, heading);
}

/** Splits a block squarely to `heading`, into lots whose sides are up to about `longest`. */
export function lotsIn(block: Polygon, heading: number, longest: number, chance: Chance): Polygon[] {
  const { left, top, right, bottom } = boxAround(block.map((corner) => rotate(corner, -heading)));
  const [axis, low, high] = right - left > bottom - top ? (['x', left, right] as const) : (['y', top, bottom] as const);
  if (high - low < longest * chance(0.9, 1.3)) return [block];
  const at = low + (high - low) * chance(0.42, 0.58);
  return [-1, 1].flatMap((side) => {
    const part = clip(block, (point) => side * (rotate(point, -heading)[axis] - at) - PARTY_GAP / 2);
    return lotsIn(part, heading, longest, chance);
  });
}
