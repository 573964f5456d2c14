import { describe, expect, test } from 'vitest';
import { aloft, attack, crewOf, hit, mount, range, sheetOf, targetIn } from '../../support/speed-bands';

const GUNS = [mount('turret', { name: 'Cannon' }), mount('hull', { name: 'Tail gun' }, { facing: 'rear' })];
const OPEN = { traits: { openTopped: true } };
const ARMOUR = { front: 6, left: 4, right: 3, rear: 1 };

const struck = (game) =>
  game
    .log()
    .findLast((line) => line.startsWith('Gun strikes'))
    .match(/: ([A-Za-z ]+?)( \(|:)/)[1];
const rolled = (d100, target) => hit(range({ target })).roll(d100);

test.each([
  [11, 'Hull'],
  [50, 'Hull'],
  [51, 'Weapon'],
  [60, 'Weapon'],
  [61, 'Turret'],
  [80, 'Turret'],
  [81, 'Motive Systems'],
  [100, 'Motive Systems'],
])('a location roll of %i strikes the %s', (d100, location) => {
  expect(struck(rolled(d100, { ...OPEN, hardpoints: GUNS }).roll(5))).toBe(location);
});

test.each([1, 10])(
  'a location roll of %i strikes one of an open vehicle’s crew, by a die with a side for each',
  (d100) => {
    const game = rolled(d100, OPEN);
    expect(game.prompt.question.dice).toEqual([2]);
    game.roll(2).roll(9);
    expect([crewOf(game, 'target', ({ lost }) => lost), sheetOf(game, 'target').lost]).toEqual([[0, 9 - 4 - 3], 0]);
  },
);

test.each([
  ['the crew of a closed vehicle', 10, {}],
  ['the crew of an empty one', 10, { ...OPEN, crew: [] }],
  ['a weapon on another facing', 55, { hardpoints: [mount('hull')] }],
  ['a weapon in a turret', 55, { hardpoints: [mount('turret', {}, { facing: 'rear' })] }],
  ['a weapon that is destroyed', 55, { hardpoints: [{ ...GUNS[1], state: 'destroyed' }] }],
  ['a turret that it does not have', 70, { hardpoints: [GUNS[1]] }],
  ['Motive Systems that it does not have', 90, { characteristics: { agility: '0' } }],
])('a hit on %s is a hit on the Hull', (_, d100, target) => {
  expect(struck(rolled(d100, target).roll(5))).toBe('Hull');
});

describe('with its Integrity gone', () => {
  const states = (game) => sheetOf(game, 'target').hardpoints.map(({ state }) => state);

  test('one of several weapons on the facing is picked by a die, even if they share a name', () => {
    const game = rolled(55, { lost: 50, hardpoints: [GUNS[1], mount('hull'), GUNS[1]] });
    expect(game.prompt.question.dice).toEqual([2]);
    expect(states(game.roll(2).roll(2))).toEqual(['working', 'working', 'jammed']);
  });

  test('the nearest of several turrets is struck', () => {
    const hardpoints = [mount('turret'), mount('turret', {}, { facing: 'rear' })];
    expect(states(rolled(70, { lost: 50, hardpoints }).roll(2))).toEqual(['working', 'jammed']);
  });
});

test('a turret always uses the front armour', () => {
  const lost = (d100) => sheetOf(rolled(d100, { armour: ARMOUR, hardpoints: GUNS }).roll(9), 'target').lost;
  expect([lost(20), lost(70)]).toEqual([9 - 1, 9 - 6]);
});

describe('a called shot', () => {
  const game = () => range({ target: { armour: ARMOUR, hardpoints: GUNS } });

  test.each([
    ['hull', '55% · rear 1', 'Hull'],
    ['turret', '55% · turret 6', 'Turret'],
    ['motive', '45% · rear 1', 'Motive Systems'],
    ['weapon', '35% · rear 1', 'Weapon'],
  ])('at the %s is %s, takes a Full Action, and rolls no location', (mode, note, location) => {
    expect(targetIn(game(), 'gun', `0.mount0:${mode}`, 'target').note).toBe(note);
    const after = hit(game(), mode).roll(5);
    expect([struck(after), sheetOf(after, 'gun').crew[0].turn.halfActions]).toEqual([location, 0]);
  });

  test('at something that is not there says so', () => {
    expect(targetIn(range(), 'gun', '0.mount0:turret', 'target').refusal).toBe('No Turret to hit');
  });
});

describe('between altitudes', () => {
  // Low is 10 m up. The target faces the gun, and is so many metres from it.
  const facing = (id, metres, turned = 4) => {
    const game = range({ scale: 'm', where: { r: 100 - metres, facing: turned } });
    return targetIn(aloft(game, id, 1), 'gun', '0.mount0:standard', 'target').facing;
  };

  test('a shot steeper than 45° strikes the nearer side from above, and the rear from below', () => {
    expect([facing('gun', 9, 3), facing('gun', 9, 5), facing('gun', 9), facing('target', 9)]).toEqual([
      'right',
      'left',
      'right',
      'rear',
    ]);
  });

  test.each([10, 90])('a shot from %i m away strikes the facing that looks at it', (metres) => {
    expect([facing('gun', metres), facing('target', metres)]).toEqual(['front', 'front']);
  });
});

describe('a blast or a cone', () => {
  const bystanders = (...places) =>
    places.map(([q, r], index) => ({ id: `other ${index}`, q, r, side: 'party', sheet: { length: 2, width: 2 } }));
  const strikes = (game) => {
    while (game.prompt) game.roll(5);
    return game.log().flatMap((line) => line.match(/^Gun strikes (.*): .*$/)?.[1] ?? []);
  };

  test('a blast strikes the Hull of everything within its metres, on one roll to hit', () => {
    // The target's side is 1.7 m from its centre, so these are 7.3 m and 17.3 m from it.
    const game = range({ weapon: { blast: 8 }, target: OPEN, others: bystanders([101, 90], [102, 90]) });
    expect(strikes(hit(game))).toEqual(['target: Hull', 'other 0: Hull']);
  });

  test('a cone strikes the Hull of everything within 15° of its line and its range', () => {
    const game = range({ weapon: { cone: true, range: 120 }, others: bystanders([101, 94], [103, 94], [100, 80]) });
    expect(strikes(hit(game))).toEqual(['target: Hull', 'other 0: Hull']);
  });

  test('cannot be called, and harms nothing on a miss', () => {
    const game = range({ weapon: { blast: 8 }, others: bystanders([101, 90]) });
    expect(game.offer('gun', 'attack').input.attackModes.map(({ id }) => id)).toEqual(['0.mount0:standard']);
    expect(strikes(attack(game, 'gun', '0.mount0:standard', 'target').roll(100))).toEqual([]);
  });
});

describe('Righteous Fury', () => {
  test('with damage through is 1d5 on the location’s table, and adds no Critical Damage', () => {
    const game = rolled(20).roll(10);
    expect(game.prompt.question.dice).toEqual([5]);
    expect(sheetOf(game.roll(2), 'target')).toMatchObject({ lost: 10, critical: 0, harm: { leak: true } });
  });

  test('with none through is 1 damage', () => {
    const game = rolled(20, { armour: { rear: 30 } }).roll(10);
    expect([sheetOf(game, 'target').lost, game.prompt]).toEqual([1, undefined]);
  });

  test('needs a natural 10', () => {
    const game = hit(range({ weapon: { dice: 2 } }))
      .roll(20)
      .roll(9, 1);
    expect([sheetOf(game, 'target').lost, game.prompt]).toEqual([10, undefined]);
  });
});
