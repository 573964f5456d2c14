import type { Feature } from '../feature';
import type { Scene } from '../scene';
import { area, building, type NewFeature, numbered, patch, prop, props, road, smoke, wall } from '../scenery';
import { withLamps } from './lamps';

// Vehicles cover up to 20 cells a round and stop slowly, so every side street loops back to a main one.
// biome-ignore format: one road a line
const roads = (): NewFeature[] => [
  road('street', 4, [42, 0], [42, 60]),
  road('street', 4, [0, 30], [84, 30]),
  road('street', 3, [20.5, 30], [20.5, 13.5], [42, 13.5]),
  road('street', 3, [42, 13.5], [66.5, 13.5], [66.5, 30]),
  road('street', 3, [66.5, 30], [66.5, 47.5], [42, 47.5]),
  road('street', 3, [42, 47.5], [20.5, 47.5], [20.5, 30]),
  road('track', 1.6, [55, 28], [55, 24.5], [52, 22.5], [52, 20]),
  road('track', 1.6, [66.5, 21.5], [73, 21.5], [76, 17], [76, 0]),
  road('track', 1.6, [20.5, 39.5], [12, 39.5], [9, 45], [9, 60]),
  road('track', 0.5, [50.5, 46], [50.5, 37], [59, 37], [59, 32]),
  road('track', 0.5, [55, 37], [62.5, 37], [62.5, 41], [65, 41]),
];

const townCentre = (): NewFeature[] => [
  building('tile', [36, 24, 3, 3]),
  building('slate', [32, 25, 3, 2]),
  building('thatch', [36, 18, 3, 4], 'Inn'),
  building('tile', [32, 19, 2, 3]),
  building('tile', [27, 24, 3, 3]),
  building('slate', [26, 16, 4, 3]),
  building('thatch', [23, 21, 2, 3], 'Cottage'),
  patch('field', [26.4, 20.3, 3.6, 2.2]),
  ...wall('fence', 'dm', [26, 20], [26, 22.8], [30.3, 22.8]),
  // biome-ignore format: x, y and width
  ...props('tree',
    [38.3, 23, 1.1], [34.6, 23.4, 1.3], [31, 26.2, 1.1], [24.4, 26, 1.7], [32.2, 16.9, 1.6], [37.9, 16.7, 1.2],
    [23.8, 18, 1.5], [35, 17.2, 0.9],
  ),

  building('slate', [45, 23, 3, 4], 'Town hall'),
  building('tile', [45, 17, 3, 3]),
  patch('dirt', [49, 15.8, 9.6, 12]),
  building('metal', [50, 16, 8, 3], 'Warehouse'),
  prop('container', [56.8, 21], 0.7, 1.7),
  prop('container', [57.7, 21.4], 0.7, 1.7),
  prop('barrels', [49.9, 20.1], 1),
  prop('tyres', [57.8, 23.2], 0.8),
  ...wall('fence', 'dm', [58.7, 19.5], [58.7, 25.5]),
  building('flat', [60, 17, 3, 3], 'Workshop'),
  building('tile', [60, 24, 4, 3]),
  ...props('tree', [45.7, 21.9, 1.2], [47.6, 21.1, 1.5], [60.2, 21.4, 1.2], [62.8, 22.4, 1.6]),

  patch('paving', [31, 32.5, 8.5, 4.3]),
  building('flat', [36, 33, 3, 3], 'Store'),
  building('tile', [31, 33, 4, 2]),
  building('tile', [37, 38, 2, 4]),
  building('slate', [34, 43, 4, 2]),
  building('thatch', [24, 34, 3, 2], 'Cottage'),
  patch('field', [27, 38, 6, 5]),
  ...wall('fence', 'dm', [26.6, 37.6], [26.6, 43.4], [32.6, 43.4]),
  prop('barrels', [35.2, 36], 0.8),
  ...props('tree', [35, 38.4, 1.4], [35.2, 41.2, 1.1], [28.9, 34.4, 1.6], [24, 37.6, 1.2], [24.3, 42, 1.8]),

  building('tile', [45, 33, 3, 3]),
  building('thatch', [49, 33, 3, 2], 'Cottage'),
  building('slate', [54, 33, 3, 2]),
  building('tile', [60, 33, 4, 2]),
  building('slate', [45, 39, 3, 5], 'Chapel'),
  area('water', [53, 41], [55, 38.6], [58.6, 38.8], [61, 40.6], [60, 43.2], [57, 42.8], [54.4, 43.8]),
  ...wall('brick', 'dm', [45, 38], [49, 38], [49, 44]),
  // biome-ignore format: x, y and width
  ...props('tree',
    [45.7, 36.9, 1.1], [49, 36.2, 1.2], [53, 33.8, 1.1], [57.9, 34, 1.3], [57.2, 35.7, 0.9], [52.3, 38.8, 1.4],
    [52.3, 44.1, 1.7], [62.2, 43.4, 1.9], [63.8, 36.4, 1.2],
  ),
  ...props('rock', [60.5, 43, 0.7], [53.7, 39.4, 0.5]),

  ...wall('barrier', 'dm', [27.05, 27.6], [26.96, 29.2], [27.06, 30.8], [26.98, 32.4]),
  prop('wreck', [40.6, 34.5], 0.8, 1.6, 340),
];

