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
