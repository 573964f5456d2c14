import { expect, test } from 'vitest';
import { gameOf, simulate } from '../../src/autopilot/simulation';
import { encountersAfter, openStarter } from '../../src/engine/commands/setup/open';
import { seededStreams } from '../../src/engine/store/dice';
import { roadChase } from '../../src/rules/road-chase';
import { docks, field, GATE, getaway, rider, road } from '../support/linked';

const recordsOf = (opening, ruleset = roadChase) => openStarter(ruleset, opening, seededStreams(1));

/** The last round of each encounter that a run was played in, by name. */
function played(opening, ruleset = roadChase) {
  const game = gameOf(ruleset, recordsOf(opening, ruleset), 1, 1, encountersAfter(ruleset, opening));
  const rounds = {};
  while (!game.isOver) {
    game.step();
    rounds[game.table.state.scene.name] = game.table.state.fight.round;
  }
  return { game, rounds };
}

test('a run plays on from a chase to its destination, and counts the rounds of both', () => {
  const opening = { ...road('Road', [rider('ann', 'party', 0, 0, 3), rider('foe', 'foe', -15, 0, 1)]), next: docks() };
  const { game, rounds } = played(opening);
  expect(Object.keys(rounds)).toEqual(['Road', 'Docks']);
  expect(game.ending.why).not.toBe('finish');
  const [results] = simulate(roadChase, recordsOf(opening), 1, 1, encountersAfter(roadChase, opening));
  expect(results.meanRounds).toBe(rounds.Road + rounds.Docks);
  expect(results.losses.map(({ name }) => name)).toEqual(['ann', 'foe', 'guard']);
});

test('the autopilot makes for an exit, and driving right through it counts', () => {
  const thin = { ...GATE, outline: GATE.outline.map(({ x, y }) => ({ x: x === 60 ? 41 : 43, y })) };
  const next = { ...road('Road'), next: field('Haven') };
  const units = [rider('ann', 'party', 10, 20.8, 3), rider('foe', 'foe', 3, 3)];
  const { game, rounds } = played(getaway(units, { areas: [thin], next }));
  expect(Object.keys(rounds).slice(0, 2)).toEqual(['Yard', 'Road']);
  expect(game.unit('ann').present).toBe(true);
});

test('a chase that is lost goes no further', () => {
  const walker = rider('ann', 'party', 0, 0);
  walker.template.sheet.vehicle = null;
  const { game } = played({ ...road('Road', [walker, rider('foe', 'foe', -15, 0)]), next: docks() });
  expect([game.table.state.scene.name, game.ending.why]).toEqual(['Road', 'stranded']);
});
