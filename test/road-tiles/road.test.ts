import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf, middleOf, neighbourOf } from '../../src/road-tiles/lattice';
import { candidatesFor, needsAnotherRoll, tableFor } from '../../src/road-tiles/tables';
import {
  edgesReached,
  HOME,
  lanesAcross,
  lastHex,
  resultsOf,
  roadOf,
  stepped,
  tileBeyond,
  tilesFor,
  WAYS,
  WIDTHS,
} from './laying';

const PITCHES = [10, 11, 20, 40];
const casesOf = (...tables) => tables.flatMap((table) => PITCHES.map((pitch) => [table, pitch]));

/** Each way of laying each result of a table, from each edge. */
function* layings(table, pitch) {
  for (const rolls of resultsOf(table, 1)) {
    for (const heading of WAYS) {
      for (const [i, tile] of tilesFor(table, rolls, pitch, heading).entries()) {
        yield { tile, rolls, label: `${rolls} heading ${heading}, orientation ${i}` };
      }
    }
  }
}

test.each(casesOf('highway', 'slip', 'off-road'))(
  'on the %s table at pitch %i, every road joins up',
  (table, pitch) => {
    for (const { tile, rolls, label } of layings(table, pitch)) {
      const entry = (tile.heading + 3) % 6;
      const edges = WAYS.filter((edge) => tableFor(tile, edge) !== 'off-road');
      const widthAt = (edge, kind) =>
        lanesAcross(roadOf(pitch, [tile, tileBeyond(HOME, edge, kind)]), HOME, edge).length;
      expect(widthAt(entry, table), label).toBe(WIDTHS[table]);
      for (const edge of edges) expect(widthAt(edge, tableFor(tile, edge)), label).toBe(WIDTHS[tableFor(tile, edge)]);

      // A slip-road that ends is not joined to whatever is rolled beyond it.
      const joined = table === 'slip' && rolls[0] === 6 ? edges.filter((edge) => edge !== entry) : edges;
      const from = joined.includes(entry) ? entry : joined[0];
      if (from !== undefined) expect(edgesReached(roadOf(pitch, [tile]), tile, from, joined), label).toEqual(joined);
    }
  },
);

test('a chain of random tiles joins up, however far from the start', () => {
  const turns = fc.array(
    fc.record({ dice: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 3, maxLength: 3 }), pick: fc.nat(5) }),
    { minLength: 10, maxLength: 10 },
  );
  const property = fc.property(fc.integer({ min: 10, max: 40 }), fc.nat(1000), turns, (pitch, q, chain) => {
    let [tile] = tilesFor('highway', [6], pitch, 1, { q, r: 0 });
    for (const { dice, pick } of chain) {
      const exits = [0, 1, 2].filter((edge) => tableFor(tile, edge) !== 'off-road');
      const heading = exits[pick % exits.length] ?? 1;
      const table = tableFor(tile, heading);
      const rolls = [];
      while (needsAnotherRoll(table, rolls)) rolls.push(dice[rolls.length] ?? 1);
      const candidates = candidatesFor(
        { at: neighbourOf(tile.at, heading), heading, pitch, guided: true },
        table,
        rolls,
      );
      const next = candidates[pick % candidates.length].tile;
      expect(lanesAcross(roadOf(pitch, [tile, next]), tile.at, heading).length).toBe(WIDTHS[table]);
      tile = next;
    }
  });
  fc.assert(property, { seed: 3, numRuns: 25 });
});

describe('barriers', () => {
  const [highway] = tilesFor('highway', [6], 20);
  const lane = (number) => stepped(middleOf(HOME, 20), 2, number);
  const atEnd = (number, ...beyond) => roadOf(20, [highway, ...beyond]).crossing(lastHex(HOME, 1, 20, number), 1);

  test('keep a vehicle on the road, but let one in', () => {
    const road = roadOf(20, [highway]);
    expect([road.crossing(lane(2), 2), road.crossing(lane(3), 2), road.crossing(lane(4), 5)]).toEqual([
      'level',
      'barrier',
      'level',
    ]);
  });

  test('end a road that the next tile does not continue', () => {
    expect(atEnd(0)).toBe('unplaced');
    expect(atEnd(0, tileBeyond(HOME, 1, 'off-road'))).toBe('barrier');
    expect([1, 2].map((number) => atEnd(number, tileBeyond(HOME, 1, 'slip')))).toEqual(['level', 'barrier']);
  });

  test.each(PITCHES)('do not fence a slip-road that ends, at pitch %i', (pitch) => {
    const road = roadOf(pitch, tilesFor('slip', [6, 1], pitch));
    const crossings = cellsOf(HOME, pitch).flatMap((cell) => WAYS.map((way) => road.crossing(cell, way)));
    expect(crossings).not.toContain('barrier');
  });
});

describe('cliffs', () => {
  /** What is met on the way straight through the middle of a tile. */
  function met(road, heading) {
    const crossings = [];
    for (let cell = lastHex(HOME, heading + 3, road.pitch); road.tileUnder(cell); cell = stepped(cell, heading)) {
      crossings.push(road.crossing(cell, heading));
    }
    return crossings.filter((crossing) => crossing.startsWith('cliff'));
  }

  // biome-ignore format: a table
  const CLIFFS = [
    ['off-road', [1],       ['cliff-down']],
    ['off-road', [2],       ['cliff-up']],
    ['off-road', [5],       ['cliff-down']],
    ['off-road', [6, 1],    ['cliff-down', 'cliff-down']],
    ['off-road', [6, 2],    ['cliff-down', 'cliff-up']],
    ['off-road', [6, 3],    ['cliff-down']],
    ['off-road', [6, 4],    ['cliff-down']],
    ['slip',     [6, 5],    ['cliff-down']],
    ['slip',     [6, 6, 3], ['cliff-down']],
    ['slip',     [6, 6, 4], ['cliff-down']],
  ];

  test.each(CLIFFS)('on the %s table, %j puts %j in the way', (table, rolls, expected) => {
    for (const pitch of PITCHES) {
      for (const heading of WAYS) {
        for (const tile of tilesFor(table, rolls, pitch, heading)) {
          expect(met(roadOf(pitch, [tile]), heading), `pitch ${pitch}, heading ${heading}`).toEqual(expected);
        }
      }
    }
  });

  test.each(casesOf('off-road'))(
    'on the %s table at pitch %i, every way down is a way up from below',
    (table, pitch) => {
      for (const { tile, label } of layings(table, pitch)) {
        if (tile.cliffs.length === 0 || tile.heading > 1) continue;
        const road = roadOf(pitch, [tile]);
        const backFrom = (crossing) =>
          cellsOf(HOME, pitch).flatMap((cell) =>
            WAYS.filter((way) => road.crossing(cell, way) === crossing).map((way) =>
              road.crossing(stepped(cell, way), way + 3),
            ),
          );
        expect(new Set(backFrom('cliff-down')), label).toEqual(new Set(['cliff-up']));
        expect(new Set(backFrom('cliff-up')), label).toEqual(new Set(['cliff-down']));
      }
    },
  );
});
