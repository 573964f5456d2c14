import { expect, test } from 'vitest';
import { TO_FORMAT_2 } from '../../../src/formats/format-2';
import { zones } from '../../../src/rules/zones';

const NONE = { kind: 'none' };
const aimed = (target) => ({ kind: 'target', target });
const AT = { x: 1.5, y: 2.5, heading: 90 };
const CALL = { who: '0', test: 'control', difficulty: 'hard', modifier: 0, edge: 'none', secret: false };
const MODIFIER = { label: 'Smoke', amount: -1, roll: 'any test', once: true };

test.each([
  ['move', { kind: 'spot', at: AT }, { at: AT }],
  ['ram', aimed('Sump Rat'), { target: 'Sump Rat' }],
  ['attack', aimed('1.0 Sump Rat'), { arm: '1.0', target: 'Sump Rat' }],
  ['evade', NONE, {}],
  ['fly', NONE, {}],
  ['leave', NONE, {}],
  ['douse 1', NONE, { member: 1 }],
  ['take-wheel 1', NONE, { member: 1 }],
  ['take-seat 2 3', NONE, { member: 2, seat: 3 }],
  ['rule-facing', { kind: 'form', values: { nextHit: 'side' } }, { values: { nextHit: 'side' } }],
  ['get-in Old Bus', NONE, { vehicle: 'Old Bus' }],
  ['get-out 2', NONE, { member: 2 }],
  ['end-turn', NONE, {}],
  ['end-turn seat-1', NONE, { owner: 'seat-1' }],
  ['call-test', { kind: 'form', values: CALL }, { values: CALL }],
  ['add-modifier', { kind: 'form', values: MODIFIER }, { values: MODIFIER }],
])('a waiting “%s” becomes an action with the same arguments', (offer, choice, args) => {
  const agenda = [{ job: { kind: 'act', unit: 'us', offer, choice }, answers: {} }];
  const [{ job }] = TO_FORMAT_2.record(agenda, { kind: 'agenda', ruleset: 'zones' });
  expect(zones.actionSchema.parse(job.action)).toEqual({ kind: offer.split(' ')[0], unit: 'us', ...args });
});
