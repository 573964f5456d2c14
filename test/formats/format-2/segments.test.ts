import { expect, test } from 'vitest';
import { TO_FORMAT_2 } from '../../../src/formats/format-2';
import { segments } from '../../../src/rules/segments';

const NONE = { kind: 'none' };
const aimed = (target) => ({ kind: 'target', target });
const PATH = { gait: 'move', steps: [{ kind: 'forward' }] };
const DRAGGED = { kind: 'move', from: { q: 0, r: 0, facing: 0 }, ...PATH };
const CALL = { who: '0', skill: 'piloting', difficulty: 3, secret: false };
const MODIFIER = { label: 'Smoke', amount: -1, roll: 'any test', once: true };

test.each([
  ['move', DRAGGED, PATH],
  ['vault', DRAGGED, PATH],
  ['land', DRAGGED, PATH],
  ['land', NONE, {}],
  ['take-off', DRAGGED, PATH],
  ['take-off', NONE, {}],
  ['attack', aimed('group-2 1 called Old Bus'), { battery: 'group-2', member: 1, called: true, target: 'Old Bus' }],
  ['attack', aimed('weapon-0 0 plain Ogre'), { battery: 'weapon-0', member: 0, called: false, target: 'Ogre' }],
  ['pervade', aimed('1 Old Bus'), { member: 1, target: 'Old Bus' }],
  ['hold', aimed('trip Old Bus'), { hold: 'trip', target: 'Old Bus' }],
  ['stand', NONE, {}],
  ['jet', NONE, {}],
  ['break-free', NONE, {}],
  ['restore', NONE, {}],
  ['purge 1', NONE, { member: 1 }],
  ['repair 1', NONE, { member: 1 }],
  ['coordinate 1', NONE, { member: 1 }],
  ['get-in Old Bus', NONE, { vehicle: 'Old Bus' }],
  ['get-out 2', NONE, { member: 2 }],
  ['end-turn', NONE, {}],
  ['end-turn seat-1', NONE, { owner: 'seat-1' }],
  ['call-test', { kind: 'form', values: CALL }, { values: CALL }],
  ['add-modifier', { kind: 'form', values: MODIFIER }, { values: MODIFIER }],
])('a waiting “%s” becomes an action with the same arguments', (offer, choice, args) => {
  const agenda = [{ job: { kind: 'act', unit: 'us', offer, choice }, answers: {} }];
  const [{ job }] = TO_FORMAT_2.record(agenda, { kind: 'agenda', ruleset: 'segments' });
  expect(segments.actionSchema.parse(job.action)).toEqual({ kind: offer.split(' ')[0], unit: 'us', ...args });
});
