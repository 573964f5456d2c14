import { expect, test } from 'vitest';
import { IDLE, NO_STEERING, nextState } from '../../../src/client/planning/plan-state';

const steering = { ...NO_STEERING, aim: { point: { x: 1, y: 2 } } };
const STATES = {
  idle: IDLE,
  aiming: { kind: 'aiming', steering },
  dragging: { kind: 'dragging', steering, part: 'ghost', before: NO_STEERING },
  confirming: { kind: 'confirming', steering },
};

// biome-ignore format: a table
test.each([
  // From:      idle      aiming        dragging      confirming
  ['open',      'aiming', 'same',       'same',       'same'],
  ['steer',     'same',   'aiming',     'dragging',   'same'],
  ['grab',      'same',   'dragging',   'same',       'same'],
  ['release',   'same',   'same',       'aiming',     'same'],
  ['confirm',   'same',   'confirming', 'confirming', 'same'],
  ['refuse',    'same',   'same',       'same',       'aiming'],
  ['cancel',    'same',   'idle',       'idle',       'idle'],
  ['interrupt', 'same',   'idle',       'idle',       'idle'],
  ['close',     'same',   'idle',       'idle',       'idle'],
])('%s leads from each state to %s, %s, %s and %s', (type, ...expected) => {
  const after = Object.values(STATES).map((state) => {
    const next = nextState(state, { type, part: 'ghost', change: { facing: 1 } });
    return next === state ? 'same' : next.kind;
  });
  expect(after).toEqual(expected);
});

test.each(['aiming', 'dragging', 'confirming'])(
  '%s keeps its aim through an interruption, unless cancelled',
  (kind) => {
    const reopened = (...types) => [...types, 'open'].reduce((state, type) => nextState(state, { type }), STATES[kind]);
    expect(reopened('interrupt')).toEqual({ kind: 'aiming', steering });
    for (const types of [['cancel'], ['close'], ['interrupt', 'cancel'], ['interrupt', 'close']])
      expect(reopened(...types)).toEqual({ kind: 'aiming', steering: NO_STEERING });
  },
);

test('a cancelled drag of a waypoint puts it back, and one of the handle leaves the ghost as it is', () => {
  const cancelled = (part, change) =>
    [{ type: 'grab', part }, { type: 'steer', change }, { type: 'cancel' }].reduce(nextState, STATES.aiming);
  const constraints = { ...steering.constraints, waypoints: [{ point: { x: 5, y: 5 } }] };
  expect(cancelled('waypoint', { constraints })).toEqual(STATES.aiming);
  expect(cancelled('handle', { facing: 3 })).toEqual({ kind: 'aiming', steering: { ...steering, facing: 3 } });
});

test('cancelling while a waypoint is awaited keeps the plan', () => {
  const pinning = nextState(STATES.aiming, { type: 'steer', change: { pinning: true } });
  expect(nextState(pinning, { type: 'cancel' })).toEqual(STATES.aiming);
});
