import { between, distance, type Point } from '../geometry/point';
import type { Feature, FeatureOf, Material } from './feature';
import { metresFor } from './measure';
import { type Measured, measureOf, type Scale, type Scene } from './scene';

// Builders for scenery. Each returns a `NewFeature`, which becomes a feature once it has an id.

type WithoutId<Each> = Each extends Feature ? Omit<Each, 'id'> : never;
export type NewFeature<Kind extends Feature['kind'] = Feature['kind']> = WithoutId<FeatureOf<Kind>>;

export type XY = readonly [x: number, y: number];
export type Plot = readonly [left: number, top: number, across: number, down: number];

type Roof = FeatureOf<'building'>['roof'];
type WallStyle = FeatureOf<'wall'>['style'];
type Prop = FeatureOf<'prop'>['prop'];
type Stuff = 'building' | WallStyle | Prop;

// biome-ignore format: a table
const STUFF: Record<Stuff, [name: string, size: number, armour: number, toughness: number, integrity: number]> = {
  building:  ['House',      10, 16, 10, 120],
  brick:     ['Brick wall',  6, 12,  4,  12],
  barrier:   ['Barrier',     7, 16,  6,  15],
  fence:     ['Fence',       3,  2,  1,   3],
  traced:    ['Wall',       10, 40, 12, 999],
  door:      ['Door',        4,  4,  2,   6],
  window:    ['Window',      3,  1,  1,   2],
  tree:      ['Tree',        6,  6,  5,  14],
  rock:      ['Rock',        9, 30, 10,  60],
  barrels:   ['Barrels',     4,  4,  1,   4],
  fuel:      ['Fuel barrels', 4, 2,  1,   2],
  tyres:     ['Tyres',       4,  2,  3,   5],
  scrap:     ['Scrap heap',  8, 10,  8,  40],
  wreck:     ['Wreck',       7, 10,  4,  20],
  container: ['Container',   8, 14,  6,  30],
  rubble:    ['Rubble',      6, 10,  4,  12],
  blockage:  ['Blockage',    9, 14,  6,  40],
  collapse:  ['Collapse',   10, 30, 10, 999],
  mass:      ['Crag',       10, 30, 10, 999],
};

const MAX_ENLARGEMENT = 6;

/**
 * How many cells scenery takes for each that it takes at the coarsest grain. A street is 9 m wide, and never under
 * 3 cells, so that it can be driven.
 */
export function enlargementOf(scene: Measured & Pick<Scene, 'route'>): number {
  const { length, unit } = measureOf(scene);
  const toAHalf = Math.round(6 / metresFor(length, unit)) / 2;
  return scene.route ? 1 : Math.min(MAX_ENLARGEMENT, Math.max(1, toAHalf));
}

/** Walls come in panels, so that a ram opens a breach and leaves the rest standing. */
export const PANEL_LENGTH: Record<Scale, number> = { dm: 2, m: 4 };

type Panelled = 'brick' | 'barrier' | 'fence';

const THICKNESS: Record<Scale, Record<Panelled, number>> = {
  dm: { brick: 0.26, barrier: 0.44, fence: 0.12 },
  m: { brick: 0.7, barrier: 0.9, fence: 0.3 },
};

/** Thin enough that someone can turn round in a corridor one cell wide. */
const LINE_THICKNESS = 0.06;

export const pointAt = ([x, y]: XY): Point => ({ x, y });
export const xyOf = ({ x, y }: Point): XY => [x, y];

/** The usual name and material of a kind of solid, undamaged. */
export function madeOf(stuff: Stuff): { name: string; material: Material } {
  const [name, size, armour, toughness, integrity] = STUFF[stuff];
  return { name, material: { size, armour, toughness, integrity, damage: 0 } };
}

export function area(surface: FeatureOf<'area'>['surface'], ...outline: XY[]): NewFeature<'area'> {
  return { kind: 'area', surface, outline: outline.map(pointAt) };
}

export function patch(surface: FeatureOf<'area'>['surface'], [left, top, across, down]: Plot): NewFeature<'area'> {
  return area(surface, [left, top], [left + across, top], [left + across, top + down], [left, top + down]);
}

