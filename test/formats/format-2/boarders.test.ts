import { expect, test } from 'vitest';
import { withKeyedBoarders } from '../../../src/formats/format-2/boarders';

const looks = { side: 'party', colour: 'iris', art: 'walker', notes: 'Carries the key' };

test('someone who got in under format 1 is known by their place', () => {
  const crew = [
    { name: 'Driver', place: 'car/0' },
    { name: 'Scout', place: 'scout/0' },
  ];
  const { boarders } = withKeyedBoarders({ sheet: { crew }, boarders: [{ name: 'Scout', ...looks }] });
  expect(boarders).toEqual([{ key: 'scout/0', ...looks }]);
});

test('a rider keeps what they had when they last mounted', () => {
  const earlier = { ...looks, name: 'Scout', art: 'figure' };
  const { boarders } = withKeyedBoarders({ sheet: {}, boarders: [earlier, { name: 'Courier', ...looks }] });
  expect(boarders).toEqual([{ key: 'rider', ...looks }]);
});
