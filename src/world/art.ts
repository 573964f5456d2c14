import { z } from 'zod';

/** The drawings in `assets/units`. */
export const ARTS = [
  'bike',
  'hoverbike',
  'buggy',
  'car',
  'police',
  'pickup',
  'truck',
  'rig',
  'bus',
  'carrier',
  'tank',
  'walker',
  'mech',
  'skimmer',
  'flyer',
  'vessel',
  'warship',
  'wagon',
  'ballista',
  'base',
  'figure',
] as const;

/** A drawing, or a stored picture, nose up, as `picture:<SHA-256>:<width>x<height>`. */
export const artSchema = z.union(
  [z.enum(ARTS), z.templateLiteral(['picture:', z.string().regex(/^[0-9a-f]{64}:[1-9]\d{0,4}x[1-9]\d{0,4}$/)])],
  { error: 'there is no such picture' },
);

export type Art = z.infer<typeof artSchema>;

export interface OwnPicture {
  id: string;
  pixels: readonly [width: number, height: number];
}

export const artOf = ({ id, pixels: [width, height] }: OwnPicture): Art => `picture:${id}:${width}x${height}`;

export function pictureIn(art: Art): OwnPicture | null {
  const [, id, size] = art.split(':');
  const [width = 1, height = 1] = size?.split('x').map(Number) ?? [];
  return id ? { id, pixels: [width, height] } : null;
}

/** The ids of the stored pictures that a JSON value names as art, at any depth. */
export const pictureIdsIn = (value: unknown): string[] => [
  ...new Set(JSON.stringify(value).match(/(?<="picture:)[0-9a-f]{64}(?=:)/g)),
];

/** A token's picture is kept no larger than this either way. */
export const TOKEN_PIXELS = 512;

/** The rim in the unit's colour, as a share of the picture's longer side. */
export const TOKEN_RIM = 0.11;

/** Each drawing's width divided by its length, as its file has it. */
const ASPECTS: Record<(typeof ARTS)[number], number> = {
  ballista: 0.7,
  base: 1,
  bike: 0.41,
  buggy: 0.625,
  bus: 0.29,
  car: 0.45,
  carrier: 0.5,
  figure: 1,
  flyer: 1,
  hoverbike: 0.5,
  mech: 1,
  pickup: 0.42,
  police: 0.45,
  rig: 0.27,
  skimmer: 0.545,
  tank: 0.52,
  truck: 0.42,
  vessel: 0.42,
  wagon: 0.45,
  walker: 1,
  warship: 0.4,
};

/** A picture's width divided by its length. */
export function artAspect(art: Art): number {
  const own = pictureIn(art)?.pixels;
  if (!own) return ASPECTS[art as keyof typeof ASPECTS];
  const rims = 2 * TOKEN_RIM * Math.max(...own);
  return (own[0] + rims) / (own[1] + rims);
}
