import { pendingEnding } from '../../src/engine/commands/play-on';
import { viewOf } from '../../src/engine/visibility/projection';
import { gridOf } from '../../src/world/scene';
import { arena } from './autopilot';
import { PLAYER } from './table';

export const PLAY_ON = { type: 'play-on' };
export const UNDO = { type: 'undo' };

/** A speed bands fight, 100 cells square. Units are tanks unless they say, and are placed from its middle. */
export const field = (...units) => arena('speed bands')(units.map((unit) => ({ template: 'tank', ...unit })));

export const unit = (id) => ({ kind: 'unit', id });
export const side = (id) => ({ kind: 'side', id });

export function group(game, name, units) {
  game.run({ type: 'script', change: { kind: 'group', group: { id: name, name, units } } });
  return { kind: 'group', id: name };
}

/** A band across the map, between two values of x. Its id is its name. */
export function band(game, name, left, right, hidden = false) {
  const outline = [
    { x: left, y: -100 },
    { x: right, y: -100 },
    { x: right, y: 100 },
    { x: left, y: 100 },
  ];
  game.run({ type: 'area', change: { kind: 'put', area: { id: name, name, outline, hidden } } });
  return name;
}

export function goal(game, who, feat, more = {}) {
  const written = { id: 'goal', side: 'party', result: 'wins', all: false, secret: false, who, feat, ...more };
  return game.run({ type: 'script', change: { kind: 'goal', goal: written } });
}

export const reaches = (area) => ({ kind: 'reaches', area });
export const PUT_OUT = { kind: 'put-out' };

export const ending = (game) => pendingEnding(game.state, game.ruleset);

export const viewFor = (game, seat = PLAYER) => viewOf({ seat, ruleset: game.ruleset, state: game.state });

export const lines = (game, seat = PLAYER) =>
  (viewFor(game, seat).fight.goals ?? []).map(({ task, progress }) => [task, ...progress].join(' · '));

/** Every turn goes by, so nobody moves. */
export function untilRound(game, round) {
  while (game.state.fight.round < round)
    game.run({ type: 'turn', change: { kind: 'skip', unit: game.state.fight.active } });
  return game;
}

export const put = (game, id, x) =>
  game.run({ type: 'place', unit: id, at: { x, y: game.unit(id).pose.y, heading: 90 } });

/** Slides a unit east, or with fewer than no steps, west. */
export function slide(game, id, steps) {
  const way = gridOf(game.state.scene).directions.findIndex(({ degrees }) => degrees === (steps > 0 ? 90 : 270));
  return game.run({ type: 'shove', unit: id, way, steps: Math.abs(steps) });
}

/** For speed bands. */
export const wreck = (game, id) => game.edit(id, 'harm.destroyed', true);

export const addSide = (game, id, name, hostileTo, ...units) =>
  game
    .run({ type: 'sides', change: { kind: 'add', side: id, name, hostileTo } })
    .run({ type: 'sides', change: { kind: 'join', side: id, units } });
