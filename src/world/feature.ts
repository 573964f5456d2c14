import { z } from 'zod';
import { bearing } from '../geometry/angle';
import { between, distance } from '../geometry/point';
import { octagon, type Polygon, rectangle } from '../geometry/polygon';
import { zoneFields } from './zone';

// Features are the scenery: everything on a map that is not a unit. Lengths on the ground are in cells.

const point = z.strictObject({ x: z.number(), y: z.number() });

export const materialSchema = z.strictObject({
  size: z.int().min(1).max(10).meta({ title: 'Size' }),
  armour: z.int().min(0).max(999).meta({ title: 'Armour' }),
  toughness: z.int().min(0).max(99).meta({ title: 'Toughness Bonus' }),
  integrity: z.int().min(1).max(9999).meta({ title: 'Integrity' }),
  damage: z.int().min(0).max(9999).meta({ title: 'Damage taken' }),
});

/** What it takes to break something. Once `damage` reaches `integrity` it is passable rubble. */
export type Material = z.infer<typeof materialSchema>;

const identity = { id: z.string() };
/** In metres, and only for sight. Without one, a thing is as tall as is usual for its kind. */
const stature = { height: z.number().min(0).max(9999).optional() };
const solid = { ...identity, ...stature, name: z.string().min(1).max(60), material: materialSchema };
/** `length` lies along `heading`, in compass degrees. */
const block = { centre: point, length: z.number().positive(), width: z.number().positive(), heading: z.number() };

export const featureSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    ...identity,
    kind: z.literal('area'),
    surface: z.enum(['grass', 'scrub', 'dirt', 'paving', 'field', 'water']),
    outline: z.array(point).min(3),
  }),
  z.strictObject({
    ...identity,
    kind: z.literal('road'),
    surface: z.enum(['street', 'track']),
    /** The centre line. Its corners are drawn as arcs. */
    line: z.array(point).min(2),
    width: z.number().positive(),
  }),
  z.strictObject({
    ...solid,
    ...block,
    kind: z.literal('building'),
    roof: z.enum(['tile', 'slate', 'thatch', 'flat', 'metal']),
  }),
  z.strictObject({
    ...solid,
    kind: z.literal('wall'),
    style: z.enum(['brick', 'barrier', 'fence']),
    from: point,
    to: point,
    thickness: z.number().positive(),
  }),
  z.strictObject({
    ...solid,
    ...block,
    kind: z.literal('prop'),
    prop: z.enum(['tree', 'rock', 'barrels', 'tyres', 'scrap', 'wreck', 'container', 'rubble', 'blockage', 'collapse']),
  }),
  /** It launches whatever leaves it within 60° of its heading. */
  z.strictObject({ ...identity, ...block, kind: z.literal('ramp') }),
  /** It can be driven through, and only gets in the way of sight. */
  z.strictObject({
    ...identity,
    ...stature,
    kind: z.literal('screen'),
    style: z.enum(['thicket', 'smoke']),
    centre: point,
    radius: z.number().positive(),
  }),
  z.strictObject({ ...identity, ...zoneFields, kind: z.literal('zone'), outline: z.array(point).min(3) }),
]);

export type Feature = z.infer<typeof featureSchema>;
export type FeatureOf<Kind extends Feature['kind']> = Extract<Feature, { kind: Kind }>;
export type Solid = FeatureOf<'building' | 'wall' | 'prop'>;

export const isSolid = (feature: Feature): feature is Solid => 'material' in feature;
export const isRubble = ({ material }: Solid): boolean => material.damage >= material.integrity;

const ROUND_PROPS: ReadonlySet<string> = new Set(['tree', 'rock', 'barrels', 'tyres', 'scrap', 'rubble']);

/** The ground that a solid takes up. A round prop is as wide as its `width`. */
export function outlineOf(feature: Solid): Polygon {
  if (feature.kind === 'wall') {
    const { from, to, thickness } = feature;
    return rectangle(between(from, to, 0.5), distance(from, to), thickness, bearing(from, to));
  }
  if (feature.kind === 'prop' && ROUND_PROPS.has(feature.prop)) return octagon(feature.centre, feature.width);
  return rectangle(feature.centre, feature.length, feature.width, feature.heading);
}
