import type { Feature } from '../feature';
import type { Scene } from '../scene';
import { area, building, type NewFeature, numbered, patch, prop, props, road, smoke, wall } from '../scenery';

/** Taller than a mech, so that only an aircraft sees over. */
const CRAG_METRES = 14;

const crags = (...places: Parameters<typeof props>[1][]): NewFeature[] =>
  props('rock', ...places).map((rock) => ({ ...rock, name: 'Crag', height: CRAG_METRES }));

// The ridge runs north to south, with three passes: the notch, the road and the ford.
// biome-ignore format: x, y and width, one massif a line
const ridge = (): NewFeature[] => [
  area('dirt', [21, 0], [29.5, 0], [30.5, 6], [29.6, 11], [30.2, 16], [29.6, 21], [31.5, 26], [33, 31], [33.5, 38], [25, 38], [23.6, 31], [22.8, 26], [23.4, 20], [22.6, 15], [22.8, 9], [21.4, 5]),
  ...crags(
    [24.4, 1.9, 3.4], [27, 2.6, 2.6], [25.2, 4.8, 3.2], [27.6, 5.6, 2.2], [26, 7.6, 3], [24, 7.4, 1.6], [26.6, 9.6, 1.7],
    [26.1, 13.9, 2.4], [27.7, 14.9, 2], [25.8, 15.9, 2.2], [27.3, 16.5, 1.5],
    [26.1, 21.2, 2.2], [27.7, 20.9, 1.5], [27.9, 22.6, 2.4], [26.2, 23.5, 2.6], [27.8, 24.4, 1.5],
    [27.6, 28.8, 2.4], [29.6, 29.8, 2.6], [27.4, 31.4, 3], [30.2, 32.6, 3.2], [28, 34.8, 3.4], [31, 35.8, 2.6],
  ),
  ...props('rock',
    [22.6, 4, 1], [29.3, 3.8, 0.9], [29.2, 7.6, 1.1], [24.3, 9.4, 0.8], [24.3, 15, 0.8], [28.6, 13.5, 0.7], [24.3, 23, 0.9],
    [29.5, 24, 0.8], [25.1, 29.8, 1], [32, 30.8, 0.9], [25.3, 33.6, 1.1],
    [21.7, 19.5, 0.9], [31.2, 16, 0.9], [19.9, 9.5, 1.2], [20.9, 10.1, 0.6], [33.8, 25.5, 1.2], [34.8, 26, 0.6],
  ),
  prop('wreck', [27.7, 11.9], 0.6, 1.2, 70),
  smoke([28.3, 11.5], 0.7),
];

// biome-ignore format: one thing a line
const lowlands = (): NewFeature[] => [
  area('grass', [0, 22], [8, 23], [15, 25], [21, 26.5], [22, 31], [19, 38], [0, 38]),
  area('grass', [35, 0], [54, 0], [54, 13], [46, 12.5], [39, 10.5], [34.5, 6]),
  area('water', [9, 29.5], [12, 27.6], [16, 28], [18.4, 30], [16.6, 32.6], [12.6, 32], [10, 33]),
  road('track', 1.3, [0, 19], [12, 19], [20, 18.4], [26.5, 18.6], [33, 18.6], [41, 19.6], [54, 19.6]),
  road('track', 0.6, [12, 19], [15, 11.6], [22, 11.4], [31, 11.8], [38, 14], [41, 19.6]),
  road('track', 0.6, [14, 19], [19, 25], [27, 26.3], [36, 28], [42, 26], [44, 19.6]),
  // The airstrip is long enough to land on.
  road('street', 1.8, [5.2, 1.5], [5.2, 18.2]),
  patch('paving', [6.2, 11.4, 4.6, 5.4]),
  building('metal', [8, 11.8, 2.4, 2.8], 'Hangar'),
  prop('barrels', [9.8, 15.8], 0.8),
  patch('dirt', [41, 21.4, 7, 5]),
  building('flat', [44.6, 22, 2.6, 2], 'Relay station'),
  prop('container', [45.4, 25.3], 0.7, 1.7, 90),
  ...wall('barrier', 'dm', [40.4, 21.6], [40.4, 24.6]),
  ...props('tree',
    [7.4, 27, 1.8], [9, 26, 1.3], [17.4, 26.6, 1.3], [19.8, 29.2, 1.7], [19.6, 32.4, 1.4], [7, 32.6, 2], [14, 34.4, 1.8], [15.8, 35, 1.2],
    [37, 7.4, 1.9], [38.8, 8.6, 1.4], [39.2, 6.2, 1.6], [43, 10, 1.5], [47, 5, 2.1], [49, 6.2, 1.5], [45.4, 3.4, 1.3], [35.6, 10.4, 1.1],
    [14.6, 6, 1.3], [13.2, 23, 1.1], [39, 31.6, 1.3],
  ),
  ...props('rock', [16.6, 4, 1.3], [17.7, 4.7, 0.7], [45, 32, 1.8], [46.5, 33, 1], [42.6, 15, 0.9]),
];

export function ridgeMap(): { scene: Scene; features: Feature[] } {
  const start = { centre: { x: 17.3, y: 18 }, length: 4, width: 6, heading: 60, speed: 0 };
  return {
    scene: {
      name: 'Harrow Ridge',
      grid: 'flat-hex',
      scale: 'dm',
      width: 54,
      height: 38,
      ground: 'scrub',
      seed: 23,
      start,
    },
    features: numbered([...ridge(), ...lowlands()]),
  };
}
