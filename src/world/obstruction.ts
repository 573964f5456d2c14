import { toward } from '../geometry/angle';
import { type Box, boxAround, type Polygon } from '../geometry/polygon';
import { type Feature, type FeatureOf, isStanding, nameOfFeature, outlineOf, type Solid } from './feature';

/** Something with a place on the map, and a reach from `base` up to `top` in metres above level ground. */
export interface Body {
  outline: Polygon;
  base: number;
  top: number;
}

/** Something that may get in the way of sight. Whatever stands on the ground has no base: no line passes under it. */
export interface Obstruction extends Body {
  id: string;
  name: string;
  box: Box;
  /** What is `thin` only ever gives cover. */
  density: 'solid' | 'smoke' | 'thin';
}

type Screen = FeatureOf<'screen'>;
type Stuff = 'building' | FeatureOf<'wall' | 'screen'>['style'] | FeatureOf<'prop'>['prop'];

// biome-ignore format: a table
const STATURE: Record<Stuff, [metres: number, density: Obstruction['density']]> = {
  building:  [8,   'solid'],
  mass:      [8,   'solid'],
  traced:    [8,   'solid'],
  door:      [8,   'solid'],
  rock:      [4,   'solid'],
  scrap:     [4,   'solid'],
  brick:     [3,   'solid'],
  blockage:  [3,   'solid'],
  container: [2.6, 'solid'],
  wreck:     [1.4, 'solid'],
  barrier:   [1,   'solid'],
  barrels:   [1,   'solid'],
  fuel:      [1,   'solid'],
  tyres:     [1,   'solid'],
  rubble:    [1,   'solid'],
  collapse:  [0,   'solid'],
  smoke:     [8,   'smoke'],
  tree:      [8,   'thin'],
  thicket:   [2.5, 'thin'],
  window:    [8,   'thin'],
  fence:     [1.2, 'thin'],
};

const SCREEN_SIDES = 16;

const outlineOfScreen = ({ centre, radius }: Screen): Polygon =>
  Array.from({ length: SCREEN_SIDES }, (_, i) => toward(centre, (360 * i) / SCREEN_SIDES, radius));

function stuffOf(feature: Solid | Screen): Stuff {
  if (feature.kind === 'building') return 'building';
  return feature.kind === 'prop' ? feature.prop : feature.style;
}

/** In metres. */
export const heightOf = (feature: Solid | Screen): number => feature.height ?? STATURE[stuffOf(feature)][0];

export function standing(
  { id, name }: { id: string; name: string },
  outline: Polygon,
  top: number,
  density: Obstruction['density'] = 'solid',
): Obstruction {
  return { id, name, outline, box: boxAround(outline), base: -Infinity, top, density };
}

/** A feature on level ground as sight meets it, or null if it hides nothing. */
export function obstructionOf(feature: Feature): Obstruction | null {
  if (feature.kind !== 'screen' && !isStanding(feature)) return null;
  const [, density] = STATURE[stuffOf(feature)];
  const height = heightOf(feature);
  if (height === 0) return null;
  return feature.kind === 'screen'
    ? standing({ id: feature.id, name: nameOfFeature(feature) }, outlineOfScreen(feature), height, density)
    : standing(feature, outlineOf(feature), height, density);
}
