import { plural } from '../../kit';
import {
  berthsOf,
  costOf,
  crewLimitOf,
  designOf,
  eqpUsed,
  fitted,
  groupsOf,
  hullForASlot,
  partsOf,
  slotsUsed,
} from './design';
import { type Equipment, MADE_FOR_LABELS, type Part, type Weapon } from './parts';
import type { Vehicle } from './shape';
import { aType, flies, hasLimbs, isVessel, TYPES, withCommas } from './types';

/** Ruling: a critical picks a part with a d6, so a segment holds no more than this. */
const PARTS_A_SEGMENT = 6;

type Breach = [path: PropertyKey[], reason: string];
type Check = [path: PropertyKey[], reason: string | false];

/** Every rule of construction that a design breaks, with the field to blame. */
export function breachesIn(vehicle: Vehicle): Breach[] {
  const checks: Check[] = [
    ...hullChecks(vehicle),
    ...vehicle.equipment.flatMap((each, index) => within('equipment', index, equipmentChecks(vehicle, each))),
    ...vehicle.weapons.flatMap((each, index) => within('weapons', index, weaponChecks(vehicle, each))),
    ...loadChecks(vehicle),
    ...crewChecks(vehicle),
  ];
  return checks.filter((check): check is Breach => check[1] !== false);
}

const within = (list: string, index: number, checks: Check[]): Check[] =>
  checks.map(([path, reason]) => [[list, index, ...path], reason]);

const isArmed = ({ type }: Vehicle): boolean => type !== 'personal' && type !== 'base';

// biome-ignore format: one rule a line
function hullChecks(vehicle: Vehicle): Check[] {
  const { type, tonnage, extraSlots, damage } = vehicle;
  const [least, most] = TYPES[type].tonnes;
  // Everything else about the hull is read from the tonnage.
  if (tonnage < least || tonnage > most)
    return [[['tonnage'], `${aType(type)} weighs ${withCommas(least)} to ${withCommas(most)} tonnes`]];
  const { segments, hull } = designOf(vehicle);
  return [
    [['extraSlots'], extraSlots > 0 && !isArmed(vehicle) && `${aType(type)} cannot mount weapons`],
    [['extraSlots'], hull < 1 && `at ${hullForASlot(vehicle)} Hull Points each, they leave the segments none`],
    ...Object.entries(damage).map(([key, lost], index): Check => [
      ['damage', key],
      index < segments ? lost > Math.max(0, hull) && `it has only ${plural(hull, 'Hull Point')}` : lost > 0 && 'there is no such segment',
    ]),
  ];
}

const hasLegalTonnage = ({ type, tonnage }: Vehicle): boolean =>
  tonnage >= TYPES[type].tonnes[0] && tonnage <= TYPES[type].tonnes[1];

// biome-ignore format: one rule a line
function partChecks(vehicle: Vehicle, { name, segment, madeFor }: Part): Check[] {
  const { segments } = designOf(vehicle);
  const astray = hasLegalTonnage(vehicle) && segment > segments;
  return [
    [['segment'], astray && `${name} is in segment ${segment}, but the hull has ${plural(segments, 'segment')}`],
    [[], TYPES[vehicle.type].bars.includes(madeFor) && `${aType(vehicle.type)} cannot use ${MADE_FOR_LABELS[madeFor]} equipment (${name})`],
  ];
}

// biome-ignore format: one rule a line
function equipmentChecks(vehicle: Vehicle, equipment: Equipment): Check[] {
  const { type } = vehicle;
  const { name, kind } = equipment;
  const takesAnyRoom = type === 'base' || type === 'personal';
  return [
    ...partChecks(vehicle, equipment),
    [[], type === 'base' && kind !== 'room' && `a Base takes only rooms, as its facilities (${name})`],
    [[], kind === 'room' && !isVessel(type) && !takesAnyRoom && `${aType(type)} cannot have rooms (${name})`],
    [[], kind === 'deck' && type !== 'heavy' && !takesAnyRoom && `${aType(type)} cannot have decks (${name})`],
  ];
}

// biome-ignore format: one rule a line
function weaponChecks(vehicle: Vehicle, weapon: Weapon): Check[] {
  const { name, melee, group } = weapon;
  if (!isArmed(vehicle)) return [[[], `${aType(vehicle.type)} cannot mount weapons (${name})`]];
  const groups = groupsOf(vehicle);
  return [
    ...partChecks(vehicle, weapon),
    [[], melee && !hasLimbs(vehicle.type) && `${aType(vehicle.type)} cannot fight in melee (${name})`],
    [['group'], melee && group > 0 && `${name} is a melee weapon, and cannot be grouped`],
    [['group'], !melee && group < 1 && `${name} is a ranged weapon, and needs a group`],
    [['group'], !melee && group > groups && `${name} is in group ${group}, but there ${groups > 1 ? `are ${groups} groups` : 'is 1 group'}. Fire control adds one`],
  ];
}

// biome-ignore format: one rule a line
function loadChecks(vehicle: Vehicle): Check[] {
  const { type, budget } = vehicle;
  const { eqp, slots } = designOf(vehicle);
  const sized = hasLegalTonnage(vehicle);
  const cost = costOf(vehicle);
  return [
    [['equipment'], type !== 'base' && fitted(vehicle, 'control').length === 0 && 'it cannot be piloted without a control surface'],
    [['equipment'], flies(type) && fitted(vehicle, 'engine').length === 0 && `${aType(type)} needs an engine`],
    [['equipment'], sized && eqpUsed(vehicle) > eqp && `it takes ${eqpUsed(vehicle)} EQP, and the pool is ${eqp}`],
    [['weapons'], sized && isArmed(vehicle) && slotsUsed(vehicle) > slots && `they take ${plural(slotsUsed(vehicle), 'slot')}, and it has ${slots}`],
    [['budget'], budget > 0 && cost > budget && `the design costs ${withCommas(cost)}, which is ${withCommas(cost - budget)} too much`],
    ...[1, 2, 3, 4, 5, 6].map((segment): Check => {
      const count = partsOf(vehicle).filter((part) => part.segment === segment).length;
      return [['equipment'], count > PARTS_A_SEGMENT && `segment ${segment} holds ${count} parts, and has room for ${PARTS_A_SEGMENT}`];
    }),
  ];
}

function whyNoMoreCrew(vehicle: Vehicle): string {
  const { type } = vehicle;
  if (type === 'base') return 'a Base has no control surface, so nobody in it is active crew';
  if ((type === 'moa' || type === 'personal') && crewLimitOf(vehicle) > 0)
    return `${aType(type)} has only 1 active crew`;
  return `its control surfaces hold ${crewLimitOf(vehicle)} active crew`;
}

// biome-ignore format: one rule a line
function crewChecks(vehicle: Vehicle): Check[] {
  const { crew, type } = vehicle;
  const berths = berthsOf(vehicle);
  const unseated = crew.filter(({ active }, member) => !active && !berths[member]);
  const { segments } = designOf(vehicle);
  return [
    [['crew'], crew.filter(({ active }) => active).length > crewLimitOf(vehicle) && whyNoMoreCrew(vehicle)],
    ...unseated.slice(TYPES[type].passengers).map((person): Check =>
      [['crew', crew.indexOf(person)], `${person.name} has no passenger seat in segment ${person.segment}`]),
    ...crew.map(({ active, segment, name }, member): Check =>
      [['crew', member, 'segment'], !active && hasLegalTonnage(vehicle) && segment > segments && `${name} is in a segment that the hull does not have`]),
  ];
}
