import { z } from 'zod';
import { MAX_LAMPS, MAX_WALLS } from '../engine/commands/scenery/build';
import { type Refusal, refuse } from '../engine/store/refusal';
import { distance, type Point, subtract } from '../geometry/point';
import type { FloorPlan, Segment } from '../world/pictures/floor-plan';
import { MAX_CELLS } from '../world/pictures/line-up';
import { lightingOf } from './universal-vtt-lights';

// The format of Dungeondraft, DungeonFog and Arkenforge. Its `format` number is not read: nothing here depends on it.

/** A cropped export keeps the whole floor's walls, so a file may list more than it shows. */
const MAX_POINTS = 10 * MAX_WALLS;
/** In cells. An outline that ends this near its start is meant to be closed. */
const OUTLINE_GAP = 0.05;
/** In cells. Anything shorter is a point. */
const SHORTEST = 1e-6;

const TOO_MANY = refuse(`That map is over the limit of ${MAX_WALLS.toLocaleString('en')} wall segments.`);

const TOO_MANY_LIGHTS = refuse(`That map is over the limit of ${MAX_LAMPS.toLocaleString('en')} lights.`);

const coordinate = z.number().min(-1e9).max(1e9);
const point = z.object({ x: coordinate, y: coordinate });
const lines = z.array(z.array(point)).nullish();

const fileSchema = z.object({
  resolution: z.object({
    map_origin: point.nullish(),
    map_size: z.object({ x: z.number().min(1), y: z.number().min(1) }),
  }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: z.array(z.object({ bounds: z.tuple([point, point], point), closed: z.boolean().nullish() })).nullish(),
  image: z.string().nullish(),
});

export interface UniversalVtt {
  plan: FloorPlan;
  /** Base64, if the file holds a picture. It may also be a path, or empty. */
  image: string;
}

/** The part of a segment that lies in the picture or on its edge. */
function clipped(from: Point, to: Point, size: Point): Segment | null {
  let [enters, leaves] = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const along = to[axis] - from[axis];
    if (Math.abs(along) < SHORTEST) {
      if (from[axis] < -SHORTEST || from[axis] > size[axis] + SHORTEST) return null;
      continue;
    }
    const [low, high] = [-from[axis] / along, (size[axis] - from[axis]) / along];
    enters = Math.max(enters, Math.min(low, high));
    leaves = Math.min(leaves, Math.max(low, high));
  }
  if ((leaves - enters) * distance(from, to) < SHORTEST) return null;
  const at = (share: number, axis: keyof Point): number => {
    const exact = from[axis] + (to[axis] - from[axis]) * share;
    return Math.min(size[axis], Math.max(0, Math.round(exact * 1e6) / 1e6));
  };
  return [at(enters, 'x'), at(enters, 'y'), at(leaves, 'x'), at(leaves, 'y')];
}

/** Dungeondraft stops an object's outline a pixel short, and sight would leak through the gap. */
function closedUp(line: Point[]): Point[] {
  const [first, last] = [line[0], line.at(-1)];
  return first && last && line.length > 3 && distance(first, last) <= OUTLINE_GAP ? line.with(-1, first) : line;
}

function planOf({ resolution, line_of_sight, objects_line_of_sight, portals }: z.infer<typeof fileSchema>): FloorPlan {
  const { map_size: size } = resolution;
  const origin = resolution.map_origin ?? { x: 0, y: 0 };
  const inside = (from: Point, to: Point): Segment | null =>
    clipped(subtract(from, origin), subtract(to, origin), size);
  const walls = [...(line_of_sight ?? []), ...(objects_line_of_sight ?? [])]
    .map(closedUp)
    .flatMap((line) => line.slice(1).map((to, i) => inside(line[i] as Point, to)))
    .filter((wall) => wall !== null);
  return {
    cells: [size.x, size.y],
    walls,
    portals: (portals ?? []).flatMap(({ bounds: [from, to], closed }) => {
      const ends = inside(from, to);
      return ends ? { ends, closed: closed ?? true } : [];
    }),
  };
}

const pointsIn = (list: unknown): number =>
  Array.isArray(list) ? list.reduce((count, line) => count + (Array.isArray(line) ? line.length : 1), 0) : 0;

/** Null if it is JSON of some other kind. */
export function readUniversalVtt(text: string): UniversalVtt | Refusal | null {
  let json: Record<string, unknown>;
  try {
    json = JSON.parse(text);
  } catch {
    if (!/"(resolution|line_of_sight|image)"\s*:/.test(text)) return null;
    return refuse(
      'That Universal VTT file is cut short or damaged: it is not valid JSON. Export or download it again.',
    );
  }
  if (!json?.resolution && !json?.line_of_sight) return null;
  if ([json.line_of_sight, json.objects_line_of_sight, json.portals].some((list) => pointsIn(list) > MAX_POINTS))
    return TOO_MANY;
  if (Array.isArray(json.lights) && json.lights.length > 10 * MAX_LAMPS) return TOO_MANY_LIGHTS;
  const { data, error } = fileSchema.safeParse(json);
  if (error) {
    const [{ path, message }] = error.issues as [z.core.$ZodIssue];
    return refuse(`That Universal VTT file has a fault at ${path.join('.')}. ${message}.`);
  }
  const { x, y } = data.resolution.map_size;
  if (Math.max(x, y) > MAX_CELLS)
    return refuse(`That map is ${x} by ${y} cells, which is over the limit of ${MAX_CELLS} a side.`);
  const plan = { ...planOf(data), ...lightingOf(json, data.resolution.map_origin ?? { x: 0, y: 0 }, { x, y }) };
  if (plan.lights && plan.lights.length > MAX_LAMPS) return TOO_MANY_LIGHTS;
  if (Math.max(plan.walls.length, plan.portals.length) > MAX_WALLS) return TOO_MANY;
  return { plan, image: (data.image ?? '').replace(/^data:[^,]*,/, '') };
}
