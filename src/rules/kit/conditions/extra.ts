import type { z } from 'zod';
import { extraEffectSchema } from '../../../world/condition';
import type { KitTask } from '../play';

export const maybeExtra = extraEffectSchema.nullish();

/** A field for the GM's own words and a condition, on a weapon or a row of a table. */
export const extraField = (title: string): typeof maybeExtra =>
  maybeExtra.meta({ title, widget: 'extra', gmOnly: true });

/** Has a unit suffer it next, if there is one. */
export function queueExtra(
  play: { queue(task: KitTask): void },
  unit: string,
  extra: z.infer<typeof maybeExtra>,
): void {
  if (extra) play.queue({ kind: 'extra', unit, extra });
}
