import { expect, test } from 'vitest';
import { ShownTraces } from '../../src/client/effects/shown-traces';

const pose = (x) => ({ x, y: 0, heading: 90, altitude: 0 });
const skid = { id: '1', kind: 'skid', by: 'car', poses: [10, 11, 12, 13].map(pose) };
const crater = { id: '2', kind: 'crater', at: pose(20), radius: 1 };
const carAt = (x) => new Map([['car', pose(x)]]);

test('a new skid grows behind its vehicle, and stays once it has been passed', () => {
  const shown = new ShownTraces();
  const lengths = [0, 9, 11, 12, 13, 18].map((x) => shown.of([skid], carAt(x), false)[0]?.poses.length ?? 0);
  expect(lengths).toEqual([0, 0, 2, 3, 4, 4]);
});

test('a new crater waits for the blow, and old marks stay through later moves', () => {
  const shown = new ShownTraces();
  expect(shown.of([skid], new Map(), false)).toEqual([skid]);
  expect(shown.of([skid, crater], carAt(0), true)).toEqual([skid]);
  expect(shown.of([skid, crater], new Map(), false)).toEqual([skid, crater]);
});
