import { z } from 'zod';
import { plainText } from '../../../world/plain-text';
import { MAX_NAME_LETTERS, pointSchema } from '../../../world/unit';

export const MAX_AREAS = 50;
export const MAX_AREA_CORNERS = 200;

/** A named part of the map. It does nothing by itself: goals, events and orders point at it. */
export const areaSchema = z.strictObject({
  id: plainText.min(1).max(100),
  name: z.string().trim().min(1).max(MAX_NAME_LETTERS),
  outline: z.array(pointSchema).min(3).max(MAX_AREA_CORNERS),
  /** It is sent to the GM alone. */
  hidden: z.boolean(),
});

export type Area = z.infer<typeof areaSchema>;
