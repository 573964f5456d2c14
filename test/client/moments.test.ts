import { effect } from '@preact/signals';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { honoursIn } from '../../src/client/ending';
import { CALL_MS, MAX_LAG_MS, TurnCaller } from '../../src/client/turn-caller';

describe('a turn is called', () => {
  const turn = (unit, round = 1) => ({ key: `${round} ${unit}`, round, unit });
  let caller: TurnCaller;
  let calls: unknown[];
  const follow = (now, ms, isPlaying = false) => {
    caller.follow(now, isPlaying);
    vi.advanceTimersByTime(ms);
  };
  beforeEach(() => {
    vi.useFakeTimers();
    [caller, calls] = [new TurnCaller(turn('a')), []];
    effect(() => {
      const call = caller.call.value;
      if (call) calls.push([call.opensRound && call.round, call.unit]);
    });
  });
  afterEach(() => vi.useRealTimers());

  test('once, for a moment, and never the one that the screen opened on', () => {
    follow(turn('a'), 5000);
    follow(turn('b'), 500);
    follow(turn('b'), CALL_MS);
    expect([calls, caller.call.value, vi.getTimerCount()]).toEqual([[[false, 'b']], null, 0]);
  });

  test('only when the last move has been seen, though the strip does not wait for ever', () => {
    follow(turn('b'), MAX_LAG_MS - 1, true);
    expect(caller.shown.value.unit).toBe('a');
    follow(turn('b'), 1000, true);
    expect([caller.shown.value.unit, calls]).toEqual(['b', []]);
    follow(turn('b'), 500);
    expect(calls).toEqual([[false, 'b']]);
  });

  test('only where a run of quick turns ends, with the round that began during it', () => {
    for (const each of [turn('b'), turn('c'), turn('a', 2), turn('b', 2)]) follow(each, 600);
    follow(turn('c', 2), 5000);
    expect(calls).toEqual([
      [false, 'b'],
      [2, 'c'],
    ]);
  });

  test('for nobody unseen, though the round is', () => {
    follow(turn(null), 5000);
    follow(turn(null, 2), 5000);
    expect(calls).toEqual([[2, null]]);
  });
});

describe('an honour', () => {
  const honours = (tally) => Object.fromEntries(honoursIn(tally));

  test('goes to an outright leader, and never to the runner-up', () => {
    expect(honours({ a: { putOut: 2, hardest: 9, rams: 1 }, b: { putOut: 1, hardest: 8, rams: 1 } })).toEqual({
      a: 'Most put out',
    });
  });

  test('is not given for harm while some of the numbers are hidden', () => {
    expect(honours({ a: { hardest: 9 }, b: { hardest: 3 } })).toEqual({ a: 'Hardest hit' });
    expect(honours({ a: { hardest: 9 }, b: { hardest: 3, dealtUntold: 1 } })).toEqual({});
  });
});
