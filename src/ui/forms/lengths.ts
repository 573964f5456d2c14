import { type Shape, valueAt } from '../../engine/contract/schema-errors';
import { plural } from '../../engine/store/words';
import { lengthInWords, type Measure, metresFor, roundLength, tidy } from '../../world/measure';

// The fields of a form that are lengths, as they read in a scene's own unit.

/** How many of the scene's unit are in one of a field's own, or null if it is not a length. */
function rateOf({ length, unit }: Measure, { counts }: Shape): number | null {
  if (counts === 'cells') return length;
  return counts === 'metres' ? 1 / metresFor(1, unit) : null;
}

function lengthsIn(measure: Measure, { properties = {} }: Shape): [key: string, field: Shape, rate: number][] {
  return Object.entries(properties).flatMap(([key, field]) => {
    const rate = rateOf(measure, field);
    return rate === null ? [] : [[key, field, rate]];
  });
}

export function inMeasure(measure: Measure, shape: Shape, value: unknown): { shape: Shape; value: unknown } {
  const properties = { ...shape.properties };
  const shown: Record<string, unknown> = { ...(value as object) };
  for (const [key, field, rate] of lengthsIn(measure, shape)) {
    const own = shown[key];
    const isSet = typeof own === 'number';
    const inCells = isSet && field.counts === 'cells' && measure.length !== 1;
    const description = `In ${measure.unit}${inCells ? `: ${plural(roundLength(own), 'cell')}` : ''}`;
    properties[key] = { ...field, type: 'number', description };
    if (isSet) shown[key] = roundLength(own * rate);
  }
  return { shape: { ...shape, properties }, value: shown };
}

/** A field that counts whole cells takes the nearest. */
export function storedLength(measure: Measure, field: Shape, typed: unknown): unknown {
  const rate = rateOf(measure, field);
  if (rate === null || typeof typed !== 'number') return typed;
  return field.type === 'integer' ? Math.round(typed / rate) : tidy(typed / rate);
}

/** Names the first length that is past its limit, with the limit in the scene's unit. */
export function whyOutOfRange(measure: Measure, shape: Shape, value: unknown): string | null {
  for (const [key, { title, minimum = -Infinity, maximum = Infinity }, rate] of lengthsIn(measure, shape)) {
    const own = valueAt(value, [key]);
    if (typeof own !== 'number') continue;
    if (own < minimum) return `${title} must be at least ${lengthInWords(minimum * rate, measure.unit)}.`;
    if (own > maximum) return `${title} must be at most ${lengthInWords(maximum * rate, measure.unit)}.`;
  }
  return null;
}
