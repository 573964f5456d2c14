import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TO_FORMAT_2 } from '../../../src/formats/format-2';
import { speedBands } from '../../../src/rules/speed-bands';
import { gunnerOf } from '../../../src/rules/speed-bands/attack/arms';
import { unzippedSave } from '../../support/files';
import { laid } from '../../support/speed-bands';

const { records } = unzippedSave(readFileSync(new URL('../fixtures/fight-1-speed-bands.zip', import.meta.url)));
const saved = (kind) => records.filter((put) => put.kind === kind).map(({ after }) => after);
const upgraded = (kind, record) => TO_FORMAT_2.record(record, { kind, ruleset: 'speed-bands' });

const VEHICLE = saved('unit').find(({ sheet }) => sheet.hardpoints?.length > 0).sheet;
const NO_POSTS = { commander: false, operator: false, assistant: false, gunner: false, loader: false };
const person = (changes) => laid({ ...VEHICLE.crew[0], lost: 0, wounds: 12, posts: NO_POSTS }, changes);
const sheetWith = (changes) =>
  speedBands.sheetSchema.parse(upgraded('design', { sheet: { ...VEHICLE, ...changes } }).sheet);

test('what a boarder had on foot becomes their talents, and the vehicle keeps its own modifiers', () => {
  const modifiers = [{ label: 'Eye', amount: 10, roll: 'attack', once: false }];
  const crew = [person({}), person({ afoot: { model: 'Scout', size: 3, modifiers } })];
  expect(sheetWith({ crew, modifiers })).toMatchObject({
    modifiers,
    crew: [{ talents: [] }, { talents: modifiers, afoot: { model: 'Scout', size: 3 } }],
  });
});

test('whoever took over from a Commander who is down is a stand-in', () => {
  const crew = [person({ posts: { commander: true } }), person({ posts: { commander: true }, lost: 12 })];
  expect(sheetWith({ crew }).crew.map(({ standIn }) => standIn)).toEqual([true, false]);
});

test('gunners keep the hardpoints that they had', () => {
  const crew = [12, 0, 0].map((lost) => person({ posts: { gunner: true }, lost }));
  const sheet = sheetWith({ crew, hardpoints: [VEHICLE.hardpoints[0], VEHICLE.hardpoints[0]] });
  expect([gunnerOf(sheet, 0), gunnerOf(sheet, 1)]).toEqual([1, 2]);
});

test('a climb before a move that has been made pays for no second maneuver', () => {
  const climbed = (moved) => sheetWith({ turn: { ...VEHICLE.turn, climbed: true, moved } }).turn.climbed;
  expect([climbed(false), climbed(true)]).toEqual([true, false]);
});

test('size does not hinder a Jink', () => {
  expect(speedBands.houseSchema.parse(upgraded('game', saved('game')[0]).house).sizeHindersJink).toBe(false);
});

test.each([
  ['react', { coasting: true }, 'none'],
  ['react', { coasting: true, wild: true }, 'failed'],
  ['react', {}, 'failed'],
  ['impact', { coasting: true }, 'failed'],
])('a waiting %s of a drive that is %o has the test %s', (kind, how, test) => {
  const job = { kind: 'rule', task: { kind, drive: { unit: 'tank', steps: [], test: 'failed', ...how } } };
  expect(upgraded('agenda', [{ job, answers: {} }])[0].job.task.drive.test).toBe(test);
});

const jobsFrom = (job) => upgraded('agenda', [{ job, answers: {} }]).map((item) => item.job);

test('a waiting opening of the round is followed by settling the turn order', () => {
  const tasks = jobsFrom({ kind: 'rule', task: { kind: 'open-round' } }).map(({ task }) => task);
  expect(tasks).toEqual([{ kind: 'open-round' }, { kind: 'settle' }]);
});

const NONE = { kind: 'none' };
const PATH = { gait: 'slow', steps: [{ kind: 'forward' }] };
const MOVE = { kind: 'move', from: { q: 0, r: 0, facing: 0 }, ...PATH };
const FORMS = {
  repair: { mechanic: '0 old bus', pace: 'rush' },
  'call-test': { test: 'agility', who: 'crew', modifier: -10, label: 'Ice', secret: true },
  'add-modifier': { label: 'Luck', amount: 10, roll: 'attack', once: true },
};
const CREW_ACTIONS = ['aim-2', 'take-operator', 'reload-mount0', 'brace', 'douse', 'seal', 'leave'];

test.each([
  ...['steer', 'run-down', 'charge', 'hit-and-run', 'walk'].map((kind) => [kind, MOVE, { kind, ...PATH }]),
  ...['floor-it', 'climb', 'descend', 'rise', 'end-turn'].map((kind) => [kind, NONE, { kind }]),
  ...Object.entries(FORMS).map(([kind, values]) => [kind, { kind: 'form', values }, { kind, values }]),
  ...CREW_ACTIONS.map((does) => [`2 ${does}`, NONE, { kind: 'crew', member: 2, does }]),
  ['0 board-old bus', NONE, { kind: 'crew', member: 0, does: 'board', target: 'old bus' }],
  ['speed fast', NONE, { kind: 'speed', band: 'fast' }],
  ['end-turn ana', NONE, { kind: 'end-turn', owner: 'ana' }],
  [
    'attack',
    { kind: 'target', target: '1.mount0:semi+slaved - old bus' },
    { kind: 'attack', arm: '1.mount0', mode: 'semi', withSlaved: true, target: 'old bus' },
  ],
  [
    'attack',
    { kind: 'target', target: '0.own1:standard 2 bus' },
    { kind: 'attack', arm: '0.own1', mode: 'standard', withSlaved: false, target: 'bus', member: 2 },
  ],
])('a waiting %s becomes an action with arguments', (offer, choice, expected) => {
  const [{ action }] = jobsFrom({ kind: 'act', unit: 'tank', offer, choice });
  expect(speedBands.actionSchema.parse(action)).toEqual({ unit: 'tank', ...expected });
});
