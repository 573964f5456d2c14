import { expect, test } from 'vitest';
import { z } from 'zod';
import { faultsIn } from '../../src/engine/fault';
import { whole } from '../../src/engine/fields';
import { scopeOf, withEdit, withEdits } from '../../src/ui/parts/draft';

test('a draft keeps what play has changed meanwhile, and drops an edit whose field has gone', () => {
  const edits = [
    { path: ['tonnage'], value: 40 },
    { path: ['guns', 1, 'size'], value: 3 },
  ];
  expect(withEdits({ tonnage: 20, lost: 7, guns: [{ size: 1 }] }, edits)).toEqual({
    tonnage: 40,
    lost: 7,
    guns: [{ size: 1 }],
  });
});

test('a later edit replaces those within it, and a save covers no more than the edits do', () => {
  const [size, name] = ['size', 'name'].map((field) => ({ path: ['guns', 0, field], value: 1 }));
  const emptied = { path: ['guns'], value: [] };
  expect(withEdit([size, name], emptied)).toEqual([emptied]);
  expect(scopeOf([size])).toEqual(['guns', 0, 'size']);
  expect(scopeOf([size, name])).toEqual(['guns', 0]);
  expect(scopeOf([size, { path: ['tonnage'], value: 1 }])).toEqual([]);
});

test('every fault is listed, and names its field', () => {
  const schema = z.object({ size: whole('Size', 1, 3), range: whole('Range', 1, 9) });
  expect(faultsIn(schema, { size: 4, range: null }).map(({ text }) => text)).toEqual([
    'Size must be at most 3.',
    'Range needs a number.',
  ]);
});
