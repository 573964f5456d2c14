import { chaseOpening } from '../../src/chase/setup';
import { roadChase } from '../../src/rules/road-chase';
import { templateOf } from '../../src/rules/road-chase/templates';

const box = (left, top, right, bottom) => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

export function rider(id, side, x, y, speed = 0, kind = side === 'party' ? 'scout' : 'raider') {
  const template = templateOf(kind);
  if (template.sheet.vehicle) template.sheet.vehicle.speed = speed;
  return { id, name: id, template, side, colour: 'sky', at: { x, y, heading: 90 } };
}

/** Open ground, 80 hexes by 40, with a start area well inside its west edge. */
export const field = (name, changes = {}, scene = {}) => ({
  scene: {
    ...{ name, grid: 'pointy-hex', scale: 'dm', width: 80, height: 40, ground: 'grass', seed: 1 },
    start: { centre: { x: 24, y: 20.8 }, length: 12, width: 7, heading: 90, speed: 0 },
    ...scene,
  },
  features: [],
  units: [],
  ...changes,
});

export const road = (name, units = [], route = {}) =>
  chaseOpening(name, { direction: 'east', length: 2, pitch: 20, guided: true, seed: null, ...route }, units);

export const GATE = { id: 'gate', name: 'East gate', outline: box(60, 0, 70, 40), hidden: false };

const feat = { kind: 'survives', round: 4 };
const LAST_OUT = {
  id: 'last',
  side: 'party',
  result: 'wins',
  who: { kind: 'side', id: 'party' },
  all: false,
  feat,
  secret: false,
};

export const docks = (changes = {}) =>
  field('Docks', {
    units: [rider('guard', 'foe', 70, 4)],
    script: { groups: [], goals: [LAST_OUT], events: [] },
    ...changes,
  });

/** A yard whose gate leads onto a road, which ends at the docks. */
export const getaway = (units, changes = {}) =>
  field('Yard', {
    units,
    areas: [GATE],
    exit: { kind: 'area', id: GATE.id },
    next: { ...road('Coast road'), next: docks() },
    ...changes,
  });

export const withStarter = (opening, ruleset = roadChase) => ({
  ...ruleset,
  starters: [{ id: 'linked', title: 'Linked', blurb: '', build: () => opening }],
});
