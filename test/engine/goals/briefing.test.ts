import { describe, expect, test } from 'vitest';
import { aimsOf } from '../../../src/engine/store/script/aims';
import { autopilotFor } from '../../../src/engine/store/seat';
import { audienceOf } from '../../support/audience';
import {
  addSide,
  band,
  ending,
  field,
  goal,
  group,
  lines,
  PLAY_ON,
  PUT_OUT,
  put,
  reaches,
  side,
  slide,
  unit,
  untilRound,
  viewFor,
  wreck,
} from '../../support/goals';
import { GM } from '../../support/table';

function scene() {
  const game = field({ id: 'Tanker' }, { id: 'Boss', east: -30, south: 20 }, { id: 'Thug', east: -30, south: 30 });
  band(game, 'Gate', 60, 62);
  group(game, 'Raiders', ['Boss', 'Thug']);
  return game;
}

const RAIDERS = { kind: 'group', id: 'Raiders' };

test.each([
  ['Reach Gate', side('party'), reaches('Gate'), {}],
  ['Get everyone off the north edge', side('party'), { kind: 'leaves', edge: 'north' }, { all: true }],
  ['Leave the map', side('party'), { kind: 'leaves', edge: 'any' }, {}],
  ['Hold Gate with Tanker · 0 of 3', unit('Tanker'), { kind: 'holds', area: 'Gate', rounds: 3 }, {}],
  ['Keep Tanker going until round 5 · 4 rounds to go', unit('Tanker'), { kind: 'survives', round: 5 }, {}],
  ['Take out all of Raiders · 0 of 2 out', RAIDERS, PUT_OUT, { all: true }],
  ['Protect Tanker', unit('Tanker'), PUT_OUT, { result: 'loses' }],
  ['Do not let any of Raiders reach Gate · round 1 of 4', RAIDERS, reaches('Gate'), { result: 'loses', byRound: 4 }],
  ['Foes: take out Tanker', unit('Tanker'), PUT_OUT, { side: 'foe' }],
  ['Be first to reach Gate', { kind: 'anyone' }, reaches('Gate'), { side: '*' }],
])('a line reads “%s”', (line, who, feat, more) => {
  expect(lines(goal(scene(), who, feat, more))).toEqual([line]);
});

test('players are told two goals, their own first, and the GM all, with the secret ones marked', () => {
  const game = goal(scene(), unit('Tanker'), PUT_OUT, { id: '1', side: 'foe' });
  goal(game, unit('Tanker'), PUT_OUT, { id: '2', result: 'loses' });
  goal(game, unit('Boss'), PUT_OUT, { id: '3', secret: true });
  goal(game, unit('Tanker'), reaches('Gate'), { id: '4' });
  expect(lines(game)).toEqual(['Get Tanker to Gate', 'Protect Tanker']);
  expect(viewFor(game, GM).fight.goals.map(({ secret }) => secret)).toEqual([true, undefined, undefined, undefined]);
  expect(viewFor(game).get('progress')).toBeUndefined();
});

test('a line gives its gates in order, for the map to number, but not to players while one is hidden', () => {
  const game = scene();
  band(game, 'Mill', 70, 72);
  goal(game, unit('Tanker'), { kind: 'races', gates: ['Mill', 'Gate'], laps: 1 });
  expect(viewFor(game).fight.goals[0].areas).toEqual(['Mill', 'Gate']);
  game.run({ type: 'area', change: { kind: 'put', area: { ...game.state.get('area', 'Mill'), hidden: true } } });
  expect(viewFor(game).fight.goals[0].areas).toBeUndefined();
});

describe('two tables send the players the same', () => {
  function twins(prepare, play = (game) => untilRound(game, 3)) {
    const [one, other] = [0, 1].map((twin) => {
      const game = scene();
      prepare(game, twin);
      const audience = audienceOf(game);
      play(game, twin);
      return audience.text();
    });
    expect(one).toBe(other);
    return one;
  }
  const hide = (game, id) => game.edit(id, 'hidden', true, 'profile');

  test('with and without a secret goal, even once it is met and played on from', () => {
    twins(
      (game, twin) => twin && goal(game, unit('Tanker'), reaches('Gate'), { secret: true }),
      (game, twin) => {
        expect(ending(slide(game, 'Tanker', 20))?.why).toBe(twin ? 'goal' : undefined);
        untilRound(twin ? game.run(PLAY_ON) : game, 3);
      },
    );
  });

  test('whatever an unseen target is called, and whatever becomes of it', () => {
    const sent = twins(
      (game, twin) => goal(hide(game, 'Boss').edit('Boss', 'name', `Viper ${twin}`, 'profile'), unit('Boss'), PUT_OUT),
      (game, twin) => untilRound(twin ? wreck(game, 'Boss') : game, 3),
    );
    expect(sent).toContain('Take out someone unseen');
  });

  test('however many of a group are unseen', () => {
    twins((game, twin) => {
      group(hide(game, 'Thug'), 'Raiders', twin ? ['Boss', 'Thug'] : ['Boss']);
      goal(game, RAIDERS, PUT_OUT, { all: true });
    });
  });

  test('wherever a hidden area is, and whoever holds it', () => {
    const sent = twins((game, twin) => {
      const area = band(game, `Cache ${twin}`, 45 + 20 * twin, 55 + 20 * twin, true);
      goal(game, side('party'), { kind: 'holds', area, rounds: 2 });
    });
    expect(sent).toContain('Hold a hidden place');
  });

  test('whatever a side that is all unseen is after', () => {
    twins((game, twin) => {
      addSide(hide(game, 'Thug'), 'law', 'Police', ['party'], 'Thug');
      if (twin) goal(game, unit('Tanker'), PUT_OUT, { side: 'law' });
    });
  });

  test('however far an unseen racer has got', () => {
    twins(
      (game) =>
        goal(hide(game, 'Thug'), { kind: 'anyone' }, { kind: 'races', gates: ['Gate'], laps: 3 }, { side: '*' }),
      (game, twin) => put(slide(game, 'Tanker', 20), 'Thug', twin ? 61 : 30),
    );
  });
});

test('a side aims for its own goals, and against the open ones of its enemies', () => {
  const NONE = { objectives: {}, targets: [], wards: [], survivors: [], contested: [] };
  const game = scene();
  const aims = (id) => aimsOf(viewFor(game, autopilotFor(id)));
  goal(game, unit('Tanker'), reaches('Gate'), { secret: true, byRound: 8 });
  const { outline } = game.state.get('area', 'Gate');
  expect(aims('party')).toEqual({
    ...NONE,
    objectives: { Tanker: { kind: 'area', outline, stay: false, byRound: 8 } },
    wards: ['Tanker'],
  });
  expect(aims('foe')).toEqual(NONE);
  goal(game, unit('Tanker'), reaches('Gate'));
  expect(aims('foe')).toEqual({ ...NONE, targets: ['Tanker'] });
});
