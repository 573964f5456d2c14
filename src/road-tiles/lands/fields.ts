import { chanceOf, pick } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { type Box, boxAround, boxesMeet, type Polygon } from '../../geometry/polygon';
import { rotate } from '../../geometry/viewport';

// Open country is a patchwork that is fixed to the map. Its layout and its look both read it.

// biome-ignore format: each as often as it is listed
const USES = [
  'pasture', 'pasture', 'pasture', 'meadow', 'meadow', 'wheat', 'wheat', 'wheat', 'plough', 'plough', 'greens', 'greens', 'rape',
  'copse', 'copse', 'copse', 'farm', 'farm', 'pond',
] as const;

export type FieldUse = (typeof USES)[number];

export interface Field {
  /** Clockwise, from the top left. */
  outline: Polygon;
  use: FieldUse;
  /** For whatever else is chosen about it. */
  key: number;
}

const SIZE = { across: 7.4, down: 5.8 };
/** The patchwork is turned by this, so that it lines up with no road. */
const FIELD_SLANT = 17;
/** How far a corner strays, as a share of a field. Under a quarter, every field is convex. */
const STRAY = 0.17;

function cornerOf(seed: number, column: number, row: number): Point {
  const chance = chanceOf(seed, 71, column, row);
  const [x, y] = [column + chance(-STRAY, STRAY), row + chance(-STRAY, STRAY)];
  return rotate({ x: x * SIZE.across, y: y * SIZE.down }, FIELD_SLANT);
}

export function fieldsIn(seed: number, box: Box): Field[] {
  const corners = [box.left, box.right].flatMap((x) =>
    [box.top, box.bottom].map((y) => rotate({ x, y }, -FIELD_SLANT)),
  );
  const { left, top, right, bottom } = boxAround(corners);
  const fields: Field[] = [];
  for (let row = Math.floor(top / SIZE.down - STRAY); row <= bottom / SIZE.down + STRAY; row++) {
    for (let column = Math.floor(left / SIZE.across - STRAY); column <= right / SIZE.across + STRAY; column++) {
      const outline = [0, 1, 2, 3].map((i) => cornerOf(seed, column + Number(i === 1 || i === 2), row + (i >> 1)));
      const chance = chanceOf(seed, 72, column, row);
      if (boxesMeet(boxAround(outline), box))
        fields.push({ outline, use: pick(chance, USES), key: Math.floor(chance(0, 100_000)) });
    }
  }
  return fields;
}
