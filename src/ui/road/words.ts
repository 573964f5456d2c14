import { plural } from '../../engine/store/words';
import { isUsual, type RoadDesign } from '../../road-tiles/road-rules';
import { SHAPES } from '../../road-tiles/shapes';

const MAX_PINS_NAMED = 3;

/** Such as "Your own tables · Bridge at tile 4". */
export function roadInWords(road: RoadDesign): string {
  const pins = road.pins
    .toSorted((a, b) => a.tile - b.tile)
    .map(({ shape, tile }) => `${SHAPES[shape].name} at tile ${tile}`);
  const tables = isUsual(road) ? 'The usual tables' : 'Your own tables';
  return [tables, ...(pins.length > MAX_PINS_NAMED ? [plural(pins.length, 'pin')] : pins)].join(' · ');
}
