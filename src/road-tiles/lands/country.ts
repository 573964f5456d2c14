import { toward } from '../../geometry/angle';
import { chanceOf, lump } from '../../geometry/chance';
import { convexHull } from '../../geometry/polygon';
import { type MassKind, mass } from '../../world/mass';
import type { Layout } from './layout';

const COPSE: MassKind = { land: 'country', form: 'copse', name: 'Copse', height: 12 };

export const country: Layout = {
  verge: 2.5,
  scenery(plot) {
    const chance = chanceOf(plot.seed, plot.at.q, plot.at.r);
    return [0, 120, 240].flatMap((degrees) => {
      const outline = convexHull(lump(chance, toward(plot.centre, degrees, plot.pitch * 0.38), chance(1.5, 2.5), 7));
      const variant = Math.floor(chance(0, 1000));
      return plot
        .cut(outline)
        .slice(0, 1)
        .map((part) => mass(COPSE, part, variant));
    });
  },
};
