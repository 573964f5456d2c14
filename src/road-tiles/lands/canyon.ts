import { lump, somewhereIn } from '../../geometry/chance';
import { convexHull, type Polygon } from '../../geometry/polygon';
import { mass } from '../../world/lands/mass';
import { MESA } from '../../world/lands/wilds';
import type { Layout, Plot } from './layout';
import {
  around,
  boulder,
  chanceOn,
  cornersOf,
  crookedWays,
  expanse,
  groundOf,
  largest,
  strewn,
  wayside,
} from './wilds';

const MAX_PARTS = 18;

/** Open floor round some corners, and in the middle of a tile that has no road. */
function basinsOn(plot: Plot): Polygon[] {
  const { centre, pitch, roads } = plot;
  const own = chanceOn(plot, 7);
  return [
    ...cornersOf(plot).flatMap(({ at, chance }) => (chance() < 0.14 ? [lump(chance, at, pitch * 0.3, 5, 0.2)] : [])),
    ...(roads.length > 0 ? [] : [lump(own, somewhereIn(own, centre, pitch * 0.1), pitch * own(0.2, 0.36), 5, 0.25)]),
  ].map(convexHull);
}

/** All is rock that need not be open, so the walls follow the road. */
export const canyon: Layout = {
  verge: 0.9,
  ways: crookedWays,
  scenery(plot) {
    const dunes = chanceOn(plot, 1)() < 0.14 ? expanse(plot, 'sand', 'Dunes', 0.2) : [];
    const taken = dunes.flatMap(groundOf);
    const hut = wayside(plot, 'metal', 'Shack', '#ffa428', taken);
    const rock = largest(around(plot.cut(plot.outline), [...taken, ...basinsOn(plot)], 0.3), MAX_PARTS);
    const mesas = rock.map((part) => mass(MESA, part));
    return [...dunes, ...hut, ...mesas, ...strewn(plot, 2, 3, [...taken, ...rock], boulder)];
  },
};
