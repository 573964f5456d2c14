import { z } from 'zod';
import { bearing, toward } from '../geometry/angle';
import { between, distance, type Point } from '../geometry/point';
import { holds, overlap, type Polygon, rectangle } from '../geometry/polygon';
import { type Footprint, outlineAt, type Pose } from '../geometry/pose';
import { COLOURS, pointSchema } from './unit';

// What the Mark tool leaves on the map. The screens call it a mark. The rules never read one.

export const MAX_ANNOTATION_POINTS = 200;
export const MAX_ANNOTATION_LETTERS = 80;
/** In cells: along a stroke, or from a shape's start to its edge. */
export const MAX_ANNOTATION_LENGTH = 1000;
/** The height of text, in cells. */
export const TEXT_SIZE = { min: 0.05, max: 50 };
/** In one encounter. */
export const MAX_ANNOTATIONS = { gm: 200, player: 40, all: 600 };

const CONE_DEGREES = 60;
const LINE_WIDTH = 1;
const ARC_STEP_DEGREES = 5;
const BARB = { pixels: 22, degrees: 30 };

export const lengthAlong = (points: readonly Point[]): number =>
  points.reduce((sum, point, i) => sum + distance(points[i - 1] ?? point, point), 0);

export const drawingSchema = z
  .discriminatedUnion('kind', [
    z.strictObject({ kind: z.enum(['pen', 'arrow']), points: z.array(pointSchema).min(2).max(MAX_ANNOTATION_POINTS) }),
    /** From the centre or the start, to the far edge. */
    z.strictObject({ kind: z.enum(['circle', 'cone', 'line']), points: z.array(pointSchema).length(2) }),
    z.strictObject({
      kind: z.literal('text'),
      points: z.array(pointSchema).length(1),
      text: z.string().trim().min(1).max(MAX_ANNOTATION_LETTERS),
      size: z.number().min(TEXT_SIZE.min).max(TEXT_SIZE.max),
    }),
  ])
  .refine(({ points }) => lengthAlong(points) <= MAX_ANNOTATION_LENGTH, 'the mark is too long');

/** How an annotation looks, whoever's it is. */
export type Drawing = z.infer<typeof drawingSchema>;
export type TextDrawing = Extract<Drawing, { kind: 'text' }>;

export const annotationSchema = z.strictObject({
  id: z.string().regex(/^[\w-]{1,60}$/),
  /** A player's seat, or null for the GM, whose seat is another at each table. */
  author: z.string().max(100).nullable(),
  /** Null for the GM's. */
  colour: z.enum(COLOURS).nullable(),
  /** Only its author is sent it. */
  private: z.boolean(),
  drawing: drawingSchema,
});

export type Annotation = z.infer<typeof annotationSchema>;

export const isShape = ({ kind }: Pick<Drawing, 'kind'>): boolean =>
  kind === 'circle' || kind === 'cone' || kind === 'line';

export const endsOf = ({ points }: Drawing): [Point, Point] => [points[0] as Point, points.at(-1) as Point];

/** The ground that a shape covers. Null for a stroke or a text. */
export function groundOf(drawing: Drawing): Polygon | null {
  const [from, to] = endsOf(drawing);
  const [way, length] = [bearing(from, to), distance(from, to)];
  const arc = (width: number): Point[] =>
    Array.from({ length: width / ARC_STEP_DEGREES + 1 }, (_, i) =>
      toward(from, way - width / 2 + i * ARC_STEP_DEGREES, length),
    );
  if (drawing.kind === 'circle') return arc(360).slice(0, -1);
  if (drawing.kind === 'cone') return [from, ...arc(CONE_DEGREES)];
  return drawing.kind === 'line' ? rectangle(between(from, to, 0.5), length, LINE_WIDTH, way) : null;
}

/** Those with any part in a shape. Ruling: a cone or a line that starts on a unit comes from it, and spares it. */
export function caughtBy<Body extends { pose: Pose; footprint: Footprint }>(
  drawing: Drawing,
  bodies: readonly Body[],
): Body[] {
  const ground = groundOf(drawing);
  if (!ground) return [];
  return bodies.filter(({ footprint, pose }) => {
    const outline = outlineAt(footprint, pose);
    return overlap(ground, outline) && (drawing.kind === 'circle' || !holds(outline, endsOf(drawing)[0]));
  });
}

/** The lines of a pen stroke or an arrow. `zoom` is pixels to a cell. */
export function strokesOf({ kind, points }: Drawing, zoom: number): Point[][] {
  if (kind !== 'arrow') return kind === 'pen' ? [points] : [];
  const [tip, barb] = [points.at(-1) as Point, BARB.pixels / zoom];
  // A hand wobbles as it stops, so the head takes its direction from further back.
  const back = bearing(tip, points.findLast((point) => distance(point, tip) >= barb) ?? (points[0] as Point));
  return [points, [toward(tip, back - BARB.degrees, barb), tip, toward(tip, back + BARB.degrees, barb)]];
}

/** Text grows with the map, but is never too small to read. */
export const textPixels = ({ size }: TextDrawing, zoom: number): number => Math.min(240, Math.max(14, size * zoom));
