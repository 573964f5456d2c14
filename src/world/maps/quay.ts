import { chanceOf } from '../../geometry/chance';
import { type GeneratedMap, mapIn, type Style } from '../generate/map';
import { quayside } from '../generate/quayside';
import type { Measure } from '../measure';

const NAMING = { epithets: ['Lantern'], endings: ['Quay'], onRoad: ['Road', 'Gate'], offRoad: ['Wharf', 'Reach'] };
const DOCKS: Style = { layOut: quayside, ground: 'scrub', land: 'docks', ...NAMING };
const SEED = 4;

/** A road comes in from the west, and a ship lies at the far end of the quay. */
export const quayMap = (measure: Measure): GeneratedMap =>
  mapIn(DOCKS, chanceOf(SEED), { seed: SEED, grid: 'pointy-hex', scale: 'dm', measure, width: 48, height: 30 });
