import type { Feature } from '../feature';
import type { Scene } from '../scene';
import {
  area,
  building,
  type NewFeature,
  numbered,
  type Plot,
  patch,
  prop,
  props,
  road,
  smoke,
  wall,
  type XY,
} from '../scenery';
import { withLamps } from './lamps';

type Ways = Pick<NewFeature<'zone'>, 'vehicles' | 'flyers' | 'cover'>;

const STREET: Ways = { vehicles: 'monstrous', flyers: true, cover: 'none' };
const ALLEYS: Ways = { vehicles: 'none', flyers: false, cover: 'medium' };

function zone(name: string, ways: Ways, ...corners: XY[]): NewFeature<'zone'> {
  return { kind: 'zone', name, foot: true, ...ways, linked: [], cut: [], outline: corners.map(([x, y]) => ({ x, y })) };
}

const block = (name: string, ways: Ways, [left, top, across, down]: Plot): NewFeature<'zone'> =>
  zone(name, ways, [left, top], [left + across, top], [left + across, top + down], [left, top + down]);

// biome-ignore format: one zone a line
const zones = (): NewFeature[] => [
  zone('West Gate', STREET, [0, 14], [20, 14], [20, 0], [30, 0], [30, 26], [0, 26]),
  block('Processional', STREET, [30, 14, 36, 12]),
  zone('East Gate', STREET, [66, 0], [76, 0], [76, 14], [96, 14], [96, 26], [66, 26]),
  block('Tithe Lane', STREET, [20, 26, 10, 20]),
  block('Martyrs’ Plaza', { ...STREET, cover: 'light' }, [30, 26, 36, 20]),
  block('Furnace Lane', STREET, [66, 26, 10, 20]),
  zone('Tram Halt', STREET, [0, 46], [30, 46], [30, 68], [20, 68], [20, 56], [0, 56]),
  block('Sump Road', STREET, [30, 46, 36, 10]),
  zone('Slag Corner', STREET, [66, 46], [96, 46], [96, 56], [76, 56], [76, 68], [66, 68]),
  block('Hab Nine', ALLEYS, [0, 0, 20, 14]),
  block('Burnt Chapel', { ...ALLEYS, cover: 'heavy' }, [30, 0, 36, 14]),
  block('Ration Hall', ALLEYS, [76, 0, 20, 14]),
  block('Rat Run', ALLEYS, [0, 26, 20, 20]),
  block('Scrap Market', { vehicles: 'medium', flyers: true, cover: 'light' }, [76, 26, 20, 20]),
  block('Cistern', { ...ALLEYS, flyers: true, cover: 'light' }, [0, 56, 20, 12]),
  block('Hab Twelve', ALLEYS, [30, 56, 36, 12]),
  block('Pump Yard', { ...STREET, vehicles: 'large', cover: 'light' }, [76, 56, 20, 12]),
];

// biome-ignore format: one shape a line
const ground = (): NewFeature[] => [
  patch('paving', [-2, -2, 100, 72]),
  patch('dirt', [0, 27, 19, 18]),
  area('dirt', [78, 28], [96, 27], [96, 45], [77, 44]),
  patch('dirt', [33, 1.5, 30, 10.5]),
  patch('dirt', [77, 57, 19, 11]),
  area('dirt', [31, 39], [36, 37.6], [40, 41], [39, 45], [31, 45]),
  area('dirt', [55, 27], [65, 27], [65, 35], [61, 33.6], [57, 31]),
  area('dirt', [42, 57], [54, 57], [54, 67], [42, 67]),
  area('water', [2.5, 59], [12, 58.6], [12.6, 65.6], [2.2, 66]),
  area('water', [44, 34], [46, 31.6], [50, 31.6], [52, 34], [52, 37], [50, 39.4], [46, 39.4], [44, 37]),
  road('street', 9, [0, 20], [96, 20]),
  road('street', 8, [0, 51], [96, 51]),
  road('street', 8, [25, 0], [25, 68]),
  road('street', 8, [71, 0], [71, 68]),
];

