import { describe, expect, test } from 'vitest';
import { rectangle } from '../../../src/geometry/polygon';
import { speedBands } from '../../../src/rules/speed-bands';
import { newHazard } from '../../../src/world/hazard';
import { door } from '../../../src/world/scenery';
import { audienceOf, fog } from '../../support/audience';
import {
  addSide,
  band,
  field,
  goal,
  lines,
  reaches,
  side,
  slide,
  UNDO,
  unit,
  untilRound,
  viewFor,
} from '../../support/goals';
import { HazardTable } from '../../support/hazards';
import { build } from '../../support/scenery';
import { BUTTON, deal, drawArea, entering, say, THEM, writeEvent } from '../../support/script';
import { PLAYER } from '../../support/table';

const PAINTED = { kind: 'mode', mode: 'painted' };
const FAR = { x: 90, y: 20 };
const REVEALED = /Something has been revealed/;

describe('a player’s Undo, after driving through a hidden area', () => {
  function refusalAfter(effect, prepare = (_) => {}) {
    const game = new HazardTable(speedBands);
    game.run(build([{ ...newHazard('mines', rectangle(FAR, 4, 4, 0), { hidden: true }), id: 'mines' }]));
    drawArea(drawArea(game, 'far', FAR, 4, true), 'pit', game.north(3), 3, true);
    prepare(writeEvent(game, 'trap', entering('pit'), [effect]));
    const { offer, choice } = game.plan();
    game.run({ type: 'act', unit: 'us', offer: offer.id, choice }, PLAYER);
    expect(game.state.get('fired')).toMatchObject([{ id: 'trap', times: 1 }]);
    return game.attempt(UNDO, PLAYER);
  }
  const reveals = [
    { kind: 'reveal', what: { kind: 'hazard', id: 'mines' } },
    { kind: 'reveal', what: { kind: 'area', id: 'far' } },
  ];

  test.each([
    say('Click.'),
    deal('1'),
    { kind: 'condition', whom: THEM, condition: { name: 'Snared', icon: 'stuck' } },
    { kind: 'hostility', side: 'party', to: 'neutral', hostile: true },
    ...reveals,
  ])('is refused once they have seen its $kind', (effect) => {
    expect(refusalAfter(effect)).toMatch(REVEALED);
  });

  test.each([{ kind: 'order', whom: unit('them'), order: { kind: 'flee' } }, ...reveals])(
    'does not tell of its $kind under the fog',
    (effect) => {
      expect(refusalAfter(effect, (game) => fog(game, PAINTED))).toBeUndefined();
    },
  );
});

test('an event’s secret door and hidden hazard are sent when it happens, and taken back by Undo', () => {
  const game = field({ id: 'Van' }, { id: 'Boss', east: 30 });
  const mines = newHazard('mines', rectangle(FAR, 4, 4, 0), { hidden: true, droppedBy: 'foe' });
  game.run(
    build([
      { ...door([10, 10], [12, 10]), id: 'hatch', secret: true },
      { ...mines, id: 'field' },
    ]),
  );
  writeEvent(game, 'e', BUTTON, [
    { kind: 'door', door: 'hatch', open: true },
    { kind: 'reveal', what: { kind: 'hazard', id: 'field' } },
  ]);
  const audience = audienceOf(game);
  const known = () => ['hatch', 'field'].map((id) => audience.view().get('feature', id));
  expect(audience.text()).not.toMatch(/"hatch"|"field"/);
  game.run({ type: 'press', event: 'e' });
  expect(known()).toMatchObject([{ open: true }, { style: 'mines' }]);
  expect(audience.text()).not.toContain('droppedBy');
  game.run(UNDO);
  expect(known()).toEqual([undefined, undefined]);
});

test('a hidden unit leaves no trail of craters in a minefield that the players know', () => {
  const game = field({ id: 'Van' }, { id: 'Boss', east: 2, south: 8 }).edit('Boss', 'hidden', true, 'profile');
  game.run(build([{ ...newHazard('mines', rectangle({ x: 55.5, y: 50 }, 40, 0.9, 0)), id: 'belt' }]));
  const audience = audienceOf(game);
  const before = audience.text();
  expect(slide(game, 'Boss', 5).state.get('feature', 'belt').spent).toHaveLength(1);
  expect(audience.text()).toBe(before);
  slide(game, 'Van', 6);
  expect(audience.view().get('feature', 'belt').spent).toHaveLength(2);
});

describe('under the fog', () => {
  const scene = () => fog(field({ id: 'Van' }, { id: 'Boss', east: 4 }, { id: 'Cop', east: -30 }), PAINTED);
  const areasSent = (game) =>
    viewFor(game)
      .all('area')
      .map(({ id }) => id);

  test('an area is shown for a goal only if the players are told of that goal', () => {
    const game = addSide(scene(), 'law', 'Police', ['party', 'foe'], 'Cop');
    goal(game, unit('Cop'), reaches(band(game, 'Station', 5, 8)), { side: 'law' });
    expect([lines(game), areasSent(game)]).toEqual([[], []]);
    expect(areasSent(goal(game, unit(''), reaches('Station')))).toEqual([]);
    expect(areasSent(goal(game, unit('Van'), reaches('Station')))).toEqual(['Station']);
  });

  test('a third side’s fight with the foes sends the players nothing', () => {
    const sentWith = (hasPolice) => {
      const game = scene();
      if (hasPolice) {
        addSide(game, 'law', 'Police', ['party'], 'Cop');
        goal(game, side('law'), reaches(band(game, 'Station', 5, 8)), { side: 'law' });
      }
      const audience = audienceOf(game);
      if (hasPolice) {
        const effects = [{ kind: 'hostility', side: 'law', to: 'foe', hostile: true }, deal('2d6', unit('Boss'))];
        writeEvent(game, 'e', BUTTON, effects).run({ type: 'press', event: 'e' });
      }
      untilRound(game, 3);
      return audience.text();
    };
    expect(sentWith(true)).toBe(sentWith(false));
  });

  test('an enemy who spoils a hold is seen, unless the goal is a secret', () => {
    const held = (secret) => {
      const game = scene();
      goal(game, unit('Van'), { kind: 'holds', area: band(game, 'Yard', 45, 60), rounds: 3 }, { secret });
      expect(viewFor(game).get('unit', 'Boss')).toBeUndefined();
      return untilRound(game, 2);
    };
    const game = held(false);
    expect(lines(game)).toEqual(['Hold Yard with Van · 0 of 3 · contested']);
    expect(game.log()).toContain('Boss contests Yard');
    expect(
      [game, held(true)].map((each) =>
        viewFor(each)
          .units()
          .map(({ id }) => id)
          .sort(),
      ),
    ).toEqual([['Boss', 'Van'], ['Van']]);
  });
});
