import { z } from 'zod';
import { bearing, toward } from '../geometry/angle';
import { between, distance, type Point } from '../geometry/point';
import {
  type Box,
  boxAround,
  centreOfBox,
  convexHull,
  grow,
  octagon,
  type Polygon,
  rectangle,
} from '../geometry/polygon';
import { fitsAHazard, hazardFields, MAX_HAZARD_ACROSS } from './hazard';
import { landSchema } from './lands/land';
import { plainText } from './plain-text';
import { zoneFields } from './zone';

// Features are the scenery: everything on a map that is not a unit. Lengths on the ground are in cells.

const MAX_CORNERS = 500;

/** In cells. */
export const MAX_LAMP_REACH = 60;

const coordinate = z.number().min(-1e6).max(1e6);
const point = z.strictObject({ x: coordinate, y: coordinate });
const halfShare = z.number().min(-0.5).max(0.5);
const corners = (min: number): z.ZodArray<typeof point> => z.array(point).min(min).max(MAX_CORNERS);
const cells = (title: string, max: number, min = 0.1): z.ZodNumber =>
  z.number().min(min).max(max).meta({ title, description: 'In cells', counts: 'cells' });

export const materialSchema = z.strictObject({
  size: z.int().min(1).max(10).meta({ title: 'Size' }),
  armour: z.int().min(0).max(999).meta({ title: 'Armour' }),
  toughness: z.int().min(0).max(99).meta({ title: 'Toughness Bonus' }),
  integrity: z.int().min(1).max(9999).meta({ title: 'Integrity' }),
  damage: z.int().min(0).max(9999).meta({ title: 'Damage taken' }),
});

/** What it takes to break something. Once `damage` reaches `integrity` it is passable rubble. */
export type Material = z.infer<typeof materialSchema>;

const identity = { id: plainText.min(1).max(100) };
/** In metres, and only for sight. Without one, a thing is as tall as is usual for its kind. */
const stature = {
  height: z.number().min(0).max(9999).optional().meta({ title: 'Height', description: 'In metres', counts: 'metres' }),
};
const solid = { ...identity, name: z.string().min(1).max(60).meta({ title: 'Name' }), ...stature };
const material = materialSchema.meta({ title: 'Material' });
/** `length` lies along `heading`, in compass degrees. */
const block = {
  centre: point,
  length: cells('Length', 200),
  width: cells('Width', 200),
  heading: z.number().min(-720).max(720).meta({ title: 'Heading', description: 'In degrees' }),
};

export const featureSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    ...identity,
    kind: z.literal('area'),
    surface: z.enum(['grass', 'scrub', 'dirt', 'paving', 'field', 'water']).meta({ title: 'Surface' }),
    outline: corners(3),
  }),
  z.strictObject({
    ...identity,
    kind: z.literal('road'),
    surface: z.enum(['street', 'track']).meta({ title: 'Surface' }),
    /** The centre line. Its corners are drawn as arcs. */
    line: corners(2),
    width: cells('Width', 40),
    oneWay: z.boolean().optional().meta({ title: 'One-way', description: 'The way that it was drawn' }),
  }),
  z.strictObject({
    ...solid,
    ...block,
    kind: z.literal('building'),
    roof: z.enum(['tile', 'slate', 'thatch', 'flat', 'metal']).meta({ title: 'Roof' }),
    material,
  }),
  z.strictObject({
    ...solid,
    kind: z.literal('wall'),
    /** A traced wall is one that the map's picture already shows, so it is not painted. */
    style: z.enum(['brick', 'barrier', 'fence', 'traced', 'door', 'window']),
    from: point,
    to: point,
    thickness: cells('Thickness', 10, 0.01),
    /** For a door. */
    open: z.boolean().optional(),
    locked: z.boolean().optional(),
    /** A secret door lies over a wall that is whole, and does nothing until it is revealed. */
    secret: z.boolean().optional(),
    /** The id of a wall that it took the whole place of, which comes back if it is made secret. */
    replaces: identity.id.optional(),
    material,
  }),
  z.strictObject({
    ...solid,
    ...block,
    kind: z.literal('prop'),
    prop: z.enum([
      'tree',
      'rock',
      'barrels',
      'fuel',
      'tyres',
      'scrap',
      'wreck',
      'container',
      'rubble',
      'blockage',
      'collapse',
      'mass',
    ]),
    /** For a mass. `shape` is its outline, as shares of its width and length from its centre, before it is turned. */
    mass: z
      .strictObject({
        land: landSchema,
        form: z.string().max(30),
        variant: z.int(),
        shape: z
          .array(z.strictObject({ x: halfShare, y: halfShare }))
          .min(3)
          .max(64),
      })
      .optional(),
    /** For fuel: it has exploded. */
    spent: z.boolean().optional(),
    material,
  }),
  /** The ground drops away to the right of the line. */
  z.strictObject({ ...identity, kind: z.literal('cliff'), line: corners(2) }),
  /** It launches whatever leaves it within 60° of its heading. */
  z.strictObject({ ...identity, ...block, kind: z.literal('ramp') }),
  /** It can be driven through, and only gets in the way of sight. */
  z.strictObject({
    ...identity,
    ...stature,
    kind: z.literal('screen'),
    style: z.enum(['thicket', 'smoke']),
    centre: point,
    radius: cells('Radius', 50),
    /** For smoke that a vehicle dropped: how many more rounds begin before it has cleared. */
    rounds: z.int().min(1).max(99).optional(),
    /** Smoke that was dropped out of the players' sight is kept from them until they see the place. */
    hidden: z.boolean().optional(),
    droppedBy: hazardFields.droppedBy,
  }),
  /** It gives light at dusk and at night, and is in the way of nothing. */
  z.strictObject({
    ...identity,
    kind: z.literal('lamp'),
    centre: point,
    radius: cells('Reach', MAX_LAMP_REACH),
    /** Without one, it is the amber of a street lamp. */
    colour: z
      .string()
      .regex(/^#[0-9a-f]{6}$/i, 'A colour is written as #RRGGBB')
      .optional(),
    off: z.boolean().optional().meta({ title: 'Switched off' }),
    /** Nothing is drawn but its light, as where the map's picture already shows it. */
    bare: z.boolean().optional().meta({ title: 'No lamp post' }),
  }),
  z.strictObject({ ...identity, ...zoneFields, kind: z.literal('zone'), outline: corners(3) }),
  z.strictObject({
    ...identity,
    ...hazardFields,
    kind: z.literal('hazard'),
    outline: corners(3).refine(fitsAHazard, `A hazard can be at most ${MAX_HAZARD_ACROSS} cells across.`),
  }),
]);

