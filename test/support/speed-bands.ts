import { GRIDS } from '../../src/geometry/grid';
import { speedBands } from '../../src/rules/speed-bands';
import { templateOf } from '../../src/rules/speed-bands/templates';
import { merge, TestTable } from './table';

/**
 * A fight on open ground. Units act in the order given, and the first is the party's.
 * Each is `{ id, template, q, r, facing, side, sheet }`, with `sheet` laid over the template's.
 */
export function fight({ grid = 'square', scale = 'dm', features = [], units, seed = 1, size = 400 }) {
  const scene = { name: 'Test', grid, scale, width: size, height: size, ground: 'grass', seed: 0 };
  const placements = units.map(
    ({ id, template: kind = 'tank', q = 100, r = 100, facing = 0, side, sheet = {} }, place) => {
      const template = templateOf(kind);
      merge(template.sheet, { turn: { initiative: 100 - place } });
      merge(template.sheet, sheet);
      const at = { ...GRIDS[grid].centre({ q, r }), heading: GRIDS[grid].directions[facing].degrees };
      return { id, name: id, template, side: side ?? (place === 0 ? 'party' : 'foe'), colour: 'sky', at };
    },
  );
  return new TestTable(speedBands, { build: () => ({ scene, features, units: placements }) }, seed);
}

export const at = (band, distance, run = 0) => ({ motion: { band, distance, run } });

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