export function road(surface: FeatureOf<'road'>['surface'], width: number, ...line: XY[]): NewFeature<'road'> {
  return { kind: 'road', surface, width, line: line.map(pointAt) };
}

export function building(roof: Roof, [left, top, across, down]: Plot, name?: string): NewFeature<'building'> {
  const centre = { x: left + across / 2, y: top + down / 2 };
  const block = { centre, length: down, width: across, heading: 0 };
  return { kind: 'building', roof, ...block, ...madeOf('building'), ...(name && { name }) };
}

/** The panels of a wall that runs through each of `corners` in turn. */
export function wall(style: Panelled, scale: Scale, ...corners: XY[]): NewFeature<'wall'>[] {
  const points = corners.map(pointAt);
  return points.slice(1).flatMap((end, corner) => {
    const start = points[corner] as Point;
    const panels = Math.max(1, Math.round(distance(start, end) / PANEL_LENGTH[scale]));
    return Array.from({ length: panels }, (_, i) => ({
      kind: 'wall' as const,
      style,
      from: between(start, end, i / panels),
      to: between(start, end, (i + 1) / panels),
      thickness: THICKNESS[scale][style],
      ...madeOf(style),
    }));
  });
}

function segment(style: Exclude<WallStyle, Panelled>, from: XY, to: XY): NewFeature<'wall'> {
  return { kind: 'wall', style, from: pointAt(from), to: pointAt(to), thickness: LINE_THICKNESS, ...madeOf(style) };
}

/** A wall that the map's picture already shows. It is as strong as living rock. */
export const traced = (from: XY, to: XY): NewFeature<'wall'> => segment('traced', from, to);

export const door = (from: XY, to: XY, open = false): NewFeature<'wall'> => ({ ...segment('door', from, to), open });

/** It stops movement, and can be seen through. */
export const glazing = (from: XY, to: XY): NewFeature<'wall'> => segment('window', from, to);

/** The ground drops away to the right of the line. */
export const cliff = (...line: XY[]): NewFeature<'cliff'> => ({ kind: 'cliff', line: line.map(pointAt) });

export function ramp(at: XY, width: number, length: number, heading: number): NewFeature<'ramp'> {
  return { kind: 'ramp', centre: pointAt(at), length, width, heading };
}

export function zone(name: string, ...outline: XY[]): NewFeature<'zone'> {
  const open = { foot: true, vehicles: 'monstrous', flyers: true, cover: 'none' } as const;
  return { kind: 'zone', name, outline: outline.map(pointAt), ...open, linked: [], cut: [] };
}

/** A round prop needs only its width. */
export function prop(kind: Prop, at: XY, width: number, length = width, heading = 0): NewFeature<'prop'> {
  return { kind: 'prop', prop: kind, centre: pointAt(at), length, width, heading, ...madeOf(kind) };
}

/** Round props of one kind. */
export function props(kind: Prop, ...places: (readonly [x: number, y: number, width: number])[]): NewFeature<'prop'>[] {
  return places.map(([x, y, width]) => prop(kind, [x, y], width));
}

export function smoke(at: XY, radius: number): NewFeature<'screen'> {
  return { kind: 'screen', style: 'smoke', centre: pointAt(at), radius };
}

export const thicket = (at: XY, radius: number): NewFeature<'screen'> => ({ ...smoke(at, radius), style: 'thicket' });

/** In cells, at the coarsest grain. */
export const LAMP_REACH = 4;
export const LAMP_COLOUR = '#ffa428';

export const lamp = (at: XY, radius: number): NewFeature<'lamp'> => ({ kind: 'lamp', centre: pointAt(at), radius });

export const lamps = (radius: number, ...places: XY[]): NewFeature<'lamp'>[] => places.map((at) => lamp(at, radius));

/** Gives each `NewFeature` an id from its place in the list, so that a map has the same ids each time it is built. */
export function numbered(newFeatures: readonly NewFeature[]): Feature[] {
  return newFeatures.map((newFeature, i) => ({
    id: `${String(i + 1).padStart(4, '0')}-${newFeature.kind}`,
    ...newFeature,
  }));
}
