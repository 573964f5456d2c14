import { z } from 'zod';
import { ARTS } from '../art';
import { pointSchema, poseSchema } from '../unit';

/** In one encounter. The oldest makes way for a new one. */
export const MAX_TRACES = 120;
export const MAX_SKID_POSES = 24;

/** Its place in the order in which they were made, with zeros in front so that ids sort. */
const id = z.string().regex(/^\d{9}$/);
const size = z.number().positive().max(1000);

/** What a fight leaves on the ground. No rule reads one. */
export const traceSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    id,
    kind: z.literal('skid'),
    /** The unit that made it. */
    by: z.string(),
    footprint: z.strictObject({ length: size, width: size }),
    /** The drawing whose tyres they are. */
    art: z.enum(ARTS),
    poses: z.array(poseSchema).min(2).max(MAX_SKID_POSES),
  }),
  /** The radius is in cells. */
  z.strictObject({ id, kind: z.enum(['scorch', 'crater']), at: pointSchema, radius: size }),
]);

export type Trace = z.infer<typeof traceSchema>;
export type Skid = Extract<Trace, { kind: 'skid' }>;
export type Burn = Exclude<Trace, Skid>;

export const traceId = (number: number): string => String(number).padStart(9, '0');
