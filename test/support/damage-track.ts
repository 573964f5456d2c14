import { GRIDS } from '../../src/geometry/grid';
import { damageTrack } from '../../src/rules/damage-track';
import { templateOf } from '../../src/rules/damage-track/templates';
import { numbered } from '../../src/world/scenery';
import { merge, TestTable } from './table';

/**
 * A fight with typed dice, in which units act in the order given and the first is the party's.
 * Each is `[id, template, cells north of the middle, changes to its sheet, facing]`.
 */
export function fight(units, { grid = 'square', scale = 'm', scenery = [] } = {}) {
  const scene = { name: 'Test', grid, scale, width: 400, height: 400, ground: 'grass', seed: 0 };
  const placements = units.map(([id, kind, north = 0, changes = {}, facing = 0], place) => {
    const template = templateOf(kind);
    merge(template.sheet, { turn: { initiative: 100 - place }, ...changes });
    const at = { ...GRIDS[grid].centre({ q: 200, r: 200 - north }), heading: GRIDS[grid].directions[facing].degrees };
    return { id, name: id, template, side: place === 0 ? 'party' : 'foe', colour: 'sky', at };
  });
  const build = () => ({ scene, features: numbered(scenery), units: placements });
  return new TestTable(damageTrack, { build }).typeDice();
}

export const sheetOf = (game, id) => game.unit(id).sheet;

export const cardOf = (game, id) => damageTrack.card(game.state, game.unit(id));

export const deal = (game, id, type, levels) => game.act(id, 'deal-damage', { kind: 'form', values: { type, levels } });

export const fire = (game, id, target, weapon = 0) =>
  game.act(id, 'attack', { kind: 'target', target: `${weapon} ${target}` });

export const targetOf = (game, id, target, weapon = 0) =>
  game.offer(id, 'attack').input.targets.find((each) => each.id === `${weapon} ${target}`);

/** Disables the system with this number, as the GM would. */
export const lose = (game, id, index, list = 'systems') =>
  game.run({ type: 'edit', subject: { kind: 'sheet', id }, path: [list, index, 'lost'], value: true });

export function previewOf(game, id, offer, gait, steps) {
  const { choice } = game.moveCommand(id, offer, gait, steps);
  return damageTrack.previewMove(game.state, game.unit(id), game.offer(id, offer), choice, null);
}