const habs = (): NewFeature[] => [
  building('flat', [0.4, 0.4, 8, 13], 'Hab Nine'),
  building('metal', [11.6, 0.4, 7.8, 6], 'Hab Nine'),
  building('slate', [13.6, 9.4, 5.8, 4], 'Stair tower'),
  building('metal', [76.6, 0.4, 19, 6], 'Ration hall'),
  building('flat', [76.6, 9.4, 5, 4], 'Guard post'),
  building('slate', [90, 9, 5.6, 4.4], 'Ration store'),
  building('slate', [0.4, 26.6, 8, 7], 'Tenement'),
  building('flat', [11.6, 26.6, 7.8, 6.4], 'Tenement'),
  building('metal', [0.4, 38.6, 6, 6.8], 'Tenement'),
  building('slate', [9.6, 39, 9.8, 6.4], 'Tenement'),
  building('flat', [30.6, 56.6, 11, 11], 'Hab Twelve'),
  building('slate', [54.6, 56.6, 10.8, 11], 'Hab Twelve'),
  building('metal', [44.6, 64, 7, 3.6], 'Boiler house'),
  building('metal', [14.6, 59, 4.8, 8.6], 'Filter house'),
  building('flat', [89.6, 60, 6, 7.6], 'Pump house'),
];

// biome-ignore format: one wall a line
const chapel = (): NewFeature[] => [
  ...wall('brick', 'm', [45, 12.6], [32, 12.6], [32, 8.6]),
  ...wall('brick', 'm', [32, 5], [32, 1.2], [64, 1.2], [64, 5]),
  ...wall('brick', 'm', [64, 8.6], [64, 12.6], [58, 12.6]),
  ...wall('brick', 'm', [50, 12.6], [54, 12.6]),
  ...props('rubble', [56, 11, 2.2], [37, 4, 2.6], [60.6, 4, 2.4], [42, 9.6, 1.6], [52, 3.4, 1.6]),
];

// biome-ignore format: one kind a line
const litter = (): NewFeature[] => [
  { ...prop('rock', [48, 35.5], 3.4), name: 'Fallen statue', height: 1.2 },
  ...wall('barrier', 'm', [33, 28], [39, 28]),
  ...wall('barrier', 'm', [57, 44], [63, 44]),
  ...wall('barrier', 'm', [4, 46.6], [14, 46.6]),
  ...props('rubble', [60, 29, 2.2], [35, 42, 2], [46.6, 58.4, 1.6]),
  ...props('barrels', [41, 27.6, 1.6], [55, 44, 1.6], [10, 11.6, 1.4], [1.6, 36, 1.6], [85, 8, 1.6], [87.6, 66, 2], [79, 43.6, 1.6]),
  ...props('tyres', [93, 36, 2], [78.6, 66, 2], [52.6, 62, 1.6]),
  ...props('scrap', [92.6, 29.4, 4.6], [92.6, 42.4, 4]),
  prop('container', [82, 28.6], 2.5, 6, 88),
  prop('container', [85, 43], 2.5, 6, 96),
  prop('container', [82.6, 65.4], 2.5, 5, 90),
  prop('wreck', [8, 16.4], 2, 4.2, 80),
  prop('wreck', [44, 16.2], 2, 4.2, 100),
  prop('wreck', [88, 53.6], 2, 4.2, 250),
  prop('wreck', [27.4, 62], 2, 4.2, 10),
  prop('wreck', [62.6, 37], 2, 4.2, 160),
  prop('wreck', [68.4, 5], 2, 4.2, 350),
  ...props('scrap', [32.6, 43.4, 3], [63.4, 28.6, 2.8], [22, 2.4, 3.2], [74, 65.6, 3.2], [1.8, 53.6, 3], [94, 16.6, 3.2]),
  smoke([9, 15], 2.6), smoke([49, 65], 3), smoke([93, 60], 3.2), smoke([67, 3.4], 2.4),
];

const SIZE = { width: 96, height: 68 };

export function habBlockMap(): { scene: Scene; features: Feature[] } {
  const start = { centre: { x: 25.5, y: 50.5 }, length: 18, width: 9, heading: 0, speed: 0 };
  return {
    scene: { name: 'Hab Block', grid: 'square', scale: 'm', ...SIZE, ground: 'scrub', seed: 41, start },
    features: numbered(withLamps([...ground(), ...habs(), ...chapel(), ...litter(), ...zones()], SIZE)),
  };
}
