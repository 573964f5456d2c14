import { z } from 'zod';
import { type Point, subtract } from '../geometry/point';
import { boxHolds } from '../geometry/polygon';
import type { FloorPlan, PlanLight } from '../world/pictures/floor-plan';

// Lights are an extra, so one that cannot be read is counted and left out, and the map is kept.

/** Hex, with the alpha first if it has one. */
const colour = z
  .string()
  .regex(/^#?([0-9a-f]{2})?[0-9a-f]{6}$/i)
  .transform((hex) => `#${hex.slice(-6).toLowerCase()}`)
  .optional()
  .catch(undefined);

const lightSchema = z.object({
  position: z.object({ x: z.number(), y: z.number() }),
  range: z.number().positive().max(1e9),
  intensity: z.number().optional().catch(undefined),
  color: colour,
});

const environmentSchema = z.object({ baked_lighting: z.boolean().nullish(), ambient_light: colour });

/** Shares of white. */
const DARKER_THAN = { night: 0.35, dusk: 0.75 };

/** A picture with its lighting baked in is as dark as it is meant to be. */
function timeIn(environment: unknown): FloorPlan['time'] {
  const { baked_lighting, ambient_light } = environmentSchema.safeParse(environment).data ?? {};
  if (baked_lighting !== false || !ambient_light) return undefined;
  const [red = 0, green = 0, blue = 0] = Buffer.from(ambient_light.slice(1), 'hex');
  const brightness = (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
  return brightness < DARKER_THAN.night ? 'night' : brightness < DARKER_THAN.dusk ? 'dusk' : undefined;
}

/** A cropped export keeps the whole floor's lights. Those outside go with the walls that shut them in. */
export function lightingOf(
  { lights: listed, environment }: Record<string, unknown>,
  origin: Point,
  size: Point,
): Pick<FloorPlan, 'lights' | 'faultyLights' | 'time'> {
  const all: unknown[] = Array.isArray(listed) ? listed : [];
  const read = all.flatMap((light) => lightSchema.safeParse(light).data ?? []);
  const lights = read.flatMap(({ position, range, intensity, color }): PlanLight[] => {
    const { x, y } = subtract(position, origin);
    if (!boxHolds({ left: 0, top: 0, right: size.x, bottom: size.y }, { x, y })) return [];
    return [{ at: [x, y], range, ...(color && { colour: color }), ...(intensity === 0 && { off: true }) }];
  });
  const [faultyLights, time] = [all.length - read.length, timeIn(environment)];
  return { ...(lights.length > 0 && { lights }), ...(faultyLights > 0 && { faultyLights }), ...(time && { time }) };
}
