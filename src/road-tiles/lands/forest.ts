import { CRAG, PINES } from '../../world/lands/wilds';
import type { Layout } from './layout';
import { fordOn } from './watercourse';
import { chanceOn, crookedWays, expanse, groundOf, wayside, woodsOn } from './wilds';

export const forest: Layout = {
  verge: 0.9,
  ways: crookedWays,
  scenery(plot) {
    const mire = chanceOn(plot, 1)() < 0.16 ? expanse(plot, 'mud', 'Mud', 0.14) : [];
    const taken = mire.flatMap(groundOf);
    const hut = wayside(plot, 'thatch', 'Cabin', '#ffc46b', taken);
    const woods = woodsOn(plot, CRAG, PINES, 0.46, taken);
    return [...fordOn(plot, 'shallows', 'Ford'), ...mire, ...hut, ...woods];
  },
};
