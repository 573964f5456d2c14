import { expect, test } from 'vitest';
import { editTo, scopeOf, withEdits } from '../../src/protocol/edits';

const set = (path, value) => ({ kind: 'set', path, value });
const gun = (name, shots = 5) => ({ name, shots });

test('edits keep what has changed meanwhile, and one whose field has gone is dropped', () => {
  const edits = [set(['tonnage'], 40), set(['guns', 1, 'size'], 3)];
  expect(withEdits({ tonnage: 20, lost: 7, guns: [{ size: 1 }] }, edits)).toEqual({
    tonnage: 40,
    lost: 7,
    guns: [{ size: 1 }],
  });
});

test.each([
  ['adding to', [gun('a'), gun('b'), gun('c')], [gun('a', 4), gun('b', 4), gun('c')]],
  ['removing from', [gun('b')], [gun('b', 4)]],
])('%s a list keeps what has happened to its other items, and counts once if it is sent twice', (_, wanted, guns) => {
  const edit = editTo({ guns: [gun('a'), gun('b')] }, ['guns'], wanted);
  const now = { guns: [gun('a', 4), gun('b', 4)] };
  expect([withEdits(now, [edit]), withEdits(now, [edit, edit])]).toEqual([{ guns }, { guns }]);
});

test('a save covers no more than the edits do', () => {
  const [size, name] = ['size', 'name'].map((field) => set(['guns', 0, field], 1));
  expect(scopeOf([size])).toEqual(['guns', 0, 'size']);
  expect(scopeOf([size, name])).toEqual(['guns', 0]);
  expect(scopeOf([size, set(['tonnage'], 1)])).toEqual([]);
});
