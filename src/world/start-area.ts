import { z } from 'zod';
import { type Polygon, rectangle } from '../geometry/polygon';

/** In cells. */
export const START_SIDE = { min: 1, max: 200 };
export const MAX_START_SPEED = 200;

const coordinate = z.number().min(-1e6).max(1e6);
const side = (title: string): z.ZodNumber =>
  z.number().min(START_SIDE.min).max(START_SIDE.max).meta({ title, description: 'In cells', counts: 'cells' });

/** Where a party that comes from another encounter lines up. `length` lies along `heading`. */
export const startAreaSchema = z.strictObject({
  centre: z.strictObject({ x: coordinate, y: coordinate }),
  length: side('Length'),
  width: side('Width'),
  heading: z.number().min(0).lt(360).meta({ title: 'Heading', description: 'In degrees' }),
  /** In cells a turn, under any rules. */
  speed: z.number().min(0).max(MAX_START_SPEED),
});

export type StartArea = z.infer<typeof startAreaSchema>;

export const startOutline = ({ centre, length, width, heading }: StartArea): Polygon =>
  rectangle(centre, length, width, heading);

/** Room for about six vehicles, in cells of a metre or a decametre. */
export const USUAL_START = { m: { length: 18, width: 9 }, dm: { length: 6, width: 3 } } as const;
