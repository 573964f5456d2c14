import { describe, expect, test } from 'vitest';
import { Game } from '../../../src/autopilot/game';
import { endingOf } from '../../../src/engine/commands/fight';
import { WHOEVER } from '../../../src/engine/store/script/goal';
import { faultIn, scriptOf, unitsOf } from '../../../src/engine/store/script/queries';
import { paintball } from '../../rules/paintball';
import { ARENAS, arena, play } from '../../support/autopilot';
import {
  addSide,
  band,
  ending,
  field,
  goal,
  group,
  lines,
  PUT_OUT,
  put,
  reaches,
  side,
  slide,
  UNDO,
  unit,
  untilRound,
  wreck,
} from '../../support/goals';
import { PLAYER, TestTable } from '../../support/table';

describe.each(ARENAS.filter(({ onRoad }) => !onRoad))('under $title', ({ open, vehicle, moving }) => {
  const duel = (east = 0, sheet = {}) =>
    open([
      { id: 'a', template: vehicle, east, sheet },
      { id: 'b', template: vehicle, east: east - 25, south: 0 },
    ]);
  const driveOff = (game) => {
    for (let turns = 0; turns < 8 && game.unit('a').present; turns++) play(game, { kind: 'flee' });
    return game;
  };

  test('an area is reached by passing through it, and Undo takes that back', () => {
    const game = duel();
    goal(game, unit('a'), reaches(band(game, 'East gate', 53.1, 53.4)));
    expect(ending(game)).toBeNull();
    expect(ending(slide(game, 'a', 8))).toEqual({
      winner: 'party',
      text: 'A reaches East gate',
      why: 'goal',
      goal: 'goal',
    });
    expect(ending(game.run(UNDO))).toBeNull();
  });

  test('a vehicle that drives off the edge of its goal wins', () => {
    const game = driveOff(goal(duel(44, moving), unit('a'), { kind: 'leaves', edge: 'east' }));
    expect(ending(game.reload())).toMatchObject({ winner: 'party', text: 'A leaves by the east edge' });
  });

  test('with no goal, a party that drives off has got away', () => {
    expect(ending(driveOff(duel(44, moving)))).toEqual({
      winner: 'neutral',
      text: 'The party got away',
      why: 'got-away',
    });
  });

  test('an area is held, and a unit survives, by the round', () => {
    const game = duel();
    goal(game, side('party'), { kind: 'holds', area: band(game, 'the bridge', 45, 55), rounds: 2 });
    expect([lines(untilRound(game, 2)), ending(game)]).toEqual([['Hold the bridge · 1 of 2'], null]);
    expect(ending(untilRound(game, 3)).text).toBe('A holds the bridge for 2 rounds');
    expect(ending(goal(game, unit('a'), { kind: 'survives', round: 4 }))).toBeNull();
    expect(ending(untilRound(game, 4)).text).toBe('A survives until round 4');
  });
});

const convoy = () =>
  field(
    { id: 'Tanker' },
    { id: 'Van', side: 'party', south: 10 },
    { id: 'Boss', east: -30, south: 20 },
    { id: 'Thug', east: -30, south: 30 },
  );

test('a deadline lasts until its round ends', () => {
  const game = convoy();
  untilRound(goal(game, unit('Tanker'), reaches(band(game, 'East gate', 90, 99)), { byRound: 3 }), 3);
  expect(lines(game)).toEqual(['Get Tanker to East gate · round 3 of 3']);
  expect(ending(put(game, 'Tanker', 95)).winner).toBe('party');
  untilRound(game.run(UNDO), 4);
  expect(ending(put(game, 'Tanker', 95))).toMatchObject({ winner: 'foe', text: 'Out of time', why: 'out-of-time' });
  expect(lines(game)).toEqual(['Get Tanker to East gate · Out of time']);
});

test('all of a group is every one, and all of a side is those who are left', () => {
  const game = convoy();
  const gate = reaches(band(game, 'Gate', 60, 62));
  slide(goal(game, group(game, 'Convoy', ['Tanker', 'Van']), gate, { all: true }), 'Tanker', 20);
  expect([lines(game), ending(game)]).toEqual([['Get all of Convoy to Gate · 1 of 2 there'], null]);
  expect(ending(wreck(game, 'Van'))).toMatchObject({ winner: 'foe', text: 'Van is out of action', why: 'goal-failed' });
  expect(ending(goal(game, side('party'), gate, { all: true }))).toBeNull();
  expect(ending(put(game, 'Tanker', 61)).text).toBe('The party reaches Gate');
});

