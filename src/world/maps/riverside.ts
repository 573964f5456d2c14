import type { Feature } from '../feature';
import type { Scene } from '../scene';
import { area, building, type NewFeature, numbered, patch, prop, props, road, wall } from '../scenery';
import { ground } from './ground';
import { withLamps } from './lamps';

// Each street runs along a line of pointy hexes, so that a car can hold it without weaving.
const [NORTH, MIDDLE, SOUTH] = [12.12, 22.52, 32.91];

const ROOFS = ['tile', 'slate', 'flat', 'tile', 'flat', 'slate', 'tile'] as const;
const FRONTS = [3, 4, 2.6, 3.4, 4.4];

/** Houses that face a street from `front`, and go `down` from it or up. The gaps are too narrow for a car. */
function terrace(from: number, to: number, front: number, way: 'up' | 'down'): NewFeature[] {
  const houses = [];
  for (let left = from, i = Math.round(from + front); left < to - 2; i++) {
    const across = Math.min(FRONTS[i % FRONTS.length] as number, to - left);
    const deep = 2.2 + (i % 3) * 0.35;
    houses.push(building(ROOFS[i % ROOFS.length] ?? 'tile', [left, way === 'up' ? front - deep : front, across, deep]));
    left += across + 0.3;
  }
  return houses;
}

// The river leaves two ways out: the bridge is quick and easily closed, and the ford is slow.
// biome-ignore format: one thing a line
const ways = (): NewFeature[] => [
  area('water', [78.6, 9], [84, 9], [84, 15], [78.6, 15]),
  ground('deep-water', 'River', [76, 0], [82, 0], [84, 5], [84, 9.9], [78.6, 9.9], [78, 5]),
  ground('deep-water', 'River', [78.6, 14.3], [84, 14.3], [83.4, 20], [84.6, 26], [84, 30], [79.6, 30], [79, 26], [77.8, 20]),
  ground('shallows', 'Ford', [79.6, 30], [84, 30], [84.4, 36], [79.8, 36]),
  ground('deep-water', 'River', [79.8, 36], [84.4, 36], [86.6, 40], [87, 44], [81, 44], [80.8, 40]),
  road('street', 4, [0, MIDDLE], [34, MIDDLE], [40, NORTH], [92, NORTH], [98, MIDDLE], [112, MIDDLE]),
  road('street', 3.4, [22, MIDDLE], [28, SOUTH], [64, SOUTH]),
  road('street', 3.4, [45, 0], [64, SOUTH], [70.4, 44]),
  road('street', 3, [34, MIDDLE], [68, MIDDLE], [74, NORTH]),
  road('track', 2.4, [64, SOUTH], [79.8, SOUTH]),
  road('track', 2.4, [84, SOUTH], [92, SOUTH], [98, MIDDLE]),
  ...wall('barrier', 'dm', [77, 9.7], [85.4, 9.7]),
  ...wall('barrier', 'dm', [77, 14.5], [85.4, 14.5]),
  ground('sand', 'Roadworks', [44, 21], [48.6, 20.8], [49, 24.2], [44.4, 24.2]),
  ground('oil', 'Spilt diesel', [60.6, 31.4], [63.6, 30.6], [66, 32], [65.4, 34.4], [61.4, 34.4]),
  { ...ground('spikes', 'Spike strip', [75.4, 10], [76.6, 10], [76.6, 14.2], [75.4, 14.2]), hidden: true, damage: { dice: 2, sides: 4, bonus: 0, ignoresArmour: true } },
];

// biome-ignore format: one thing a line
const town = (): NewFeature[] => [
  patch('paving', [0, 16.4, 30, 12.2]),
  patch('paving', [38, 6.4, 37, 3.8]),
  area('paving', [40, 14], [73, 14], [66, 31], [27, 31], [24, 24], [34, 24]),
  building('slate', [11, 15.6, 7, 4.4], 'Bank'),
  ...terrace(1, 10.6, 20, 'up'), ...terrace(18.4, 32, 20, 'up'), ...terrace(1, 20.4, 25, 'down'),
  ...terrace(36, 45.6, 9.6, 'up'), ...terrace(53.4, 75, 9.6, 'up'),
  ...terrace(41.4, 51, 14.6, 'down'), ...terrace(57.6, 68.4, 14.6, 'down'), ...terrace(39, 54, 20.6, 'up'), ...terrace(59.4, 66.6, 20.6, 'up'),
  ...terrace(28, 56.6, 24.5, 'down'), ...terrace(30, 59, 30.8, 'up'), ...terrace(63.4, 72, 24.5, 'down'),
  patch('dirt', [27, 34.6, 37, 7]),
  building('metal', [28, 35.4, 9, 4], 'Warehouse'),
  building('metal', [38, 35.4, 7, 5], 'Warehouse'),
  building('flat', [55, 35.4, 7, 3.6], 'Depot'),
  ...[47, 48.2, 49.4, 52].map((x, i) => prop('container', [x, 37 + (i % 2)], 0.9, 2.4)),
  ...props('barrels', [43.4, 21.2, 0.6], [53.6, 36, 0.8]),
];

// biome-ignore format: one thing a line
const country = (): NewFeature[] => [
  patch('field', [2, 2, 16, 9]), patch('field', [3, 33, 16, 9]), patch('field', [96, 3, 14, 11]), patch('field', [97, 31, 13, 10]),
  building('thatch', [101, 16, 4, 3], 'Farmhouse'),
  area('scrub', [86.4, 17], [91, 17], [94, 22.6], [90, 29], [86.4, 28]),
  ...props('tree',
    [22, 12.6, 2.4], [25, 11, 1.8], [28.4, 13.4, 2.2], [32.6, 14.6, 1.7], [31.6, 9, 2.6], [21.6, 31, 2], [23.6, 35, 2.4], [58, 3, 2.2], [61, 3.6, 1.6],
    [70, 3, 2], [75, 18.6, 2], [75.4, 23, 2.4], [76.4, 27.4, 1.8], [70, 29.4, 1.6], [73, 37.6, 2.4], [76.4, 39, 1.7], [88, 19, 2.4], [90.6, 22.4, 2.6],
    [87.6, 24, 1.8], [88.6, 27.4, 2.2], [88, 5.6, 2.2], [91, 7, 1.6], [91, 38, 2.4], [102, 27, 1.6], [106, 27, 1.7], [108, 18, 1.8],
  ),
];

const SIZE = { width: 112, height: 44 };

export function riversideMap(): { scene: Omit<Scene, 'measure'>; features: Feature[] } {
  const start = { centre: { x: 17, y: MIDDLE }, length: 6, width: 3, heading: 90, speed: 0 };
  return {
    scene: {
      name: 'Riverside',
      grid: 'pointy-hex',
      scale: 'dm',
      ...SIZE,
      ground: 'grass',
      seed: 19,
      start,
    },
    features: numbered(withLamps([...town(), ...country(), ...ways()], SIZE)),
  };
}
