import type { Feature } from '../feature';
import { type HazardStyle, newHazard } from '../hazard';
import type { Scene } from '../scene';
import {
  area,
  building,
  type NewFeature,
  numbered,
  patch,
  pointAt,
  prop,
  props,
  road,
  wall,
  type XY,
} from '../scenery';

const ground = (style: HazardStyle, name: string, ...outline: XY[]): NewFeature<'hazard'> =>
  newHazard(style, outline.map(pointAt), { name });

/** It goes off under a vehicle, where there is no armour. */
const MINE = { dice: 1, sides: 10, bonus: 8, ignoresArmour: true };

// The highway goes round to the north, past the raiders. The track is shorter, and is mined.
// biome-ignore format: one thing a line
const ways = (): NewFeature[] => [
  road('street', 6, [0, 25], [38, 25], [47, 16], [73, 16], [82, 25], [120, 25]),
  road('track', 2.2, [36, 27], [42, 31.5], [72, 31.5], [84, 27]),
  road('track', 1.8, [7, 23], [8, 15], [15, 8], [19, 0]),
  road('track', 1.8, [66, 13.5], [64, 8], [66, 0]),
  ground('oil', 'Oil slick', [41.2, 19], [43.4, 17.2], [46.4, 16.6], [47.6, 18.4], [45.8, 20.8], [43, 21.6]),
  ground('mud', 'Mud', [47, 30.6], [49.4, 28.2], [53.6, 28], [56, 30.4], [55.2, 33.8], [51.4, 35], [47.8, 33.8]),
  { ...ground('mines', 'Minefield', [64, 27], [68, 27], [68, 35], [64, 35]), hidden: true, damage: MINE },
  ground('shallows', 'Ford', [57.4, 22.6], [60, 20.8], [63.6, 21], [64.4, 24.4], [62, 26.8], [58, 26.2]),
];

// biome-ignore format: one thing a line
const roadside = (): NewFeature[] => [
  patch('paving', [105, 16.5, 11, 17]),
  building('tile', [108, 17, 4, 4], 'Toll house'),
  building('slate', [108.5, 29, 3, 3], 'Guard post'),
  ...wall('brick', 'dm', [110, 17], [110, 1]),
  ...wall('brick', 'dm', [110, 32], [110, 47]),
  area('dirt', [56, 5], [62, 3], [72, 4], [74, 9], [69, 12], [57, 11.6]),
  building('metal', [56.5, 4.6, 5, 3], 'Depot'),
  prop('container', [70.5, 5.6], 0.8, 2, 80),
  building('thatch', [22, 16, 5, 3.4], 'Barn'),
  patch('field', [12, 32, 18, 10]),
  patch('field', [86, 33, 18, 10]),
  patch('field', [88, 6, 15, 10]),
  area('scrub', [46, 24], [50, 20.6], [57, 20.4], [56, 26.6], [49, 27.4]),
  ...props('rock',
    [49.6, 23.6, 3.2], [52.6, 22.4, 2.4], [54.8, 24.6, 3], [51.8, 25.8, 1.8], [66.6, 22, 2.8], [69.4, 23.6, 3], [71.6, 25.6, 1.8], [67.2, 25, 1.6],
    [34, 12, 2.6], [36.2, 13.4, 1.4], [78, 38, 2.2], [79.8, 39, 1.2],
  ),
  ...props('tree',
    [30, 6, 2.4], [32.4, 5, 1.7], [4, 34, 2], [36, 38, 2.6], [38.4, 39.6, 1.8], [35, 41, 1.6], [58, 40, 2.2], [82, 9, 2.6], [84.4, 11, 1.8],
    [80.4, 11.6, 1.5], [46, 7, 2], [104, 37.4, 1.6], [115, 9, 2.2], [116, 39, 2], [69, 40.6, 1.8],
  ),
];

export function tollRoadMap(): { scene: Scene; features: Feature[] } {
  const start = { centre: { x: 12, y: 26 }, length: 8, width: 4, heading: 90, speed: 8 };
  return {
    scene: { name: 'Toll Run', grid: 'square', scale: 'dm', width: 120, height: 48, ground: 'grass', seed: 31, start },
    features: numbered([...roadside(), ...ways()]),
  };
}
