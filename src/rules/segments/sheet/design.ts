import { sum } from '../../kit';
import { type Equipment, type Kind, type Part, useOf } from './parts';
import type { Sheet, Vehicle } from './shape';
import { TYPES, weightClassOf } from './types';

// The numbers that follow from a design.

const TONNES_A_SLOT = 10;
const PERSONAL_EQP = 5;
const HEAVY_SLOTS = 4;
const HEAVY_RESILIENCE = 2;
const JET_SPEED = 20;
/** Ruling: the rules give the multipliers of cost, but nothing to multiply. */
const COST_A_TONNE = 100;

/** The tonnage that the table is read with. Ruling: for a Base, that is its Hull Points. */
export const ratedTonnage = ({ type, tonnage, baseHull }: Vehicle): number =>
  type === 'base' ? baseHull : Math.floor(tonnage / TYPES[type].divisor);

export const hullForASlot = ({ type }: Vehicle): number => (type === 'afv' ? 3 : 4);

export interface Design {
  segments: number;
  /** In each segment. */
  hull: number;
  resilience: number;
  defence: number;
  eqp: number;
  slots: number;
}

export function designOf(vehicle: Vehicle): Design {
  const { type, extraSlots } = vehicle;
  const rated = ratedTonnage(vehicle);
  const { segments, resilience, defence } = weightClassOf(rated);
  if (type === 'base')
    return { segments: vehicle.baseSegments, hull: rated, resilience, defence: 0, eqp: vehicle.baseEqp, slots: 0 };
  if (type === 'personal') return { segments: 1, hull: rated, resilience, defence, eqp: PERSONAL_EQP, slots: 0 };
  return {
    segments,
    hull: rated - extraSlots * hullForASlot(vehicle),
    resilience: resilience + (type === 'heavy' ? HEAVY_RESILIENCE : 0),
    defence,
    eqp: rated,
    slots: Math.floor(rated / TONNES_A_SLOT) + extraSlots + (type === 'heavy' ? HEAVY_SLOTS : 0),
  };
}

/** In the order that a critical counts them. */
export const partsOf = ({ equipment, weapons }: Vehicle): Part[] => [...equipment, ...weapons];

export const eqpUsed = (vehicle: Vehicle): number => sum(partsOf(vehicle).map(({ eqp }) => eqp));
export const slotsUsed = ({ weapons }: Vehicle): number => sum(weapons.map(({ size }) => size));

export const costOf = (vehicle: Vehicle): number =>
  (COST_A_TONNE * ratedTonnage(vehicle) + sum(partsOf(vehicle).map(({ cost }) => cost))) *
  TYPES[vehicle.type].costTimes;

export const upkeepOf = (vehicle: Vehicle, percent: number): number =>
  Math.round((costOf(vehicle) * percent) / 100 / (vehicle.type === 'afv' ? 2 : 1));

export const fitted = (sheet: Sheet, ...uses: Kind[]): Equipment[] =>
  sheet.kind === 'figure' ? [] : sheet.equipment.filter((each) => uses.includes(useOf(each)));

export const working = (sheet: Sheet, ...uses: Kind[]): Equipment[] =>
  fitted(sheet, ...uses).filter(({ destroyed, locked }) => !destroyed && !locked);

export const groupsOf = (vehicle: Vehicle): number => 1 + fitted(vehicle, 'group').length;

export function crewLimitOf(vehicle: Vehicle): number {
  const seats = sum(fitted(vehicle, 'control').map(({ holds }) => holds));
  return vehicle.type === 'moa' || vehicle.type === 'personal' ? Math.min(1, seats) : seats;
}

const carriesPassengers = ({ kind }: Equipment): boolean => ['seats', 'room', 'deck'].includes(kind);

export const passengerLimitOf = ({ type, equipment }: Vehicle): number =>
  TYPES[type].passengers + sum(equipment.filter(carriesPassengers).map(({ holds }) => holds));

/** In hexes. Of several drives, the best that still works counts. */
export function moveOf(sheet: Sheet, jet = sheet.state.jet): number {
  if (sheet.kind === 'figure') return sheet.speed;
  if (sheet.type === 'base') return 0;
  const drive = Math.max(0, ...working(sheet, 'drive', 'engine').map(({ rating }) => rating));
  return (jet ? JET_SPEED : TYPES[sheet.type].speed) + weightClassOf(ratedTonnage(sheet)).speed + drive;
}

/** Its move, or less if something has slowed it. */
export const moveNow = (sheet: Sheet): number => Math.min(moveOf(sheet), sheet.state.slowedTo ?? Infinity);

/** The Hull Points left in each segment. */
export function hullLeft(vehicle: Vehicle): number[] {
  const { segments, hull } = designOf(vehicle);
  return Array.from({ length: segments }, (_, index) => hull - (vehicle.damage[`s${index + 1}`] ?? 0));
}

/** The equipment that each person is in. A passenger with none has one of the seats that the type starts with. */
export function berthsOf({ crew, equipment }: Vehicle): (Equipment | undefined)[] {
  const room = equipment.map(({ holds }) => holds);
  return crew.map(({ active, segment, berth }) => {
    const suits = (each: Equipment): boolean =>
      active ? each.kind === 'control' : carriesPassengers(each) && each.segment === segment;
    const free = equipment.flatMap((each, at) => (suits(each) && (room[at] ?? 0) > 0 ? at : []));
    const index = free.find((at) => at === berth) ?? free[0] ?? -1;
    if (index >= 0) room[index] = (room[index] ?? 0) - 1;
    return equipment[index];
  });
}
