import { expect, test } from 'vitest';
import { at, fight, person, wall } from '../../support/speed-bands';
import { ahead, PLAYER } from '../../support/table';

test.each([
  ['in the open is caught', [], true],
  ['behind a wall is spared', [wall([101.5, 70], [101.5, 95])], false],
])('someone inside a blast and %s', (_, features, caught) => {
  const units = [
    { id: 'truck', template: 'truck' },
    { id: 'target', template: 'rifleman', r: 85 },
    { id: 'bystander', template: 'rifleman', q: 102, r: 85 },
  ];
  const game = fight({ scale: 'm', features, units });
  for (const unit of ['target', 'bystander']) game.run({ type: 'reactions', unit, reactions: 'never' });
  game.typeDice().act('truck', 'attack', { kind: 'target', target: '1.mount0:standard - target' }).roll(5);
  while (game.prompt) game.roll(...game.prompt.question.dice.map(() => 2));
  expect(game.unit('bystander').sheet.crew[0].lost > 0).toBe(caught);
});

// The hauler is 10 m long and the car 4.2 m, so their centres are 7.1 m further apart than they are.
test.each([
  [22, undefined],
  [23, 'Out of range'],
])('a 15 m cone, at a car %i m from centre to centre: %s', (metres, refusal) => {
  const units = [
    { id: 'rig', template: 'rig' },
    { id: 'car', template: 'car', r: 100 - metres },
  ];
  const { means, targets } = fight({ scale: 'm', units }).offer('rig', 'attack').input;
  expect(targets.find(({ id }) => id === '1.mount1:standard - car').refusal).toBe(refusal);
  expect(means.find(({ id }) => id === '1.mount1:standard').arc.range).toBe(5 + 15);
});

test('the rest of a burst is not rolled once its target is a wreck', () => {
  const sheet = { lost: 12, critical: 8, crew: [] };
  const game = fight({
    units: [
      { id: 'carrier', template: 'carrier' },
      { id: 'bike', template: 'bike', r: 97, sheet },
    ],
  });
  game.typeDice().act('carrier', 'attack', { kind: 'target', target: '1.mount0:semi - bike' }).roll(1);
  while (game.prompt) game.roll(...game.prompt.question.dice.map((sides) => (sides === 100 ? 70 : 2)));
  expect(game.log()).toContainEqual(expect.stringContaining('3 hits'));
  expect(game.log().filter((line) => line.startsWith('Autocannon strikes'))).toHaveLength(1);
});

test('before a ram, each player of a shared crew is asked about their own people only', () => {
  const crew = [person('Driver', 'operator', { owner: PLAYER.id }), person('Gunner', 'gunner')];
  const units = [
    { id: 'truck', template: 'truck', sheet: at('slow', 6) },
    { id: 'victim', template: 'carrier', r: 96, side: 'party', sheet: { ...at('slow', 2), crew } },
  ];
  const game = fight({ units }).move('truck', 'run-down', 'slow', ahead(6));
  const asked = () => [game.prompt.question.owner, ...game.prompt.question.options.map(({ id }) => id)];
  expect(asked()).toEqual([PLAYER.id, 'dodge', 'none']);
  game.choose('none');
  expect(asked()).toEqual([null, '1.mount0', 'none']);
});
