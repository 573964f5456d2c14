import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack, unpack } from '../../src/protocol/parts';
import { featuresOf } from '../../src/world/pictures/floor-plan';
import { door, traced } from '../../src/world/scenery';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

const coordinate = fc.oneof(
  { weight: 8, arbitrary: fc.integer({ min: -1e12, max: 1e12 }).map((millionths) => millionths / 1e6) },
  { weight: 1, arbitrary: fc.double({ min: -1e6, max: 1e6, noNaN: true }) },
);
const end = fc.tuple(coordinate, coordinate);
const id = fc.oneof(
  fc.constantFrom('8-wall', '9-wall', '10-wall', '09-wall', '9007199254740993', '1e+21', 'gate'),
  fc.string({ minLength: 1 }),
);
const put = fc
  .tuple(id, end, end, fc.constantFrom(traced, door, null))
  .map(([id, from, to, make]) => ({ kind: 'feature', id, after: make && { ...make(from, to), id } }));

test('a part unpacks to the very JSON that was packed', () => {
  fc.assert(
    fc.property(fc.array(put, { maxLength: 20 }), (puts) => {
      expect(JSON.stringify(unpack(overTheWire(pack(puts))))).toBe(JSON.stringify(puts));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('an imported map’s walls take the short form, however it was stretched', () => {
  const walls = [
    [0.123457, 1, 2.000001, 3],
    [2.000001, 3, 6.876953, 1],
  ];
  const box = { left: 0.1, top: 0, right: 10 / Math.sqrt(3), bottom: 15.24 };
  const features = featuresOf({ cells: [10, 10], walls, portals: [] }, box, 'windows');
  const part = pack(features.map((after) => ({ kind: 'feature', id: after.id, after })));
  expect(part).toMatchObject({ puts: [0, 0], ids: ['000001-wall', ''] });
});
