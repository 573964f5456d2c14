import { toward } from '../../geometry/angle';
import { subtract } from '../../geometry/point';
import { boxAround, centreOfBox, type Polygon } from '../../geometry/polygon';
import { rotate } from '../../geometry/viewport';
import type { Feature, FeatureOf, Material } from '../feature';
import { madeOf, type NewFeature } from '../scenery';
import type { Land } from './land';

// A mass is a solid with a convex outline of its own, which its land paints: a city block, a mesa, a stand of trees.

export type Mass = FeatureOf<'prop'> & Required<Pick<FeatureOf<'prop'>, 'mass'>>;

export const isMass = (feature: Feature): feature is Mass => feature.kind === 'prop' && feature.mass !== undefined;

export interface MassKind {
  land: Land;
  /** Its land's own word for it, which tells the painter what to paint. */
  form: string;
  name: string;
  /** In metres. */
  height: number;
  /** Without one, it is as strong as living rock. */
  material?: Material;
}

const MIN_SIDE = 0.1;

// Adding 0 turns -0 into 0.
const tidy = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/**
 * `variant` is any whole number, for the painter to seed itself with: an id changes when a road cuts through, and this
 * does not. `heading` is the way that it is squared to.
 */
export function mass(kind: MassKind, outline: Polygon, variant = 0, heading = 0): NewFeature<'prop'> {
  const { land, form, ...stuff } = kind;
  const upright = outline.map((corner) => rotate(corner, -heading));
  const box = boxAround(upright);
  const middle = centreOfBox(box);
  const width = Math.max(MIN_SIDE, box.right - box.left);
  const length = Math.max(MIN_SIDE, box.bottom - box.top);
  const shape = upright.map((corner) => {
    const { x, y } = subtract(corner, middle);
    return { x: tidy(x / width), y: tidy(y / length) };
  });
  const centre = toward(toward({ x: 0, y: 0 }, heading + 90, middle.x), heading + 180, middle.y);
  const block = { centre, length, width, heading };
  return { kind: 'prop', prop: 'mass', ...block, ...madeOf('mass'), ...stuff, mass: { land, form, variant, shape } };
}