export type Feature = z.infer<typeof featureSchema>;
export type FeatureOf<Kind extends Feature['kind']> = Extract<Feature, { kind: Kind }>;
export type Solid = FeatureOf<'building' | 'wall' | 'prop'>;

export const isSolid = (feature: Feature): feature is Solid => 'material' in feature;
export const isRubble = ({ material }: Solid): boolean => material.damage >= material.integrity;
export const isDoor = (feature: Feature): feature is FeatureOf<'wall'> =>
  feature.kind === 'wall' && feature.style === 'door';

/** Whether it is a solid that is in the way: not rubble, an open door or a secret one. */
export const isStanding = (feature: Feature): feature is Solid =>
  isSolid(feature) && !isRubble(feature) && !(isDoor(feature) && (feature.open || feature.secret));

export const isFuel = (feature: Feature): feature is FeatureOf<'prop'> =>
  feature.kind === 'prop' && feature.prop === 'fuel';

const ROUND_PROPS: ReadonlySet<string> = new Set(['tree', 'rock', 'barrels', 'fuel', 'tyres', 'scrap', 'rubble']);

export const isRound = (feature: Feature): boolean => feature.kind === 'prop' && ROUND_PROPS.has(feature.prop);

/** The ground that a solid or a ramp takes up. A round prop is as wide as its `width`. */
export function outlineOf(feature: Solid | FeatureOf<'ramp'>): Polygon {
  if (feature.kind === 'wall') {
    const { from, to, thickness } = feature;
    return rectangle(between(from, to, 0.5), distance(from, to), thickness, bearing(from, to));
  }
  if (feature.kind === 'prop' && feature.mass) {
    const { centre, length, width, heading, mass } = feature;
    return convexHull(
      mass.shape.map(({ x, y }) => toward(toward(centre, heading + 90, x * width), heading + 180, y * length)),
    );
  }
  if (isRound(feature)) return octagon(feature.centre, feature.width);
  return rectangle(feature.centre, feature.length, feature.width, feature.heading);
}

/** A box that holds all the ground that a feature takes up, or that a lamp may light. */
export function boxOf(feature: Feature): Box {
  switch (feature.kind) {
    case 'area':
    case 'zone':
    case 'hazard':
      return boxAround(feature.outline);
    case 'cliff':
      return boxAround(feature.line);
    case 'road':
      return grow(boxAround(feature.line), feature.width / 2);
    case 'wall':
      return grow(boxAround([feature.from, feature.to]), feature.thickness / 2);
    case 'screen':
    case 'lamp':
      return grow(boxAround([feature.centre]), feature.radius);
    default:
      return boxAround(outlineOf(feature));
  }
}

/** What a feature is called on screen. */
export function nameOfFeature(feature: Feature): string {
  if ('name' in feature) return feature.name;
  const word = 'surface' in feature ? feature.surface : 'style' in feature ? feature.style : feature.kind;
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export const middleOf = (feature: Feature): Point => centreOfBox(boxOf(feature));
