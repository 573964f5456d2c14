import { expect, test } from 'vitest';
import { simulate, whyNotSimulate } from '../../src/autopilot/simulation';
import { speedBands } from '../../src/rules/speed-bands';
import { fight } from '../support/speed-bands';

const recordsOf = (...units) =>
  fight({ size: 60, units: units.map((unit) => ({ q: 30, r: 30, ...unit })) }).state.dump();
const resultsOf = (records, runs, seed) => [...simulate(speedBands, records, runs, seed)].at(-1);

test('the same seed gives the same results, and another gives others', () => {
  const records = recordsOf({ id: 'a', template: 'pickup' }, { id: 'b', template: 'pickup', r: 20 });
  expect(resultsOf(records, 4, 7)).toEqual(resultsOf(records, 4, 7));
  expect(resultsOf(records, 4, 7)).not.toEqual(resultsOf(records, 4, 8));
});

test('a tank always beats a parked car, whose loss is counted', () => {
  const parked = { characteristics: { agility: '0' } };
  const results = resultsOf(recordsOf({ id: 'a' }, { id: 'b', template: 'car', r: 24, sheet: parked }), 3, 1);
  expect(results).toMatchObject({ runs: 3, finished: 3, wins: { party: 3, foe: 0 } });
  expect(results.losses).toEqual([
    { name: 'a', side: 'party', lost: 0, gone: 0 },
    { name: 'b', side: 'foe', lost: 3, gone: 0 },
  ]);
});

test('a fight that nobody can win stops at 50 rounds, and is not counted as finished', () => {
  const sheet = { characteristics: { agility: '0' }, hardpoints: [] };
  // Under any other order, a unit that can do no harm flees.
  const holding = recordsOf({ id: 'a', sheet }, { id: 'b', r: 10, sheet }).map((put) =>
    put.kind === 'unit' ? { ...put, after: { ...put.after, order: { kind: 'hold' } } } : put,
  );
  const results = resultsOf(holding, 1, 1);
  expect(results).toMatchObject({ runs: 1, finished: 0, wins: { party: 0, foe: 0 }, meanRounds: 50 });
});

test('an encounter with one side is refused', () => {
  expect(whyNotSimulate(recordsOf({ id: 'a' }))).toBe('There are no foes on the map.');
});
