import { describe, expect, test } from 'vitest';
import { isStillPlayed } from '../../../src/engine/commands/play-on';
import {
  addSide,
  band,
  ending,
  field,
  goal,
  lines,
  PLAY_ON,
  PUT_OUT,
  put,
  reaches,
  side,
  slide,
  UNDO,
  unit,
  untilRound,
  viewFor,
  wreck,
} from '../../support/goals';
import { GM } from '../../support/table';

const END = { type: 'fight', on: false };
const START = { type: 'fight', on: true };

function run(more = {}, ...others) {
  const game = field(
    { id: 'Tanker' },
    { id: 'Van', side: 'party', south: 10 },
    { id: 'Boss', east: -30, south: 20 },
    ...others,
  );
  return goal(game, unit('Tanker'), reaches(band(game, 'Gate', 60, 62)), more);
}

const told = (game) => [viewFor(game).fight.outcome, viewFor(game).fight.victor];

describe('with every enemy out', () => {
  test('a deadline keeps the fight going, and nobody wins if it is missed', () => {
    const game = wreck(run({ byRound: 2 }), 'Boss');
    expect([ending(game), isStillPlayed(game.state, game.ruleset)]).toEqual([null, true]);
    expect(ending(untilRound(game, 3))).toMatchObject({ winner: 'neutral', text: 'Out of time' });
  });

  test('without one, the GM may call it, or play it out', () => {
    const game = wreck(run(), 'Boss');
    expect(ending(game)).toMatchObject({ winner: 'party', text: 'Nobody is left to stop Tanker', why: 'unopposed' });
    game.run({ type: 'order', units: ['Tanker', 'Van'], order: { kind: 'hold' } }).run(PLAY_ON);
    expect([ending(game), isStillPlayed(game.state, game.ruleset)]).toEqual([null, true]);
    expect(ending(slide(game, 'Tanker', 12)).text).toBe('Tanker reaches Gate');
  });

  test('nobody has to sit out the rounds that they were to survive', () => {
    const game = wreck(goal(run(), unit('Tanker'), { kind: 'survives', round: 9 }), 'Boss');
    expect(ending(game)).toMatchObject({ winner: 'party', text: 'Tanker comes through' });
  });

  test('a goal that could only lose it keeps nothing going', () => {
    const game = wreck(goal(run(), unit('Tanker'), PUT_OUT, { result: 'loses' }), 'Boss');
    expect(ending(game).text).toBe('The party holds the field');
  });

  test.each([
    ['in a later round', { kind: 'round', round: 3 }],
    ['when the last falls', { kind: 'put-out', who: unit('Boss'), all: false }],
  ])('a wave that comes %s must be beaten too', (_, when) => {
    const game = run({}, { id: 'Wave', east: -40 }).edit('Wave', 'hidden', true, 'profile');
    const event = { id: 'wave', when, effects: [{ kind: 'reveal', what: unit('Wave') }], repeats: false };
    goal(game, side('foe'), PUT_OUT, { all: true }).run({ type: 'script', change: { kind: 'event', event } });
    expect([ending(wreck(game, 'Boss')), ending(untilRound(game, 3))]).toEqual([null, null]);
    expect(ending(wreck(game, 'Wave')).text).toBe('The foes are out of action');
  });
});

test('a scene that never had an enemy is played to its goal', () => {
  const game = field({ id: 'Tanker' });
  expect(ending(goal(game, unit('Tanker'), reaches(band(game, 'Gate', 60, 62))))).toBeNull();
});

test('a side with another way to win goes on', () => {
  const game = wreck(goal(run(), unit('Boss'), PUT_OUT, { id: 'other' }), 'Tanker');
  expect([ending(game), lines(game)]).toEqual([
    null,
    ['Take out Boss', 'Get Tanker to Gate · Tanker is out of action'],
  ]);
});

test('the foes’ running out of time does not meet the party’s goal for it', () => {
  const game = untilRound(goal(run(), unit('Tanker'), PUT_OUT, { id: 'theirs', side: 'foe', byRound: 1 }), 2);
  expect(ending(game)).toBeNull();
  game.run({ type: 'script', change: { kind: 'erase', what: 'goal', id: 'goal' } });
  expect(ending(game)).toMatchObject({ winner: 'party', text: 'Out of time' });
});

