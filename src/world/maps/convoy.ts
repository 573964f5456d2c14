import type { Feature } from '../feature';
import type { Scene } from '../scene';
import { area, building, type NewFeature, numbered, patch, prop, props, road, smoke, wall } from '../scenery';

// A truck covers up to 40 cells a round, so the ambush is in the middle, with several rounds of open ground on every side.
// biome-ignore format: one road a line
const roads = (): NewFeature[] => [
  road('street', 10, [0, 110], [30, 110], [59.5, 80.5], [215, 80.5], [245, 50.5], [290, 50.5], [315, 75.5], [340, 75.5]),
  road('track', 4, [128, 76], [128, 67], [150, 45], [150, 0]),
  road('track', 4, [146, 85], [146, 90], [172, 116], [205, 116], [222, 99], [210, 85]),
  road('track', 4, [190, 116], [190, 160]),
  road('track', 3, [181, 76], [181, 68]),
];

const thicket = (x: number, y: number, radius: number): NewFeature => ({
  kind: 'screen',
  style: 'thicket',
  centre: { x, y },
  radius,
});

const ambush = (): NewFeature[] => [
  area('dirt', [160, 62], [168, 55], [198, 54], [203, 64], [200, 75], [161, 75]),
  building('flat', [184, 58, 12, 9], 'Toll house'),
  building('metal', [166, 57, 7, 6], 'Shed'),
  ...wall('barrier', 'm', [162.4, 66], [162.4, 73.6]),
  ...wall('brick', 'm', [186, 73], [198, 73], [198, 66]),
  prop('container', [176, 65], 2.4, 6, 10),
  ...props('barrels', [171.5, 72.5, 1.8], [182.6, 57, 1.8]),
  prop('tyres', [173.8, 73.2], 1.8),

  prop('wreck', [178, 78], 2, 4.6, 20),
  prop('wreck', [179.5, 83], 2, 4.6, 160),
  prop('barrels', [177, 86.6], 1.8),
  smoke([181.5, 79], 2.6),

  area('scrub', [140, 62], [149, 57], [157, 61], [157, 71], [146, 73], [139, 69]),
  ...props('rock', [148.2, 64.6, 3], [153.4, 63, 4.2], [144, 67, 1.6]),
  thicket(148.5, 69.6, 1.5),
  ...props('rock', [160.5, 94.6, 3.2], [163.4, 92.4, 1.8]),
  thicket(155, 91.5, 1.6),
  ...props('tree', [134, 97, 4.4], [129.6, 100, 3.4], [118, 64, 4.6], [113.6, 66, 3.2], [172, 98, 4]),
  patch('field', [84, 95, 38, 18]),
  ...wall('fence', 'm', [84, 94], [108, 94]),
  patch('field', [74, 50, 34, 19]),
  ...wall('fence', 'm', [74, 70], [102, 70]),
];

const country = (): NewFeature[] => [
  area('water', [182, 98], [189, 93], [200, 93], [207, 98], [205, 107], [195, 110], [185, 107]),
  ...props('tree', [209.5, 104, 4], [181, 109.5, 3.4]),
  patch('dirt', [196, 122, 26, 18]),
  building('thatch', [199, 125, 9, 7], 'Farmhouse'),
  building('metal', [212, 124, 8, 13], 'Barn'),
  patch('field', [140, 122, 44, 24]),
  patch('field', [228, 104, 40, 30]),
  patch('field', [158, 14, 46, 26]),
  patch('field', [262, 66, 30, 24]),
  patch('field', [14, 60, 26, 22]),
  building('tile', [258, 35, 10, 7]),
  building('slate', [273, 36, 8, 6]),
  area('scrub', [84, 16], [106, 10], [130, 18], [134, 36], [112, 42], [88, 34]),
  area('scrub', [44, 126], [66, 118], [92, 126], [88, 146], [54, 148]),
  ...props('rock', [108, 24, 7], [114, 28, 4], [103, 29, 3], [68, 134, 6], [73, 137, 3], [300, 116, 6], [305, 119, 3]),
  // biome-ignore format: one copse a line
  ...props('tree',
    [50, 44, 6], [56, 41, 4.6], [55, 48, 5], [45, 39, 4], [24, 20, 6], [30, 24, 4.4], [19, 26, 4],
    [215, 42, 5.6], [220, 38, 4.2], [211, 36, 4.6], [236, 18, 6], [242, 22, 4.4],
    [232, 80, 4], [239, 73, 4], [246, 66, 4], [286, 38, 4.6], [253, 39, 4],
    [112, 132, 6], [118, 136, 4.6], [109, 138, 4], [62, 98, 4.4], [56, 104, 4],
    [316, 24, 6], [322, 29, 4.4], [280, 140, 6], [286, 144, 4.4], [322, 96, 5],
  ),
];

export function convoyMap(): { scene: Scene; features: Feature[] } {
  return {
    scene: {
      name: 'The Old Toll Road',
      grid: 'square',
      scale: 'm',
      width: 340,
      height: 160,
      ground: 'grass',
      seed: 19,
    },
    features: numbered([...country(), ...ambush(), ...roads()]),
  };
}
