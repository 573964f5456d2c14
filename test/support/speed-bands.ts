import { GRIDS } from '../../src/geometry/grid';
import { speedBands } from '../../src/rules/speed-bands';
import { PASSENGER } from '../../src/rules/speed-bands/sheet/person';
import { PLAIN_HARDPOINT, PLAIN_WEAPON } from '../../src/rules/speed-bands/sheet/weapon';
import { templateOf } from '../../src/rules/speed-bands/templates';
import { TestTable } from './table';

/** A copy with changes laid over it. An array replaces a list, and `{ 1: … }` changes one of its entries. */
export function laid(base, changes) {
  if (!(base instanceof Object) || !(changes instanceof Object) || Array.isArray(changes))
    return structuredClone(changes);
  const copy = structuredClone(base);
  for (const [key, value] of Object.entries(changes)) copy[key] = laid(copy[key], value);
  return copy;
}

/**
 * A fight on open ground. Units act in the order given, and the first is the party's.
 * Each is `{ id, template, q, r, facing, side, sheet }`, with `sheet` laid over the template's.
 */
export function fight({ grid = 'square', scale = 'dm', features = [], units, seed = 1, size = 400 }) {
  const scene = { name: 'Test', grid, scale, width: size, height: size, ground: 'grass', seed: 0 };
  const placements = units.map(
    ({ id, template: kind = 'tank', q = 100, r = 100, facing = 0, side, sheet = {} }, place) => {
      const template = templateOf(kind);
      template.sheet = laid(laid(template.sheet, { turn: { initiative: 100 - place } }), sheet);
      const at = { ...GRIDS[grid].centre({ q, r }), heading: GRIDS[grid].directions[facing].degrees };
      return { id, name: id, template, side: side ?? (place === 0 ? 'party' : 'foe'), colour: 'sky', at };
    },
  );
  return new TestTable(speedBands, { build: () => ({ scene, features, units: placements }) }, seed);
}

export const at = (band, distance, run = 0) => ({ motion: { band, distance, run } });

/** Someone with 35 in everything, 4 armour, 12 Wounds and +0 in every skill. `posts` is as in 'operator gunner'. */
export function person(name, posts = '', changes = {}) {
  const held = Object.fromEntries(posts.split(' ').flatMap((post) => (post ? [[post, true]] : [])));
  const skills = Object.fromEntries(Object.keys(PASSENGER.skills).map((skill) => [skill, 0]));
  return laid(laid(PASSENGER, { name, posts: held, skills }), changes);
}

/** 1d10+4 at 80 m, unless changed. */
export const gun = (changes = {}) => ({ ...PLAIN_WEAPON, loaded: changes.clip ?? 0, ...changes });

export function mount(mounting, weapon = {}, { double = false, ...changes } = {}) {
  const fitted = gun(weapon);
  const configurations = [{ design: fitted.design, class: fitted.class, double }];
  return laid(PLAIN_HARDPOINT, { name: fitted.name, mounting, weapon: fitted, configurations, ...changes });
}

/** `way` is as in '1.mount0:standard', and `member` is one of the target's exposed crew. */
export const attack = (game, unit, way, target, member = '-') =>
  game.act(unit, 'attack', { kind: 'target', target: `${way} ${member} ${target}` });

export const targetIn = (game, unit, way, target, member = '-') =>
  game.offer(unit, 'attack').input.targets.find(({ id }) => id === `${way} ${member} ${target}`);

/** The GM's edit of a sheet, by a path such as 'crew.0.lost'. */
export function set(game, id, path, value) {
  const keys = path.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  return game.run({ type: 'edit', subject: { kind: 'sheet', id }, path: keys, value });
}

export const optionsOf = (game) => game.prompt.question.options.map(({ id }) => id);

export const sheetOf = (game, id) => game.unit(id).sheet;

/** One value for each person aboard. */
export const crewOf = (game, id, read) => sheetOf(game, id).crew.map(read);

export const aloft = (game, id, altitude) => game.edit(id, 'altitude', altitude, 'profile');

/** Ends turns until it is this unit's again. */
export function untilTurnOf(game, id) {
  do game.act(game.state.fight.active, 'end-turn');
  while (game.state.fight.active !== id && !game.prompt);
  return game;
}

/**
 * A gun that deals exactly its 1d10, at 'target' 10 dm to the north, which shows it its rear and never Jinks. That is
 * Size 4 with no armour or Toughness Bonus, and a Driver and a Gunner aboard. A standard shot at it when Stationary needs 75.
 */
export function range({ weapon = {}, shooter = {}, target = {}, where = {}, others = [], ...options } = {}) {
  const hardpoints = [mount('turret', { bonus: 0, range: 200, ...weapon })];
  const bare = {
    size: 4,
    integrity: 50,
    armour: { front: 0, left: 0, right: 0, rear: 0 },
    characteristics: { toughness: '5' },
    crew: [person('Driver', 'operator commander'), person('Gunner', 'gunner')],
    hardpoints: [],
  };
  const units = [
    { id: 'gun', sheet: laid({ crew: [person('Driver', 'operator')], hardpoints }, shooter) },
    { id: 'target', r: 90, ...where, sheet: laid(bare, target) },
    ...others,
  ];
  return fight({ ...options, units })
    .run({ type: 'reactions', unit: 'target', reactions: 'never' })
    .typeDice();
}

/** Fires the gun of a `range`, and hits. */
export const hit = (game, mode = 'standard') => attack(game, 'gun', `0.mount0:${mode}`, 'target').roll(1);

/** A called shot that takes the target of a `range` to a row of a location's critical table, with a damage roll of 1. */
export function critical(location, row, { target = {}, altitude = 0, ...options } = {}) {
  const game = range({ ...options, target: laid({ lost: 50, critical: row - 1 }, target) });
  for (const id of altitude > 0 ? ['gun', 'target'] : []) aloft(game, id, altitude);
  return hit(game, location).roll(1);
}

export function wall(from, to, material = {}, thickness = 0.1) {
  return {
    id: 'wall',
    kind: 'wall',
    name: 'Wall',
    style: 'brick',
    from: { x: from[0], y: from[1] },
    to: { x: to[0], y: to[1] },
    thickness,
    material: { size: 6, armour: 10, toughness: 4, integrity: 10, damage: 0, ...material },
  };
}
