import { describe, expect, test } from 'vitest';
import { clipOf } from '../../../src/client/group/clipboard';
import { commandSchema } from '../../../src/engine/commands/command';
import { crewSlotsAt } from '../../../src/engine/commands/seating';
import { MAX_UNITS } from '../../../src/engine/commands/units';
import { startersOf } from '../../../src/engine/contract/ruleset';
import { isTraffic } from '../../../src/world/unit';
import { audienceOf } from '../../support/audience';
import { chase } from '../../support/chase';
import { expectPlayable } from '../../support/contract';
import { ALL_RULESETS } from '../../support/rulesets';
import { fight } from '../../support/speed-bands';
import { PLAYER, TestTable } from '../../support/table';

const duplicate = (units, ids = units.map((id) => `copy-${id}`)) => ({ type: 'duplicate', units, ids });

function pasteOf(game, ids, at) {
  const { units, sheets } = clipOf(
    game.ruleset,
    ids.map((id) => game.unit(id)),
  );
  return commandSchema.parse({ type: 'paste', units, sheets, ids: ids.map((id) => `copy-${id}`), at });
}

const trio = (scene = {}) => fight({ units: [{ id: 'tank' }, { id: 'a', q: 110 }, { id: 'b', q: 114 }], ...scene });

describe.each(startersOf(ALL_RULESETS).map((each) => [each.ruleset.id, each.starter.id, each]))(
  '%s, %s',
  (_, __, { ruleset, starter }) => {
    test('a copy of everyone has names and crew slots of its own, and no owner', () => {
      const game = new TestTable(ruleset, starter);
      const claims = new Map(crewSlotsAt(ruleset, game.state, new Map()).map(({ id }) => [id, PLAYER.id]));
      game.table.reseat(game.seats, claims, () => {});
      const [before, originals] = [game.snapshot(), game.state.all('unit')];
      game.run(duplicate(originals.map(({ id }) => id)));

      for (const { id, art, side, hidden, order } of originals) {
        expect(game.unit(`copy-${id}`)).toMatchObject({ art, side, hidden, owners: [] });
        expect(game.unit(`copy-${id}`).order?.kind).toBe(order?.kind);
      }
      const names = game.state.all('unit').map(({ name }) => name);
      // The road's own traffic goes by its kind, so two of those cars may share a name.
      const kinds = new Set(originals.filter(isTraffic).map(({ name }) => name));
      const named = originals.filter((unit) => !isTraffic(unit));
      expect(new Set(names).size).toBe(kinds.size + named.length + originals.length);
      const slots = crewSlotsAt(ruleset, game.state, claims).map(({ id }) => id);
      expect(new Set(slots).size).toBe(2 * claims.size);
      expectPlayable(game);
      expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
    });
  },
);

test('a group that is pasted at the end of the laid road closes up, but none is pasted beyond it', () => {
  // The only tile ahead ends at x = 10.
  const game = chase({ laid: 0, units: [{ id: 'a' }, { id: 'b', q: -16 }] }).run({ type: 'fight', on: false });
  expect(game.attempt(pasteOf(game, ['a', 'b'], { x: 40, y: 0 }))).toBe('There is no room for a there.');
  game.run(pasteOf(game, ['a', 'b'], { x: 6, y: 0 }));
  expect(game.unit('copy-a').pose.x).toBeGreaterThan(6);
  expect(game.unit('copy-a').pose.x).toBeLessThanOrEqual(10);
});

test('a copy keeps its damage, and counts on from its original’s number', () => {
  const game = trio().edit('a', 'name', 'Raider 7', 'profile');
  game.run({
    type: 'verb',
    units: ['a'],
    verb: { kind: 'damage', amount: 20, facing: 'rear', ignoresArmour: true, cause: 'x' },
  });
  game.run(duplicate(['a']));
  expect(game.unit('copy-a').name).toBe('Raider 8');
  const [original, copy] = ['a', 'copy-a'].map((id) => game.ruleset.howHurt(game.unit(id).sheet));
  expect([original > 0, copy]).toEqual([true, original]);
});

test('an order’s target follows a copy of it, and is dropped where there is neither', () => {
  const game = trio().run({ type: 'order', units: ['a'], order: { kind: 'ram', target: 'tank' } });
  const at = { x: 50, y: 50 };
  const elsewhere = () => fight({ units: [{ id: 'other' }] });
  const orderAfter = (table, ids) => table.run(pasteOf(game, ids, at)).unit('copy-a').order;
  expect(orderAfter(elsewhere(), ['a', 'tank'])).toEqual({ kind: 'ram', target: 'copy-tank' });
  expect(orderAfter(elsewhere(), ['a'])).toEqual({ kind: 'ram' });
  expect(orderAfter(game, ['a'])).toEqual({ kind: 'ram', target: 'tank' });
});

test('pasted on another grid and scale, copies take its footprints and headings', () => {
  const there = trio({ grid: 'pointy-hex', scale: 'm' }).run(pasteOf(trio(), ['a', 'b'], { x: 50, y: 50 }));
  for (const id of ['copy-a', 'copy-b']) {
    expect(there.unit(id).footprint).toEqual(there.unit('a').footprint);
    expect(there.unit(id).pose.heading % 60).toBe(30);
  }
});

test('copying, moving and removing hidden units sends a player nothing', () => {
  const game = trio().run({ type: 'hide-group', units: ['a', 'b'], hidden: true });
  const audience = audienceOf(game);
  audience.news();
  const commands = [
    duplicate(['a'], ['twin']),
    pasteOf(game, ['a', 'b'], { x: 50, y: 50 }),
    { type: 'place-group', places: ['a', 'b'].map((unit) => ({ unit, at: { x: 20, y: 20, heading: 0 } })) },
    { type: 'remove-group', units: ['a', 'copy-b'] },
  ];
  for (const command of commands) game.run(command);
  expect(audience.news()).toEqual([[], []]);
});

test.each([
  [{ type: 'hide-group', units: ['a', 'b'], hidden: true }, [true, true], 'Hide 2 units'],
  [{ type: 'remove-group', units: ['a', 'b'] }, [undefined, undefined], 'Remove 2 units'],
])('%j is one step, and the GM’s alone', (command, hidden, label) => {
  const game = trio();
  const before = game.snapshot();
  expect(game.attempt(command, PLAYER)).toBe('Only the GM can do that.');
  game.run(command);
  expect(['a', 'b'].map((id) => game.unit(id)?.hidden)).toEqual(hidden);
  expect(game.table.undoSteps().undo.label).toBe(label);
  expect(game.run({ type: 'undo' }).snapshot()).toEqual(before);
});

test('what cannot be done to all is done to none', () => {
  const game = trio();
  const [before, paste] = [game.snapshot(), pasteOf(game, ['a'], { x: 50, y: 50 })];
  const crowd = Array.from({ length: MAX_UNITS - 2 }, (_, index) => `n${index}`);
  const refusals = [
    [{ type: 'remove-group', units: ['a', 'gone'] }, /not on the table/],
    [duplicate(['a', 'b'], ['new', 'tank']), /already in use/],
    [duplicate(['a', 'b'], ['new', 'new']), /id of its own/],
    [{ ...paste, units: crowd.map(() => paste.units[0]), ids: crowd }, /room for 497 more/],
    [{ ...paste, sheets: [{ kind: 'vehicle' }] }, /^a: /],
    [{ ...paste, at: { x: -5, y: 0 } }, /off the map/],
  ];
  for (const [command, why] of refusals) expect(game.attempt(command)).toMatch(why);
  expect(game.snapshot()).toEqual(before);
});
