import type { Feature } from '../feature';
import type { Scene } from '../scene';
import { area, building, lamps, type NewFeature, numbered, patch, prop, props, road, wall, type XY } from '../scenery';
import { withLamps } from './lamps';

const container = (at: XY, heading: number): NewFeature => prop('container', at, 2.5, 6, heading);
const wreck = (at: XY, heading: number): NewFeature => prop('wreck', at, 2, 4.2, heading);

// biome-ignore format: one shape a line
const ground = (): NewFeature[] => [
  area('dirt', [7, 6], [60, 5], [113, 6], [114, 42], [113, 78], [60, 79], [7, 78], [6, 42]),
  area('scrub', [7, 64], [14, 66], [19, 72], [20, 78], [7, 78]),
  area('scrub', [101, 6], [113, 6], [113, 19], [106, 15]),
  area('scrub', [27, 55], [36, 54], [46, 58], [51, 64], [47, 72], [33, 71], [24, 65]),
  area('scrub', [24, 18], [34, 16], [44, 19], [46, 28], [38, 34], [28, 36], [24, 29]),
  area('scrub', [67, 58], [73, 53], [83, 53], [88, 58], [82, 69], [71, 69]),
  area('scrub', [57, 29], [64, 26], [71, 30], [70, 36], [62, 37], [56, 35]),
  patch('paving', [70, 7, 25, 17]),
  area('water', [71, 60], [74, 57.6], [78, 58.2], [79.4, 60.6], [76, 61.8], [73, 62.6]),
  road('track', 5, [0, 46], [22, 46], [40, 49], [78, 42], [98, 44], [120, 44]),
  road('track', 4.4, [62, 84], [62, 66], [54, 50], [50, 38], [52, 22], [57, 12], [57, 0]),
  road('track', 4, [14, 46], [21, 40], [17, 14], [46, 11], [52, 22]),
  road('track', 4, [62, 74], [102, 74], [103, 50], [92, 43.4]),
];

// Gates are at least 18 m wide, since a rig needs 14 m between turns.
const fence = (): NewFeature[] => [
  ...wall('fence', 'm', [6, 36], [6, 5], [47, 5]),
  ...wall('fence', 'm', [67, 5], [114, 5], [114, 34]),
  ...wall('fence', 'm', [114, 54], [114, 79], [72, 79]),
  ...wall('fence', 'm', [52, 79], [6, 79], [6, 56]),
];

const islands = (): NewFeature[] => [
  ...props('scrap', [32, 24, 9], [38.4, 21.6, 6], [28, 29.4, 4.4]),
  wreck([37.4, 28.4], 62),
  wreck([26, 20.6], 20),
  ...props('tyres', [41.6, 26, 2.6], [32.4, 31, 2.2]),

  ...wall('brick', 'm', [54, 33], [66, 33]),

  building('metal', [72, 8, 21, 11], 'Shed'),
  container([79, 25], 90),
  container([79.8, 27.7], 90),
  container([85.2, 26], 8),
  wreck([74.6, 21.4], 84),
  ...props('barrels', [90.8, 21, 2.6], [88.4, 22, 2], [88.2, 27.6, 2.2]),
  prop('tyres', [93, 22.6], 2.4),

  wreck([31, 61.6], 8),
  wreck([33.7, 61.9], 355),
  wreck([36.4, 61.5], 184),
  wreck([39.2, 62], 12),
  wreck([42, 62.2], 170),
  container([33, 66], 92),
  prop('scrap', [39.4, 67.4], 6),
  ...props('tyres', [44.6, 65.2, 2.8], [28.2, 63.6, 2.2]),

  ...props('scrap', [85, 63, 8.4], [79.6, 66, 5]),
  container([91.4, 61.6], 335),
  wreck([90, 67.6], 250),
  ...props('barrels', [81.4, 58.2, 2.2], [34.4, 36.4, 2]),
  prop('tyres', [86, 55.8], 2.4),

  building('flat', [105, 25, 7, 8], 'Office'),
  prop('barrels', [110.6, 22.8], 2.4),
  prop('scrap', [10.6, 9.6], 6.4),
  container([8.4, 27], 0),
  prop('tyres', [8.4, 32], 2.6),
  prop('scrap', [110, 75], 5.6),
  ...wall('barrier', 'm', [112, 55], [112, 63]),
];

// biome-ignore format: x, y and width
const wilds = (): NewFeature[] => [
  ...props('tree', [2.8, 14, 4.4], [2.4, 18, 3], [11, 73.6, 5.4], [15, 75.4, 3.4], [109.4, 10, 5], [117.2, 66, 4.4],
    [117.6, 70, 3], [30, 81.8, 3.6], [92, 2.3, 3.6], [88, 81.8, 3.4]),
  ...props('rock', [2.8, 66, 3.2], [3.6, 69, 1.8], [24, 2.2, 2.8], [117, 20, 3.4], [116.4, 23, 1.8], [42, 81.6, 2.4]),
];

const SIZE = { width: 120, height: 84 };

export function scrapyardMap(): { scene: Scene; features: Feature[] } {
  return {
    scene: { name: 'Scrapyard', grid: 'flat-hex', scale: 'm', ...SIZE, ground: 'scrub', seed: 12 },
    features: numbered(
      withLamps(
        [...ground(), ...fence(), ...islands(), ...wilds()],
        SIZE,
        lamps(11, [20, 50.5], [44, 43], [57, 30], [68, 49], [66, 69], [86, 38], [106, 49], [24, 18], [98, 69]),
      ),
    ),
  };
}
