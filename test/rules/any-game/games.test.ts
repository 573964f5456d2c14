import { expect, test } from 'vitest';
import { gameOfTable } from '../../../src/engine/commands/setup/design';
import { anyGame } from '../../../src/rules/any-game';
import { designSchema } from '../../../src/world/unit';
import { TestTable } from '../../support/table';

test.each(anyGame.games)('$name is legal, and has vehicles and a figure', ({ house, designs }) => {
  expect(anyGame.houseSchema.parse(house)).toEqual(house);
  expect(designSchema.extend({ sheet: anyGame.sheetSchema }).array().parse(designs)).toEqual(designs);
  expect(new Set(designs.map(({ sheet }) => sheet.kind))).toEqual(new Set(['vehicle', 'figure']));
});

test('a table is saved as a game with one of each unit, mended and at rest', () => {
  const getaway = anyGame.starters.find(({ id }) => id === 'getaway');
  const table = new TestTable(anyGame, getaway, 1);
  const verb = { kind: 'damage', amount: 9, facing: 'front', ignoresArmour: true, cause: 'a test' };
  table.run({ type: 'verb', units: ['getaway-car'], verb });
  const { pose } = table.unit('getaway-car');
  table.run({ type: 'duplicate', units: ['getaway-car'], ids: ['twin'] });
  expect(table.unit('getaway-car')).toMatchObject({ pose, sheet: { tracks: [{ lost: 9 }] } });

  const { name, house, designs } = gameOfTable(anyGame, table.state);
  expect([name, house]).toEqual(['Car chases', table.state.house]);
  expect(designs.filter((each) => each.name.startsWith('Getaway car'))).toMatchObject([
    { name: 'Getaway car', sheet: { speed: 0, tracks: [{ lost: 0 }], turn: { initiative: null } } },
  ]);
  // The police and the traffic are the game's own designs, under other names.
  expect(designs.slice(0, -1)).toEqual(table.state.game.named.designs);
});
