import { FIRS, SNOWY_CRAG } from '../../world/lands/wilds';
import type { Layout } from './layout';
import { chanceOn, crookedWays, expanse, groundOf, wayside, woodsOn } from './wilds';

export const snow: Layout = {
  verge: 1.3,
  ways: crookedWays,
  scenery(plot) {
    const lake = chanceOn(plot, 1)() < 0.36 ? expanse(plot, 'ice', 'Frozen lake', 0.32) : [];
    const taken = lake.flatMap(groundOf);
    const hut = wayside(plot, 'slate', 'Lodge', '#ffd9a0', taken);
    return [...lake, ...hut, ...woodsOn(plot, SNOWY_CRAG, FIRS, 0.27, taken)];
  },
};
