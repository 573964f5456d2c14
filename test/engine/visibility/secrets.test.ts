import { expect, test } from 'vitest';
import { startersOf } from '../../../src/engine/contract/ruleset';
import { problemOf } from '../../../src/engine/space/move';
import { State } from '../../../src/engine/store/state';
import { Feed } from '../../../src/engine/visibility/feed';
import { viewOf } from '../../../src/engine/visibility/projection';
import { RULESETS } from '../../../src/rules/registry';
import { audienceOf } from '../../support/audience';
import { at, fight } from '../../support/speed-bands';
import { ahead, PLAYER, TestTable } from '../../support/table';

/** The player's tank and a foe, and whatever else `prepare` does before the player connects. */
function watched({ foe = {}, truck = false } = {}) {
  const units = [
    { id: 'tank', sheet: at('slow', 3) },
    { id: 'foe', template: 'pickup', q: 110, sheet: foe },
    ...(truck ? [{ id: 'truck', template: 'truck', r: 96 }] : []),
  ];
  const game = fight({ units });
  game.state.apply([{ kind: 'unit', id: 'tank', after: { ...game.unit('tank'), owners: [PLAYER.id] } }]);
  if (truck) game.edit('truck', 'hidden', true, 'profile');
  const feed = new Feed(game.table, PLAYER);
  const messages = [feed.snapshot()];
  const run = (command, seat?, id?) => {
    expect(game.attempt(command, seat, id)).toBeUndefined();
    const update = feed.update(game.applied.at(-1));
    if (update) messages.push(update);
  };
  return { game, messages, run };
}

function playARound({ game, run }) {
  run(
    { type: 'act', unit: 'tank', offer: 'attack', choice: { kind: 'target', target: '1.mount0:standard - foe' } },
    PLAYER,
    'first',
  );
  run(game.moveCommand('tank', 'steer', 'slow', ahead(2)), PLAYER, 'second');
  run({ type: 'act', unit: 'tank', offer: 'end-turn', choice: { kind: 'none' } }, PLAYER, 'third');
  run({ type: 'act', unit: 'foe', offer: 'end-turn', choice: { kind: 'none' } }, undefined, 'fourth');
}

test('with and without a hidden truck 4 cells ahead, a player’s messages and reach are identical', () => {
  const [plain, ambush] = [watched(), watched({ truck: true })];
  const problem = ({ game }) => {
    const view = viewOf({ seat: PLAYER, ruleset: game.ruleset, state: game.state });
    return problemOf(view, game.unit('tank'), game.ruleset.offers(view, game.unit('tank'))[0].input);
  };
  expect(problem(ambush)).toEqual(problem(plain));
  ambush.run({ type: 'place', unit: 'truck', at: { x: 100, y: 95, heading: 90 } });
  for (const table of [plain, ambush]) playARound(table);
  expect(plain.messages).toHaveLength(5);
  expect(ambush.messages).toEqual(plain.messages);
});

test('a hidden obstacle interrupts a move, and does not refuse it', () => {
  const { game, run, messages } = watched({ truck: true });
  run(game.moveCommand('tank', 'steer', 'slow', ahead(8)), PLAYER);
  const view = new State(messages.flatMap(({ puts }) => puts));
  expect([game.stance('tank').r, view.get('unit', 'truck').name]).toEqual([97, 'truck']);
  expect(view.get('prompt')).toMatchObject({ unit: 'truck', question: null });
});

test('secret rolls and the GM’s edits change nothing that a player is sent', () => {
  const [plain, busy] = [watched(), watched()];
  busy.run({ type: 'roll', dice: '3d6', secret: true });
  busy.run({ type: 'edit', subject: { kind: 'sheet', id: 'foe' }, path: ['crew', 0, 'wounds'], value: 80 });
  for (const table of [plain, busy]) playARound(table);
  expect(busy.messages).toEqual(plain.messages);
});

test('a foe’s numbers reach a player neither on its sheet nor in the log’s arithmetic', () => {
  const tables = [
    watched({ foe: { characteristics: { toughness: '20', agility: '30' }, integrity: 300 } }),
    watched({ foe: { characteristics: { toughness: '50' }, integrity: 200 } }),
  ];
  for (const table of tables) playARound(table);
  expect(tables.map(({ game }) => game.unit('foe').sheet.lost > 0)).toEqual([true, true]);
  expect(tables[1].messages).toEqual(tables[0].messages);
});

test('a unit that is added hidden sends a player nothing', () => {
  const { game, run, messages } = watched();
  run({ type: 'add', template: 'truck', side: 'foe', at: { x: 100, y: 90, heading: 0 }, hidden: true });
  expect([game.state.all('unit').length, messages.length]).toEqual([3, 1]);
});

test('no seat is sent the dice’s state or the agenda', () => {
  const { game } = watched();
  const kinds = new Feed(game.table, game.seats[0]).snapshot().puts.map(({ kind }) => kind);
  expect([...new Set(kinds)].sort()).toEqual(['fight', 'game', 'listing', 'scene', 'unit']);
});

test('notes are sent to the GM alone, even those on a player’s own unit', () => {
  const { game, messages, run } = watched();
  run({ type: 'edit', subject: { kind: 'profile', id: 'tank' }, path: ['notes'], value: 'A traitor aboard' });
  const snapshotFor = (seat) => JSON.stringify(new Feed(game.table, seat).snapshot());
  expect(messages).toHaveLength(1);
  expect(snapshotFor(PLAYER)).not.toContain('traitor');
  expect(snapshotFor(game.seats[0])).toContain('A traitor aboard');
});

test('revealing a foe’s numbers shows its sheet and its arithmetic, but does not hand it over', () => {
  const table = watched();
  const { game, messages, run } = table;
  const reveal = (value) => run({ type: 'edit', subject: { kind: 'profile', id: 'foe' }, path: ['revealed'], value });
  const view = () => new State(messages.flatMap(({ puts }) => puts));
  reveal(true);
  playARound(table);
  expect(view().get('unit', 'foe').sheet).toEqual(game.unit('foe').sheet);
  expect(
    view()
      .all('log')
      .flatMap(({ sums }) => sums.map(({ total }) => total.label)),
  ).toContain('damage');
  const touch = { id: 'screen', role: 'screen', touch: true };
  expect(game.attempt({ type: 'reactions', unit: 'foe', reactions: 'never' }, touch)).toBe('foe is not yours to play.');
  reveal(false);
  expect(view().get('unit', 'foe').sheet.kind).toBe('public');
});

test('a blast that catches a hidden unit reveals it, so that no prompt or roll is for something unexplained', () => {
  const units = [
    { id: 'tank', sheet: { hardpoints: { 0: { weapon: { blast: 20 } } } } },
    { id: 'foe', template: 'pickup', r: 90 },
    { id: 'truck', template: 'truck', q: 101, r: 90 },
  ];
  const game = fight({ units }).edit('truck', 'hidden', true, 'profile');
  game.typeDice().act('tank', 'attack', { kind: 'target', target: '1.mount0:standard - foe' }).roll(5);
  expect(game.unit('truck').hidden).toBe(false);
});

test.each(startersOf(RULESETS).filter(({ starter }) => starter.setup))(
  'no screen is sent the seed of $starter.title',
  ({ ruleset, starter }) => {
    const seed = 918273645;
    const game = new TestTable(ruleset, { build: () => starter.build({ ...starter.setup.initial, seed }) }, seed);
    expect(audienceOf(game).text()).not.toContain(String(seed));
  },
);
