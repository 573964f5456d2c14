import type { Feature } from '../feature';
import type { Scene } from '../scene';
import { area, building, type NewFeature, numbered, patch, prop, props, road, wall } from '../scenery';
import { ground } from './ground';
import { withLamps } from './lamps';

/** It goes off under a vehicle, where there is no armour. */
const MINE = { dice: 1, sides: 10, bonus: 8, ignoresArmour: true };

// The highway goes round to the north, past the raiders. The track is shorter, and is mined.
// biome-ignore format: one thing a line
const ways = (): NewFeature[] => [
  road('street', 6, [0, 39], [38, 39], [47, 30], [73, 30], [82, 39], [120, 39]),
  road('track', 2.2, [36, 41], [42, 45.5], [72, 45.5], [84, 41]),
  road('track', 1.8, [7, 37], [8, 29], [15, 22], [19, 12], [18, 0]),
  road('track', 1.8, [66, 27.5], [64, 22], [67, 12], [72, 0]),
  ground('oil', 'Oil slick', [41.2, 33], [43.4, 31.2], [46.4, 30.6], [47.6, 32.4], [45.8, 34.8], [43, 35.6]),
  ground('mud', 'Mud', [47, 44.6], [49.4, 42.2], [53.6, 42], [56, 44.4], [55.2, 47.8], [51.4, 49], [47.8, 47.8]),
  { ...ground('mines', 'Minefield', [64, 41], [68, 41], [68, 49], [64, 49]), hidden: true, damage: MINE },
  ground('shallows', 'Ford', [57.4, 36.6], [60, 34.8], [63.6, 35], [64.4, 38.4], [62, 40.8], [58, 40.2]),
];

// biome-ignore format: one thing a line
const roadside = (): NewFeature[] => [
  patch('paving', [105, 30.5, 11, 17]),
  building('tile', [108, 31, 4, 4], 'Toll house'),
  building('slate', [108.5, 43, 3, 3], 'Guard post'),
  ...wall('brick', 'dm', [110, 31], [110, 1]),
  ...wall('brick', 'dm', [110, 46], [110, 75]),
  area('dirt', [56, 19], [62, 17], [72, 18], [74, 23], [69, 26], [57, 25.6]),
  building('metal', [56.5, 18.6, 5, 3], 'Depot'),
  prop('container', [70.5, 19.6], 0.8, 2, 80),
  building('thatch', [22, 30, 5, 3.4], 'Barn'),
  patch('field', [12, 46, 18, 10]),
  patch('field', [86, 47, 18, 10]),
  patch('field', [88, 20, 15, 10]),
  patch('field', [24, 3, 22, 11]),
  patch('field', [44, 60, 24, 12]),
  building('tile', [71, 62, 4.4, 3.2], 'Farmhouse'),
  area('water', [8, 63], [13, 60.4], [19, 62], [20.4, 66.6], [15, 69.6], [9, 68]),
  area('scrub', [46, 38], [50, 34.6], [57, 34.4], [56, 40.6], [49, 41.4]),
  ...props('rock',
    [49.6, 37.6, 3.2], [52.6, 36.4, 2.4], [54.8, 38.6, 3], [51.8, 39.8, 1.8], [66.6, 36, 2.8], [69.4, 37.6, 3], [71.6, 39.6, 1.8], [67.2, 39, 1.6],
    [34, 26, 2.6], [36.2, 27.4, 1.4], [78, 52, 2.2], [79.8, 53, 1.2],
  ),
  ...props('tree',
    [30, 20, 2.4], [32.4, 19, 1.7], [4, 48, 2], [36, 52, 2.6], [38.4, 53.6, 1.8], [35, 55, 1.6], [58, 54, 2.2], [82, 23, 2.6], [84.4, 25, 1.8],
    [80.4, 25.6, 1.5], [46, 21, 2], [104, 51.4, 1.6], [115, 23, 2.2], [116, 53, 2], [69, 54.6, 1.8],
    [6, 7, 2.6], [8.6, 9, 1.8], [54, 6, 2.4], [56.6, 7.6, 1.8], [86, 6, 2.8], [89, 8, 2], [96, 5, 2.2], [23, 66, 2.4], [25.4, 64, 1.6], [77.6, 66, 2],
    [92, 67, 2.8], [95, 68.6, 2], [100, 64, 1.8],
  ),
];

const SIZE = { width: 120, height: 76 };

export function tollRoadMap(): { scene: Scene; features: Feature[] } {
  const start = { centre: { x: 12, y: 40 }, length: 8, width: 4, heading: 90, speed: 8 };
  return {
    scene: { name: 'Toll Run', grid: 'square', scale: 'dm', ...SIZE, ground: 'grass', seed: 31, start },
    features: numbered(withLamps([...roadside(), ...ways()], SIZE)),
  };
}