test('one of a group will do, until none can', () => {
  const game = convoy();
  goal(game, group(game, 'Convoy', ['Tanker', 'Van']), reaches(band(game, 'Gate', 60, 62)));
  expect(ending(wreck(game, 'Van'))).toBeNull();
  expect(ending(wreck(game, 'Tanker')).text).toBe('Nobody is left to reach Gate');
});

test('a wreck that is shoved into an area has not reached it', () => {
  const game = convoy();
  goal(game, side('party'), reaches(band(game, 'Gate', 53, 55)));
  expect(ending(slide(wreck(game, 'Van'), 'Van', 4))).toBeNull();
});

test('the wrong edge fails the goal, and being benched does not', () => {
  const game = goal(convoy(), unit('Tanker'), { kind: 'leaves', edge: 'east' });
  expect(ending(game.edit('Tanker', 'present', false, 'profile'))).toBeNull();
  expect(ending(slide(put(game, 'Tanker', 2), 'Tanker', -5)).text).toBe('Tanker has left by the wrong edge');
  expect(ending(put(game, 'Tanker', 50))).toBeNull();
});

test('a round that ends with an enemy in the area starts the count again', () => {
  const game = convoy();
  const holds = { kind: 'holds', area: band(game, 'Bridge', 45, 55), rounds: 3 };
  untilRound(goal(game, side('party'), holds, { byRound: 6 }), 3);
  expect(lines(put(game, 'Thug', 50))).toEqual(['Hold Bridge · 2 of 3 · contested · round 3 of 6']);
  expect(lines(wreck(untilRound(game, 4), 'Thug'))).toEqual(['Hold Bridge · 0 of 3 · round 4 of 6']);
  expect(ending(untilRound(game, 7)).winner).toBe('party');
});

test('a hold is out of time as soon as too few rounds are left', () => {
  const game = convoy();
  goal(game, side('party'), { kind: 'holds', area: band(game, 'Bridge', 70, 75), rounds: 3 }, { byRound: 4 });
  expect([ending(untilRound(game, 2)), ending(untilRound(game, 3)).text]).toEqual([null, 'Out of time']);
});

test('a target that is put out stays so when its wreck is removed, and one that drives off has got away', () => {
  const game = wreck(goal(convoy(), unit('Boss'), PUT_OUT), 'Boss').run({ type: 'remove', unit: 'Boss' });
  expect(ending(game)).toMatchObject({ winner: 'party', text: 'Boss is out of action' });
  slide(put(game.run(UNDO).run(UNDO), 'Boss', 2), 'Boss', -5);
  expect(ending(game)).toMatchObject({ winner: 'foe', text: 'Boss got away' });
});

test('a side is put out though some of it has fled', () => {
  const game = slide(put(goal(convoy(), side('foe'), PUT_OUT, { all: true }), 'Boss', 2), 'Boss', -5);
  expect([ending(game), ending(wreck(game, 'Thug')).text]).toEqual([null, 'The foes are out of action']);
});

test('a parked vehicle is not put out until it is destroyed', () => {
  const game = convoy().run({ type: 'fight', on: false }).edit('Boss', 'crew', []);
  goal(game, unit('Boss'), PUT_OUT).run({ type: 'fight', on: true });
  expect([ending(game), ending(wreck(game, 'Boss')).text]).toEqual([null, 'Boss is out of action']);
});

