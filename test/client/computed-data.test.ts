import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { computedData } from '../../src/client/computed-data';

test.each([
  [{ a: [1, { b: 2 }], c: null }, { c: null, a: [1, { b: 2 }] }, 0],
  [{ a: 1, b: undefined }, { a: 1 }, 0],
  [{ a: [1, { b: 2 }] }, { a: [1, { b: 3 }] }, 1],
  [{ a: 1 }, { a: 1, b: 2 }, 1],
  [[1], [1, 2], 1],
  [[], {}, 1],
  [null, {}, 1],
])('a change between %j and %j wakes a reader %i times', (one, other, times) => {
  for (const [before, after] of [
    [one, other],
    [other, one],
  ]) {
    const source = signal(before);
    const seen = [];
    computedData(() => source.value).subscribe((value) => seen.push(value));
    source.value = after;
    expect(seen.slice(1)).toHaveLength(times);
  }
});
