import { describe, expect, it } from 'vitest';
import { fateOf } from '../../src/chase/finish';
import { pursuitIn } from '../../src/chase/pursuit';
import { chaseOpening, startingGrid } from '../../src/chase/setup';
import { endingOf } from '../../src/engine/commands/fight';
import { projectKinds, viewOf } from '../../src/engine/visibility/projection';
import { templateOf } from '../../src/rules/road-chase/templates';
import { chase } from '../support/chase';
import { PLAYER } from '../support/table';

/** Nobody moves, so each gap stays as it is given. */
const parked = (route, ...units) => chase({ route, units: units.map((unit) => ({ speed: 0, ...unit })) });
const ending = (game) => endingOf(game.state, game.ruleset);
const pass = (game, ...ids) => ids.reduce((played, id) => played.act(id, 'end-turn'), game);
const gapFor = ({ state, ruleset }, seat) => pursuitIn(viewOf({ seat, ruleset, state })).closest?.gap;
const wreck = (game, id) =>
  game.run({
    type: 'verb',
    units: [id],
    verb: { kind: 'damage', amount: 500, ignoresArmour: true, facing: 'front', cause: 'a mine' },
  });

describe('the gap', () => {
  it('runs from the closest pursuer to the last of the quarry', () => {
    const game = parked(
      {},
      { id: 'a', q: 30 },
      { id: 'b', q: 20, side: 'party' },
      { id: 'x', q: 8 },
      { id: 'y', q: 1 },
    );
    expect(pursuitIn(game.state)).toMatchObject({ escapeGap: null, closest: { pursuer: { id: 'x' }, gap: 12 } });
    game.run({ type: 'place', unit: 'y', at: { x: 25, y: 0, heading: 90 } });
    expect(pursuitIn(game.state).closest).toMatchObject({ pursuer: { id: 'y' }, gap: 0 });
  });

  it('leaves out a hidden pursuer, and a rider who can no longer drive', () => {
    const game = parked(
      {},
      { id: 'a', q: 30 },
      { id: 'b', q: 20, side: 'party' },
      { id: 'x', q: 8 },
      { id: 'y', q: 1 },
    );
    game.run({ type: 'hide-group', units: ['x'], hidden: true });
    expect(gapFor(game, PLAYER)).toBe(19);
    expect(gapFor(wreck(game, 'b'), PLAYER)).toBe(29);
  });
});

describe('shaking pursuers off', () => {
  const three = (route) => parked(route, { id: 'a', q: 20 }, { id: 'x', q: 5 }, { id: 'y', q: 6, r: 0 });

  it('puts out one that ends its own turn at the gap, and not one a hex closer', () => {
    const game = pass(three({ escapeGap: 15 }), 'a');
    expect(game.unit('x').present).toBe(true);
    pass(game, 'x', 'y');
    expect([game.unit('x').present, game.unit('y').present]).toEqual([false, true]);
    expect(game.log()).toContain('x falls 15 hexes behind: Shaken off');
    expect(fateOf(game.state, game.unit('x'), 'Undamaged')).toBe('Shaken off');
    expect(ending(game)).toBeNull();
    expect(game.run({ type: 'undo' }).run({ type: 'undo' }).unit('x').present).toBe(true);
  });

  it('wins the chase with the last of them, unless there is a goal to play for', () => {
    const game = pass(three({ escapeGap: 14 }), 'a', 'x', 'y');
    expect(ending(game)).toEqual({ winner: 'party', text: 'The pursuers are shaken off', why: 'shaken-off' });
    const who = { kind: 'unit', id: 'a' };
    const feat = { kind: 'survives', round: 9 };
    const goal = { id: 'last', side: 'party', result: 'wins', who, all: true, feat, secret: false };
    expect(ending(game.run({ type: 'script', change: { kind: 'goal', goal } }))).toBeNull();
  });

  it('tells the players nothing of one that they never saw', () => {
    const game = three({ escapeGap: 15 }).run({ type: 'fog', change: { kind: 'mode', mode: 'sight', range: 5 } });
    const earlier = game.state.all('log').map(({ id }) => ({ kind: 'log', id, after: null }));
    game.state.apply(earlier);
    pass(game, 'a', 'x');
    expect(game.unit('x').present).toBe(false);
    const sent = projectKinds(['unit', 'pack', 'log'], {
      seat: PLAYER,
      ruleset: game.ruleset,
      state: game.state,
    }).flatMap(({ after }) => after ?? []);
    expect(JSON.stringify(sent)).not.toMatch(/Shaken|:"x"|\["x"/);
  });

  it('does not happen without a gap', () => {
    expect(pass(three({}), 'a', 'x', 'y').unit('x').present).toBe(true);
  });
});

describe('the party as pursuers', () => {
  const hunt = (route = {}) => parked({ partyPursues: true, length: 3, ...route }, { id: 'a' }, { id: 'x', q: 12 });
  const across = (game, unit) => game.run({ type: 'place', unit, at: { x: 60, y: 0, heading: 90 } });

  it('starts behind its quarry', () => {
    const [riders, pursuers] = [[{ name: 'A', template: 'scout' }], [{ name: 'X', template: 'raider' }]];
    const setup = { direction: 'south', length: 3, pitch: 20, guided: true, partyPursues: true, riders, pursuers };
    const { units, scene } = chaseOpening('Hunt', setup, startingGrid(setup, templateOf));
    expect(units.map(({ name, at }) => [name, at.x + 0])).toEqual([
      ['A', -11],
      ['X', 0],
    ]);
    expect(scene.route.partyPursues).toBe(true);
  });

  it('wins by stopping it, and not by reaching the destination', () => {
    const game = across(hunt(), 'a');
    expect(ending(game)).toBeNull();
    expect(ending(wreck(game, 'x'))).toMatchObject({ winner: 'party', why: 'caught' });
  });

  it('loses if it arrives, or opens the gap', () => {
    expect(ending(across(hunt(), 'x'))).toMatchObject({ winner: 'foe', why: 'finish' });
    expect(ending(pass(hunt({ escapeGap: 12 }), 'a'))).toMatchObject({ winner: 'foe', text: 'The quarry gets away' });
  });
});