describe('a race that anyone may win', () => {
  function race(laps = 2) {
    const game = field({ id: 'Rook' }, { id: 'Jay', south: 10 }, { id: 'Kite', south: 20 });
    addSide(game, 'blue', 'Blue', [], 'Jay');
    addSide(game, 'red', 'Red', [], 'Kite');
    const gates = [band(game, 'Gate A', 55, 57), band(game, 'Gate B', 60, 62)];
    return goal(game, { kind: 'anyone' }, { kind: 'races', gates, laps }, { side: WHOEVER });
  }

  test('goes on with no enemies, counts the gates of one move in order, and shows who leads', () => {
    const game = race();
    expect([lines(game), ending(game)]).toEqual([['Win the race · lap 1 of 2 · next: Gate A'], null]);
    slide(slide(game, 'Rook', 8), 'Jay', 15);
    expect(lines(game)).toEqual(['Win the race · lap 1 of 2 · next: Gate B · Jay leads']);
    // Backwards, Gate B comes too soon to count.
    expect(ending(slide(game, 'Jay', -15))).toBeNull();
    expect(ending(slide(game, 'Jay', 15))).toMatchObject({ winner: 'blue', text: 'Jay wins the race' });
  });

  test('tells a player of their own racer', () => {
    const game = slide(
      race().run({ type: 'sides', change: { kind: 'join', side: 'party', units: ['Jay'] } }),
      'Rook',
      15,
    );
    game.state.apply([{ kind: 'unit', id: 'Jay', after: { ...game.unit('Jay'), owners: [PLAYER.id] } }]);
    expect(lines(game)).toEqual(['Win the race · lap 1 of 2 · next: Gate A · Rook leads']);
  });

  test('goes on without the party, until one racer is left', () => {
    const game = wreck(race(), 'Rook');
    expect(ending(game)).toBeNull();
    expect(ending(wreck(game, 'Jay'))).toMatchObject({ winner: 'red', text: 'Nobody is left to stop Kite' });
  });

  test('keeps its count when the GM takes off a lap', () => {
    const game = slide(race(3), 'Kite', 15);
    const [{ who, feat }] = scriptOf(game.state).goals;
    expect(ending(goal(game, who, { ...feat, laps: 1 }, { side: WHOEVER })).winner).toBe('red');
  });

  test('round one gate needs it to be entered each lap', () => {
    const game = race();
    goal(game, unit('Rook'), { kind: 'races', gates: ['Gate A'], laps: 2 });
    expect(ending(untilRound(slide(game, 'Rook', 5), 3))).toBeNull();
    expect(ending(slide(slide(game, 'Rook', 3), 'Rook', -2)).text).toBe('Rook wins the race');
  });
});

describe('someone who gets into a vehicle', () => {
  function aboard() {
    const game = field(
      { id: 'Van', sheet: { crew: [] } },
      { id: 'Professor', template: 'rifleman', side: 'party', south: 1 },
      { id: 'Boss', east: -30 },
    );
    goal(game, unit('Professor'), reaches(band(game, 'Gate', 60, 62)));
    game.run({ type: 'fight', on: false }).act('Professor', '0 board-Van');
    return game;
  }

  test('is carried to the goal', () => {
    const game = aboard().run({ type: 'fight', on: true });
    expect(lines(game)).toEqual(['Get Professor to Gate']);
    expect(ending(slide(game, 'Van', 12)).text).toBe('Professor reaches Gate');
  });

  test('is themselves again once out, and the vehicle is not', () => {
    const game = aboard().act('Van', '0 leave').run({ type: 'fight', on: true });
    expect(scriptOf(game.state).lost).toBeUndefined();
    expect(unitsOf(game.state, unit('Professor')).map(({ id }) => id)).toEqual(['Van out 1']);
    expect(ending(put(game, 'Van out 1', 61)).text).toBe('Professor reaches Gate');
  });
});

describe('on the rolling road', () => {
  const chase = () =>
    arena('road chase on a road')([
      { id: 'Wren', template: 'raider' },
      { id: 'Boss', template: 'raider', east: -8 },
    ]);

  test('a goal can end the chase before the finish does', () => {
    const game = goal(chase(), unit('Boss'), { kind: 'survives', round: 2 }, { side: 'foe' });
    while (game.state.fight.round < 2) game.act(game.state.fight.active, 'end-turn');
    expect(ending(game)).toMatchObject({ winner: 'foe', why: 'goal' });
  });

  test('the finish is still a way to win once the party’s goals are impossible', () => {
    const game = chase().run({ type: 'edit', subject: { kind: 'scene' }, path: ['length'], value: 2 });
    goal(game, unit('Boss'), PUT_OUT, { byRound: 1 });
    while (game.state.fight.round < 2) game.act(game.state.fight.active, 'end-turn');
    expect([ending(game), ending(put(game, 'Wren', 32)).why]).toEqual([null, 'finish']);
  });

  test('there is no edge to leave by', () => {
    const game = goal(chase(), unit('Wren'), { kind: 'leaves', edge: 'east' });
    expect(faultIn(game.state, scriptOf(game.state).goals[0])).toBe('The rolling road has no edge to leave by.');
  });
});

test('the manual’s ruleset plays to a goal, with no code of its own for that', () => {
  const ruleset = paintball;
  const game = new TestTable(ruleset, ruleset.starters[0]);
  goal(game, side('foe'), { kind: 'survives', round: 2 }, { side: 'foe' });
  const run = new Game(ruleset, game.state.dump());
  while (!run.isOver && run.table.state.fight.round < 2) run.step();
  expect(endingOf(run.table.state, ruleset)).toMatchObject({ winner: 'foe', why: 'goal' });
});
