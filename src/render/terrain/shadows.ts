import { add, type Point } from '../../geometry/point';
import { convexHull, shift } from '../../geometry/polygon';
import { type FeatureOf, outlineOf, type Solid } from '../../world/feature';
import { SHADOW, translucent } from '../palette';
import { type Brush, fill, type Line, trace, traceDisc } from './brush';
import { chanceFor } from './noise';
import { crownOf } from './trees';

export const SHADOW_PAINT = translucent(SHADOW.colour, SHADOW.alpha);

type Caster = 'building' | FeatureOf<'wall'>['style'] | FeatureOf<'prop'>['prop'];

/** The length of each solid's shadow, in grains. Barrels, tyres, heaps and blockages shade each of their pieces instead. */
// biome-ignore format: a table
const LENGTHS: Record<Caster, number> = {
  building: 0.55, brick: 0.24, barrier: 0.16, fence: 0.13, traced: 0, door: 0, window: 0,
  tree: 0.34, container: 0.28, wreck: 0.1, rock: 0, scrap: 0, barrels: 0, fuel: 0, tyres: 0,
  blockage: 0, rubble: 0, collapse: 0, mass: 0,
};

export function shadowLength(solid: Solid, grain: number): number {
  return LENGTHS[solid.kind === 'wall' ? solid.style : solid.kind === 'prop' ? solid.prop : solid.kind] * grain;
}

/** Where the shadow of something falls, away from the sun. */
export const fall = (length: number): Point => ({ x: length * 0.85, y: length });

const swept = (shape: Line, length: number): Line => convexHull([...shape, ...shift(shape, fall(length))]);

/** The shadow of a small convex thing that stands on something else. */
export function dropShadow(brush: Brush, shape: Line, length: number): void {
  fill(brush, SHADOW_PAINT, swept(shape, length));
}

/** Fills all the shadows as one shape, so that they are no darker where they overlap. */
export function paintShadows(brush: Brush, solids: readonly Solid[]): void {
  brush.context.beginPath();
  for (const solid of solids) {
    const length = shadowLength(solid, brush.grain);
    if (solid.kind === 'prop' && solid.prop === 'tree') {
      const offset = fall(Math.min(length, solid.width / 5));
      for (const lobe of crownOf(chanceFor(brush, solid.id), solid.centre, solid.width / 2)) {
        traceDisc(brush, { ...add(lobe, offset), radius: lobe.radius });
      }
    } else if (length > 0) {
      trace(brush, swept(outlineOf(solid), length));
    }
  }
  brush.context.fillStyle = SHADOW_PAINT;
  brush.context.fill();
}
