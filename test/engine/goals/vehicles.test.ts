import { describe, expect, test } from 'vitest';
import { cautionFor } from '../../../src/engine/goals/caution';
import { scriptOf } from '../../../src/engine/store/script/queries';
import { arena } from '../../support/autopilot';
import {
  band,
  ending,
  field,
  goal,
  lines,
  PUT_OUT,
  put,
  reaches,
  side,
  UNDO,
  unit,
  untilRound,
} from '../../support/goals';
import { BUTTON, writeEvent } from '../../support/script';

describe.each([
  ['speed bands', 'pickup', 'harm.motive', 'destroyed'],
  ['damage track', 'scout', 'topSpeed', 0],
  ['zones', 'gun-truck', 'harm.slowed', 4],
])('in %s, a vehicle that will never move again', (title, template, path, value) => {
  function stuck(who, feat) {
    const game = arena(title)([
      { id: 'Van', template },
      { id: 'Boss', template, east: -30 },
    ]);
    band(game, 'Gate', 60, 62);
    band(game, 'Here', 45, 55);
    return goal(game, who, feat).edit('Van', path, value);
  }

  test('fails its goal to get somewhere, until that is undone', () => {
    const game = stuck(unit('Van'), reaches('Gate'));
    expect(ending(game)).toMatchObject({ winner: 'foe', text: 'Van cannot move', why: 'goal-failed' });
    expect(ending(game.run(UNDO))).toBeNull();
  });

  test('can still hold where it is, and its side can still walk', () => {
    const games = [
      stuck(unit('Van'), { kind: 'holds', area: 'Here', rounds: 2 }),
      stuck(side('party'), reaches('Gate')),
    ];
    expect(games.map(ending)).toEqual([null, null]);
  });
});

describe('in road chase', () => {
  const RACE = { kind: 'races', gates: ['A', 'B'], laps: 1 };
  function pastTheFirstGate(who) {
    const game = arena('road chase')([
      { id: 'Wren', template: 'raider' },
      { id: 'Boss', template: 'raider', east: -30 },
    ]);
    band(game, 'A', 55, 60);
    band(game, 'B', 70, 75);
    game.run({ type: 'fight', on: false }).act('Wren', 'dismount').run({ type: 'fight', on: true });
    goal(game, unit(who), RACE);
    return put(use(game, 'mount'), 'Wren', 57);
  }
  function use(game, offer) {
    untilRound(game, game.state.fight.round + 1);
    if (game.state.fight.active !== 'Wren') game.run({ type: 'turn', change: { kind: 'act-now', unit: 'Wren' } });
    return game.act('Wren', offer);
  }

  test.each(['Wren', 'Wren parked 1'])('%s keeps its gates as the rider gets off and on', (who) => {
    const game = use(pastTheFirstGate(who), 'dismount');
    expect(ending(game)).toBeNull();
    expect(lines(use(game, 'mount'))[0]).toContain('next: B');
    expect(ending(put(game, 'Wren', 72)).winner).toBe('party');
  });
});

test('a goal to take out someone at peace says why nobody will, until an event is to start the quarrel', () => {
  const game = field({ id: 'Van' }, { id: 'Boss', east: -30 }, { id: 'Mayor', side: 'neutral', east: 20 });
  const caution = () => cautionFor(game.state, scriptOf(game.state).goals[0]);
  goal(game, unit('Van'), PUT_OUT, { side: 'foe' });
  expect(caution()).toBeNull();
  goal(game, unit('Mayor'), PUT_OUT, { side: 'foe' });
  expect(caution()).toMatch(/^Mayor is not their enemy/);
  writeEvent(game, 'e', BUTTON, [{ kind: 'hostility', side: 'neutral', to: 'foe', hostile: true }]);
  expect(caution()).toBeNull();
});

test('an event’s damage strikes the side that it names', () => {
  const game = field({ id: 'Van' }, { id: 'Boss', east: -30 });
  writeEvent(game, 'e', BUTTON, [
    { kind: 'damage', whom: unit('Van'), dice: '40', ignoresArmour: false, facing: 'rear' },
  ]);
  const verb = { kind: 'damage', amount: 40, facing: 'rear', ignoresArmour: false, cause: 'a sudden blow' };
  const byHand = field({ id: 'Van' }, { id: 'Boss', east: -30 }).run({ type: 'verb', units: ['Van'], verb });
  expect(game.run({ type: 'press', event: 'e' }).unit('Van').sheet).toEqual(byHand.unit('Van').sheet);
  expect(game.ruleset.publicSheet(game.unit('Van').sheet).lastHit).toBe('rear');
});
