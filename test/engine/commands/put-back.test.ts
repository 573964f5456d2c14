import { expect, test } from 'vitest';
import { speedBands } from '../../../src/rules/speed-bands';
import { TestTable } from '../../support/table';

test('a vehicle removed 50 commands and a restart ago is put back, and the 50 stand', () => {
  const game = new TestTable(speedBands, speedBands.starters[0]).edit('gun-wagon', 'lost', 3);
  const { pose } = game.unit('gun-wagon');
  game.run({ type: 'remove', unit: 'gun-wagon' });
  for (let count = 1; count <= 50; count++) game.edit('bulwark', 'notes', `Note ${count}`, 'profile');
  game.reload().run({ type: 'put-back', unit: 'gun-wagon' });
  expect(game.unit('gun-wagon')).toMatchObject({ pose, sheet: { lost: 3 } });
  expect(game.unit('bulwark').notes).toBe('Note 50');
});
