import { problemOf } from '../../src/engine/space/move';
import { GRIDS } from '../../src/geometry/grid';
import { NO_CONSTRAINTS } from '../../src/movement/plan';
import { Planner } from '../../src/movement/planner';
import { anyGame } from '../../src/rules/any-game';
import { numbered } from '../../src/world/scenery';
import { merge, TestTable } from './table';

export const FIVE_FEET = { length: 5, unit: 'feet', diagonal: 1 };
export const MIDDLE = 200;

/** It goes 60 feet a turn, gains 20, brakes 10 and needs 15 before it turns. It is 10 feet by 5, with 50 hit points. */
export function wagon(changes = {}) {
  const template = structuredClone(anyGame.templates[0]);
  const handling = { topSpeed: 60, acceleration: 20, braking: 10, run: 15, reverse: 0, sharpestTurn: 45, length: 10 };
  const tracks = [{ name: 'Hit points', max: 50, lost: 0 }];
  merge(template.sheet, { ...handling, width: 5, keepsMoving: true, tracks, ...changes });
  return template;
}

export const playing = (house) => ({ ...anyGame, houseOn: () => ({ ...anyGame.defaultHouse, ...house }) });

/**
 * A fight of Any game with typed dice, in which wagons act in the order given and the first is the party's.
 * Each is `[id, changes to its sheet, cells north of the middle, facing, cells east]`.
 */
export function wagons(units, { grid = 'square', measure = FIVE_FEET, scenery = [], house = {} } = {}) {
  const scene = { name: 'Test', grid, scale: 'm', measure, width: 400, height: 400, ground: 'grass', seed: 0 };
  const all = units.length > 1 ? units : [...units, ['far', {}, 150, 0, 100]];
  const placements = all.map(([id, changes = {}, north = 0, facing = 0, east = 0], place) => {
    const template = wagon({ turn: { initiative: 100 - place }, ...changes });
    const centre = GRIDS[grid].centre({ q: MIDDLE + east, r: MIDDLE - north });
    const at = { ...centre, heading: GRIDS[grid].directions[facing].degrees };
    return { id, name: id, template, side: place === 0 ? 'party' : 'foe', colour: 'sky', at };
  });
  const ruleset = playing(house);
  return new TestTable(ruleset, {
    build: () => ({ scene, features: numbered(scenery), units: placements }),
  }).typeDice();
}

export const plannerFor = (game, id, offer = 'move') =>
  new Planner(problemOf(game.state, game.unit(id), game.offer(id, offer).input));

/** Every cell that it can stop in, as "east,north" of where it is. */
export function reachOf(game, id) {
  const { direct, roundabout } = plannerFor(game, id).reachMap(NO_CONSTRAINTS);
  const { q, r } = game.stance(id);
  return [...direct.flatMap(({ cells }) => cells), ...roundabout].map((cell) => `${cell.q - q},${r - cell.r}`).sort();
}

export function previewOf(game, id, offer, gait, steps) {
  const { choice } = game.moveCommand(id, offer, gait, steps);
  return anyGame.previewMove(game.state, game.unit(id), game.offer(id, offer), choice, null);
}

/** Ends turns until it is this unit's again. */
export function nextTurn(game, id) {
  do game.act(game.state.fight.active, 'end-turn');
  while (game.state.fight.active !== id);
  return game;
}