const outskirts = (): NewFeature[] => [
  building('tile', [35, 8, 4, 3]),
  building('slate', [29, 9, 3, 2]),
  building('thatch', [45, 8, 3, 3], 'Cottage'),
  building('tile', [52, 9, 4, 2]),
  building('slate', [14, 24, 3, 3]),
  building('tile', [14, 33, 3, 2]),
  building('tile', [35, 50, 4, 3]),
  building('thatch', [45, 50, 3, 2], 'Cottage'),
  patch('paving', [68.4, 32.4, 7.6, 5.6]),
  building('flat', [72, 35, 4, 3], 'Garage'),
  prop('tyres', [71.2, 37.2], 0.9),
  patch('dirt', [70, 13, 11, 8]),
  building('metal', [78, 14, 3, 5], 'Barn'),
  building('thatch', [70, 14, 3, 3], 'Farmhouse'),
  prop('barrels', [79.6, 20], 0.9),
  patch('field', [60, 2, 14, 7]),
  patch('field', [78, 2, 5, 9]),
  patch('field', [2, 14, 13, 8]),
  patch('field', [1, 43, 6, 14]),
  patch('field', [11, 51, 16, 7]),
  patch('field', [52, 52, 14, 6]),
  ...wall('fence', 'dm', [2, 22.5], [12, 22.5]),
  ...wall('fence', 'dm', [54, 51.4], [64, 51.4]),
  area('scrub', [71, 44], [77, 41], [83, 43], [83, 52], [76, 53], [72, 50]),
  ...props('rock', [77, 46, 1.9], [78.5, 47.1, 1.1], [75.8, 47.3, 0.8], [4.4, 35.8, 1.2], [5.5, 36.4, 0.7]),
  // biome-ignore format: one copse a line
  ...props('tree',
    [5, 4.5, 2.4], [7.2, 3.4, 1.8], [7.4, 5.9, 2.1], [4.2, 7, 1.6], [9.7, 4.6, 1.5], [2.6, 2.8, 1.7], [6.1, 8.2, 1.3],
    [19, 5, 2], [20.9, 4, 1.5], [21, 6.2, 1.7], [33.4, 9.6, 1.3], [27.4, 9.2, 1.6], [37, 3.6, 1.9],
    [49.8, 9.4, 1.6], [51, 3.4, 2.1], [52.9, 4.4, 1.4], [57.4, 10, 1.2],
    [72, 25.8, 1.5], [75.5, 25.8, 1.6], [79, 25.8, 1.4], [82.3, 25.8, 1.6],
    [3, 26, 1.5], [6.5, 26, 1.6], [10, 26, 1.4], [12.4, 34, 1.5], [15.5, 44, 2], [14, 45.4, 1.4],
    [33, 51.4, 1.6], [32, 56.4, 2.1], [34, 57.3, 1.5], [49.4, 51, 1.3], [47, 56.6, 1.8],
    [73, 56, 2.3], [75.2, 57.2, 1.7], [71, 57.4, 1.5], [80.4, 56, 2.1], [82, 57.7, 1.5], [80, 36, 1.9],
  ),
];

const SIZE = { width: 84, height: 60 };

export function crossroadsMap(): { scene: Scene; features: Feature[] } {
  return {
    scene: {
      name: 'Millbrook Crossroads',
      grid: 'square',
      scale: 'dm',
      ...SIZE,
      ground: 'grass',
      seed: 7,
    },
    features: numbered(withLamps([...roads(), ...townCentre(), ...outskirts(), smoke([50.6, 21.6], 1.1)], SIZE)),
  };
}