describe('with three sides at war', () => {
  const war = () =>
    addSide(
      run({}, { id: 'Cop', east: -30, south: 30 }, { id: 'Thug', east: -30 }),
      'law',
      'Police',
      ['party', 'foe'],
      'Cop',
    );

  test('the party’s loss ends it, and goes to the one enemy with a goal', () => {
    const game = wreck(war(), 'Tanker');
    expect(ending(game)).toMatchObject({ winner: 'neutral', text: 'Tanker is out of action' });
    expect(ending(goal(game, unit('Van'), PUT_OUT, { id: 'theirs', side: 'law' })).winner).toBe('law');
  });

  test('another side’s loss leaves the rest to fight', () => {
    const game = wreck(goal(war(), unit('Boss'), PUT_OUT, { side: 'foe', result: 'loses' }), 'Boss');
    expect([ending(game), ending(wreck(game, 'Cop')).winner]).toEqual([null, 'party']);
  });
});

test('enemies who meet their goals at once draw', () => {
  const game = goal(run(), unit('Tanker'), { kind: 'survives', round: 2 });
  goal(
    game,
    unit('Boss'),
    { kind: 'holds', area: band(game, 'Hill', 15, 25), rounds: 1 },
    { id: 'theirs', side: 'foe' },
  );
  const text = 'A draw. Tanker survives until round 2. Boss holds Hill for 1 round';
  expect(ending(untilRound(game, 2))).toMatchObject({ winner: 'neutral', why: 'draw', text });
});

test('the first goal to be met decides it, and after Play on the next is news', () => {
  const game = slide(goal(run(), unit('Van'), PUT_OUT, { id: 'loss', result: 'loses' }), 'Tanker', 20);
  expect(ending(wreck(game, 'Van')).winner).toBe('party');
  expect(ending(game.run(PLAY_ON))).toMatchObject({ winner: 'foe', text: 'Van is out of action' });
  expect(ending(game.run(PLAY_ON))).toBeNull();
  expect(told(game.run(END))).toEqual(['Van is out of action', 'The foes win']);
});

test('a goal that is met stays met, whatever becomes of its unit or its area', () => {
  const game = slide(run({ ending: 'The fuel gets through' }), 'Tanker', 20).run(PLAY_ON);
  wreck(game, 'Tanker').run({ type: 'area', change: { kind: 'erase', id: 'Gate' } });
  expect([ending(game), told(game.reload().run(END))]).toEqual([null, ['The fuel gets through', 'The party wins']]);
});

test('a goal whose unit is removed does nothing, until Undo', () => {
  const game = run({ byRound: 1 }).run({ type: 'remove', unit: 'Tanker' });
  expect([lines(game), ending(game)]).toEqual([[], null]);
  expect(lines(game.run(UNDO))).toEqual(['Get Tanker to Gate · round 1 of 1']);
});

test('a goal added in a fight counts from then on', () => {
  const game = slide(run(), 'Van', 20);
  expect(ending(goal(game, unit('Van'), reaches('Gate')))).toBeNull();
  expect(ending(goal(game, unit('Van'), reaches(band(game, 'Here', 65, 75)))).text).toBe('Van reaches Here');
});

test('a second fight counts afresh, and is not ended by what the first left done', () => {
  const game = put(run(), 'Tanker', 61).run(END).run(START);
  expect([lines(game), ending(game), told(game)]).toEqual([[], null, [undefined, undefined]]);
  expect(lines(game, GM)).toEqual(['Get Tanker to Gate · settled in the last fight']);
  expect([lines(put(game, 'Tanker', 50)), ending(game)]).toEqual([['Get Tanker to Gate'], null]);
  expect(ending(slide(game, 'Tanker', 20)).winner).toBe('party');
  expect(ending(wreck(game, 'Tanker').run(END).run(START))).toBeNull();
});

describe('the GM’s own ending', () => {
  test('is what the table is told, and is logged, though a goal says otherwise', () => {
    const game = put(run(), 'Tanker', 61).run({ ...END, ending: { winner: 'foe', text: 'It was a decoy' } });
    expect(told(game)).toEqual(['It was a decoy', 'The foes win']);
    expect(game.log().at(-1)).toBe('The fight ends after 1 round: It was a decoy');
    expect(ending(game.run(UNDO)).winner).toBe('party');
  });

  test('needs no words, and no winner, but not a side that is not there', () => {
    expect(run().attempt({ ...END, ending: { winner: 'ghosts', text: '' } })).toBe('There is no such side.');
    expect(told(run().run({ ...END, ending: { winner: 'neutral', text: '' } }))).toEqual([
      'Nobody wins',
      'Nobody wins',
    ]);
  });

  test('if left out, gives nobody the field while the goal is open', () => {
    expect(told(wreck(run({ byRound: 5 }), 'Boss').run(END))).toEqual([undefined, undefined]);
  });
});

test('with no goal, only those who drove off are said to have got away', () => {
  const game = wreck(run().run({ type: 'script', change: { kind: 'erase', what: 'goal', id: 'goal' } }), 'Van');
  expect(told(slide(put(game, 'Tanker', 97), 'Tanker', 5).run(END))).toEqual(['Tanker got away', 'Nobody wins']);
});
