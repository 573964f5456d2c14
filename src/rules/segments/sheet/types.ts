// The seven types of vehicle, and the table of tonnage.

export const TYPE_IDS = ['personal', 'afv', 'moa', 'craft', 'vessel', 'heavy', 'base'] as const;
export type TypeId = (typeof TYPE_IDS)[number];

export const MADE_FOR = ['any', 'moa', 'afv', 'craft', 'vessel'] as const;
export type MadeFor = (typeof MADE_FOR)[number];

export interface VehicleType {
  name: string;
  tonnes: [least: number, most: number];
  /** Its tonnage is divided by this before the table is read. */
  divisor: number;
  costTimes: number;
  passengers: number;
  speed: number;
  /** The equipment that it cannot use. */
  bars: MadeFor[];
}

// biome-ignore format: a table
export const TYPES: Record<TypeId, VehicleType> = {
  personal: { name: 'Personal Vehicle',          tonnes: [1, 5],         divisor: 1,    costTimes: 1,    passengers: 3,    speed: 6,  bars: [] },
  afv:      { name: 'Armoured Fighting Vehicle', tonnes: [10, 50],       divisor: 1,    costTimes: 1,    passengers: 0,    speed: 6,  bars: ['moa', 'craft'] },
  moa:      { name: 'Mobile Ordinance Armour',   tonnes: [10, 50],       divisor: 1,    costTimes: 2,    passengers: 0,    speed: 6,  bars: ['afv', 'craft', 'vessel'] },
  craft:    { name: 'Aerospace Craft',           tonnes: [10, 30],       divisor: 1,    costTimes: 100,  passengers: 0,    speed: 10, bars: ['moa', 'afv'] },
  vessel:   { name: 'Aerospace Vessel',          tonnes: [1000, 5000],   divisor: 100,  costTimes: 100,  passengers: 10,   speed: 6,  bars: ['moa'] },
  heavy:    { name: 'Heavy Aerospace Vessel',    tonnes: [10000, 50000], divisor: 1000, costTimes: 1000, passengers: 100,  speed: 6,  bars: [] },
  base:     { name: 'Base',                      tonnes: [1, Infinity],  divisor: 1e6,  costTimes: 1e6,  passengers: 1000, speed: 0,  bars: [] },
};

export interface WeightClass {
  tonnes: number;
  segments: number;
  resilience: number;
  speed: number;
  defence: number;
}

// biome-ignore format: a table
const WEIGHT_CLASSES: WeightClass[] = [
  { tonnes: 1,  segments: 1, resilience: 6,  speed: 12, defence: 3 },
  { tonnes: 5,  segments: 1, resilience: 7,  speed: 8,  defence: 3 },
  { tonnes: 10, segments: 2, resilience: 8,  speed: 3,  defence: 2 },
  { tonnes: 20, segments: 2, resilience: 10, speed: 1,  defence: 1 },
  { tonnes: 30, segments: 4, resilience: 12, speed: 0,  defence: 0 },
  { tonnes: 40, segments: 4, resilience: 14, speed: -1, defence: -1 },
  { tonnes: 50, segments: 6, resilience: 16, speed: -2, defence: -2 },
];

/** Ruling: a tonnage between two rows uses the lower. */
export const weightClassOf = (rated: number): WeightClass =>
  WEIGHT_CLASSES.findLast(({ tonnes }) => tonnes <= Math.max(1, rated)) as WeightClass;

export type Build = TypeId | 'figure';

export const isVessel = (type: Build): boolean => type === 'vessel' || type === 'heavy';
export const flies = (type: Build): boolean => type === 'craft' || isVessel(type);
/** Only Capital weapons harm it. */
export const isCapital = (type: Build): boolean => isVessel(type) || type === 'base';
/** It may melee, grapple, toss, trip, riposte, take down and vault. Anything else fails every grapple test. */
export const hasLimbs = (type: Build): boolean => type === 'moa' || type === 'figure';

const SHORT_NAMES: Partial<Record<TypeId, string>> = { afv: 'AFV', moa: 'MOA', heavy: 'Heavy Vessel' };

export const shortName = (type: TypeId): string => SHORT_NAMES[type] ?? TYPES[type].name;

/** Such as "an Aerospace Craft". */
export const aType = (type: TypeId, name = TYPES[type].name): string => `${name.startsWith('A') ? 'an' : 'a'} ${name}`;

export const withCommas = (amount: number): string => String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
