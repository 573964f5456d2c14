import type { Art, Template } from '../kit';
import { AT_REST, FRESH_TURN, type Pedestrian, type Sheet, UNDAMAGED, type Vehicle } from './sheet';
import { GUNS, equipmentOf as gear, weaponOf as mount } from './sheet/parts';
import { personOf } from './sheet/person';
import { flies, type TypeId } from './sheet/types';

const FRESH = { modifiers: [], state: AT_REST, turn: FRESH_TURN };

function vehicle(type: TypeId, tonnage: number, more: Partial<Vehicle>): Vehicle {
  const hull = { baseSegments: 4, baseHull: 40, baseEqp: 30, extraSlots: 0, budget: 0, networked: false };
  const empty = { equipment: [], weapons: [], crew: [personOf('Pilot')], damage: UNDAMAGED };
  const state = { ...AT_REST, flight: flies(type) ? 'flying' : 'landed' } as const;
  return { kind: 'vehicle', model: '', type, tonnage, ...hull, ...empty, ...FRESH, state, ...more };
}

function figure(name: string, more: Partial<Pedestrian>): Pedestrian {
  const crew = [personOf(name, { vigour: 6, gunnery: 3, piloting: 2 })];
  return { kind: 'figure', model: '', speed: 3, defence: 2, pervadeRange: 0, crew, weapons: [], ...FRESH, ...more };
}

const passenger = (name: string, segment: number): Vehicle['crew'][number] =>
  personOf(name, { active: false, segment });

// biome-ignore format: one list a line
const DESIGNS = {
  lancer: ['Lancer', 'A quick 20 t mech with a blade and jump jets', 'mech', vehicle('moa', 20, {
    equipment: [gear('Cockpit', 1), gear('Arms', 1), gear('Legs', 2), gear('Jump jets', 2)],
    weapons: [mount('Autocannon', 1), mount('Breaker blade', 2)],
    crew: [personOf('Pilot', { melee: 4 })],
  })],
  warden: ['Warden', 'A 30 t mech with two weapon groups', 'mech', vehicle('moa', 30, {
    equipment: [gear('Cockpit', 1), gear('Arms', 2), gear('Fire control', 3), gear('Legs', 4)],
    weapons: [mount('Cannon', 2, 1), mount('Rocket pod', 3, 2)],
  })],
  wraith: ['Wraith', 'A 20 t mech that locks its enemies’ controls', 'walker', vehicle('moa', 20, {
    equipment: [gear('Cockpit', 1), gear('Intrusion suite', 1), gear('Legs', 2), gear('Decoys', 2)],
    weapons: [mount('Pulse laser', 1), mount('Autocannon', 2)],
    crew: [personOf('Pilot', { wits: 4, systems: 4 })],
  })],
  bombard: ['Bombard', 'A 40 t tank with a siege gun and a crew of two', 'tank', vehicle('afv', 40, {
    extraSlots: 1,
    equipment: [gear('Crew cabin', 1), gear('Fire control', 2), gear('Tracks', 3)],
    weapons: [mount('Siege gun', 2, 1), mount('Autocannon', 4, 2), mount('Rocket pod', 4, 2), mount('Machine gun', 1, 2)],
    crew: [personOf('Driver', { gunnery: 2 }), personOf('Gunner', { gunnery: 3, piloting: 2 })],
  })],
  ferry: ['Ferry', 'A 30 t hover carrier with repair drones', 'carrier', vehicle('afv', 30, {
    networked: true,
    equipment: [gear('Crew cabin', 1), gear('Repair drones', 2), gear('Passenger bay', 3), gear('Hover skirt', 4)],
    weapons: [mount('Autocannon', 2), mount('Pulse laser', 2)],
    crew: [personOf('Driver'), personOf('Gunner'), passenger('Medic', 3)],
  })],
  kestrel: ['Kestrel', 'A 20 t strike aircraft', 'flyer', vehicle('craft', 20, {
    equipment: [gear('Cockpit', 1), gear('Jet engine', 2)],
    weapons: [mount('Autocannon', 1), mount('Rocket pod', 2)],
  })],
  heron: ['Heron', 'A 30 t gunship that lands anywhere, with a torpedo', 'skimmer', vehicle('craft', 30, {
    equipment: [gear('Crew cabin', 1), gear('Fire control', 2), gear('Lift fans', 3), gear('Jet engine', 4)],
    weapons: [mount('Pulse laser', 1, 1), mount('Torpedo', 2, 2)],
    crew: [personOf('Pilot'), personOf('Gunner')],
  })],
  runabout: ['Runabout', 'An unarmed 3 t car', 'buggy', vehicle('personal', 3, {
    equipment: [gear('Cockpit'), gear('Wheels'), gear('Cargo rack')],
    crew: [personOf('Driver'), passenger('Passenger', 1)],
  })],
  corvette: ['Corvette', 'A 3,000 t vessel, for a fight in space', 'vessel', vehicle('vessel', 3000, {
    equipment: [gear('Bridge', 1), gear('Fire control', 2), gear('Workshop', 3), gear('Fusion drive', 4)],
    weapons: [mount('Cannon', 2, 1), mount('Pulse laser', 3, 2)],
    crew: [personOf('Helm'), personOf('Gunner'), passenger('Engineer', 3)],
  })],
  dreadnought: ['Dreadnought', 'A 30,000 t heavy vessel, for a fight in space', 'warship', vehicle('heavy', 30000, {
    equipment: [gear('Bridge', 1), gear('Gun deck', 2), gear('Gun deck', 3), gear('Sensor deck', 1), gear('Fusion drive', 4)],
    weapons: [mount('Beam lance', 2, 1), mount('Beam lance', 3, 2), mount('Pulse laser', 4, 3)],
    crew: [personOf('Helm'), personOf('Gunner'), personOf('Captain'), passenger('Deck chief', 2)],
  })],
  outpost: ['Outpost', 'A Base, which only Capital weapons harm', 'base', vehicle('base', 40, {
    equipment: [gear('Signals room', 1), gear('Quarters', 2), gear('Workshop', 3)],
    crew: [passenger('Commander', 1), passenger('Engineer', 3)],
  })],
  trooper: ['Trooper', 'On foot, with a rifle and a rocket launcher', 'figure', figure('Trooper', {
    weapons: [GUNS.rifle, GUNS.launcher, GUNS.knife],
  })],
  infiltrator: ['Infiltrator', 'On foot, and able to pervade', 'figure', figure('Infiltrator', {
    pervadeRange: 6,
    weapons: [GUNS.rifle],
  })],
} satisfies Record<string, [name: string, description: string, Art, Sheet]>;

export type TemplateId = keyof typeof DESIGNS;

export function templateOf(id: TemplateId): Template & { sheet: Sheet } {
  const [name, description, art, sheet] = DESIGNS[id];
  return { id, name, description, art, sheet: JSON.parse(JSON.stringify({ ...sheet, model: name })) };
}

export const TEMPLATES = (Object.keys(DESIGNS) as TemplateId[]).map(templateOf);
