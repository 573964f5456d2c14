import { expect, test } from 'vitest';
import { TO_FORMAT_2 } from '../../../src/formats/format-2';
import { roadChase } from '../../../src/rules/road-chase';

const upgraded = (job) =>
  TO_FORMAT_2.record([{ job, answers: {} }], { kind: 'agenda', ruleset: 'road-chase' }).map(({ job }) => job);

const NONE = { kind: 'none' };
const PLAIN = ['mandatory', 'accelerate', 'decelerate', 'brace', 'evade', 'repair', 'mount', 'dismount', 'end-turn'];
const path = { gait: 'safe', steps: [{ kind: 'forward' }] };
const move = { kind: 'move', from: { q: 0, r: 0, facing: 1 }, ...path };
const call = { skill: 'cool', difficulty: 2, harder: 0, boost: 0, setback: 0, label: '', secret: false };
const modifier = { label: 'Dust', adds: 'setback', count: 1, check: 'any check', once: true };

test.each([
  ...PLAIN.map((kind) => [kind, NONE, { kind }]),
  ['advance', move, { kind: 'advance', ...path }],
  ['ram', move, { kind: 'ram', ...path }],
  ['split 2', NONE, { kind: 'split', points: 2 }],
  ['speed 3', NONE, { kind: 'speed', band: 3 }],
  [
    'attack',
    { kind: 'target', target: 'personal-1 rider roadside 2,0 1' },
    { kind: 'attack', arm: 'personal-1', part: 'rider', target: 'roadside 2,0 1' },
  ],
  ['call-test', { kind: 'form', values: call }, { kind: 'call-test', values: call }],
  ['add-modifier', { kind: 'form', values: modifier }, { kind: 'add-modifier', values: modifier }],
])('a waiting “%s” becomes an action with arguments', (offer, choice, expected) => {
  const [{ action }] = upgraded({ kind: 'act', unit: 'us', offer, choice });
  expect(roadChase.actionSchema.parse(action)).toEqual({ unit: 'us', ...expected });
});

test.each([
  { kind: 'mandatory', hexes: 7 },
  { kind: 'advance', steps: path.steps },
  { kind: 'roadside-shot', shooter: 'them', pose: { x: 1, y: 0, heading: 90, altitude: 0 } },
  { kind: 'collide', target: null, into: 'into Rubble' },
  { kind: 'face' },
  { kind: 'critical', bonus: 20, cause: 'the collision', byAttack: false },
  { kind: 'end-turn' },
])('a waiting $kind task is still understood', (old) => {
  const [{ task }] = upgraded({ kind: 'rule', task: { ...old, unit: 'us' } });
  expect(roadChase.taskSchema.parse(task)).toEqual({ ...old, unit: 'us' });
});
