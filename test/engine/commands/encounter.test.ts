import { describe, expect, test } from 'vitest';
import { snapshotOf } from '../../../src/engine/commands/rewind';
import { Feed } from '../../../src/engine/visibility/feed';
import { RULESETS } from '../../../src/rules/registry';
import { speedBands } from '../../../src/rules/speed-bands';
import { PLAYER, TestTable } from '../../support/table';

const field = (ruleset, name = 'Field') => ({
  scene: { name, grid: ruleset.grids[0], scale: ruleset.scales[0], width: 80, height: 60, ground: 'grass', seed: 1 },
  features: [],
  units: [],
});
const sideOf = (game, wanted) => game.state.all('unit').filter(({ side }) => (side === 'party') === wanted);
const crossroads = () => new TestTable(speedBands, speedBands.starters[0]);
const go = (game, id, change = 'open') => game.attempt({ type: 'encounter', id, change });

describe.each(RULESETS)('under $title', (ruleset) => {
  test('the party goes to a new encounter and back, and everything else waits', () => {
    const game = new TestTable(ruleset, ruleset.starters[0]).run({ type: 'fight', on: false });
    const before = game.snapshot();
    const party = sideOf(game, true).map(({ id, sheet }) => [id, sheet]);
    game.run({ type: 'new-encounter', opening: field(ruleset) });
    expect(game.state.all('unit').map(({ id, sheet }) => [id, sheet])).toEqual(party);
    expect(game.state.all('unit').every(({ present, pose }) => present && pose.x < 80 && pose.y < 60)).toBe(true);
    expect([game.state.all('feature'), game.state.all('tile')]).toEqual([[], []]);

    expect(go(game, 'first')).toBeUndefined();
    const map = (records) => Object.entries(records).filter(([key]) => /^(unit|feature|tile|scene)/.test(key));
    expect(Object.fromEntries(map(game.snapshot()))).toEqual(Object.fromEntries(map(before)));
  });
});

test('damage taken in one encounter is there in the next, and a hull keeps its length in metres', () => {
  const game = crossroads().edit('bulwark', 'lost', 7);
  const { length } = game.unit('bulwark').footprint;
  const opening = field(speedBands);
  game.run({ type: 'new-encounter', opening: { ...opening, scene: { ...opening.scene, scale: 'm' } } });
  expect(game.unit('bulwark').sheet.lost).toBe(7);
  expect(game.unit('bulwark').footprint.length).toBeCloseTo(10 * length);
  expect(game.state.fight.on).toBe(false);
});

test('a player is sent nothing of an encounter that is put away', () => {
  const game = crossroads().run({ type: 'new-encounter', opening: field(speedBands, 'Dragon’s lair') });
  go(game, 'first');
  const { puts } = new Feed(game.table, PLAYER).snapshot();
  expect(JSON.stringify(puts)).not.toContain('Dragon');
});

test('the encounter that is out cannot be deleted, and one that was comes back with undo', () => {
  const game = crossroads().run({ type: 'new-encounter', opening: field(speedBands) });
  expect(go(game, game.state.game.encounter, 'delete')).toBe('Field is on the table now.');
  go(game, 'first', 'delete');
  expect(go(game, 'first')).toBe('This table has no such encounter.');
  game.run({ type: 'undo' });
  expect(go(game, 'first')).toBeUndefined();
  expect(sideOf(game, false)).toHaveLength(5);
});

test('a vehicle removed 50 commands and a restart ago is put back, and the 50 stand', () => {
  const game = crossroads().edit('gun-wagon', 'lost', 3);
  const { pose } = game.unit('gun-wagon');
  game.run({ type: 'remove', unit: 'gun-wagon' });
  for (let count = 1; count <= 50; count++) game.edit('bulwark', 'notes', `Note ${count}`, 'profile');
  game.reload().run({ type: 'put-back', unit: 'gun-wagon' });
  expect(game.unit('gun-wagon')).toMatchObject({ pose, sheet: { lost: 3 } });
  expect(game.unit('bulwark').notes).toBe('Note 50');
});

test('going back to a moment restores all but the log, and can itself be undone', () => {
  const game = crossroads();
  const records = snapshotOf(game.state);
  const butLog = () => Object.entries(game.snapshot()).filter(([key]) => !key.startsWith('log'));
  const then = Object.fromEntries(butLog());
  game.run({ type: 'remove', unit: 'wasp' }).run({ type: 'new-encounter', opening: field(speedBands) });
  const later = game.snapshot();
  game.run({ type: 'rewind', records, to: 'The start' });
  expect(Object.fromEntries(butLog())).toEqual(then);
  expect(game.run({ type: 'undo' }).snapshot()).toEqual(later);
});
